//! Internal to `connect4`, with no stable interface: the server of the page.
//!
//! It gives out the page's files, and runs a session for each page behind a WebSocket. It
//! stores nothing: a page that connects again brings its game with it.

#![forbid(unsafe_code)]

mod address;
mod admission;
mod connections;
mod guard;
mod limits;
mod page_files;
mod rate;
mod routes;
mod searches;
mod visitor;

pub use address::{PublicUrl, lan_addresses};
pub use page_files::PageFiles;
pub use routes::{ServerSetup, run};
