//! Internal to `connect4`, with no stable interface: the server.
//!
//! It gives out the page's files, and runs a session for each page behind a WebSocket. Those
//! need no storage: a page that connects again brings its game with it. It also hosts games by
//! link, which it does store, and whose HTTP API is public.

#![forbid(unsafe_code)]

mod address;
mod admission;
mod allowance;
mod api;
mod connections;
mod error;
mod game_budget;
mod games;
mod guard;
mod inbox;
mod limits;
mod log;
mod page_files;
mod page_games;
mod pages;
mod rate;
mod searches;
mod server;
mod shared;
mod sockets;
mod stopping;
mod threads;
mod tournament_visitor;
mod visitor;

pub use address::lan_addresses;
pub use games::{Database, OpenError};
pub use limits::Limits;
pub use log::start_log;
pub use page_files::PageFiles;
pub use server::{Server, ServerSetup};
