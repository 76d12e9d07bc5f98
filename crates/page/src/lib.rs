//! Internal to `connect4`, with no stable interface: a session as the web page sees it.
//!
//! The page has two hosts, the server and a worker in the browser. Each passes the page's
//! messages to a [`PageSession`], passes its messages back, and runs the jobs that it wants.
//! The page keeps the games and the settings, as texts that only this side reads.

#![forbid(unsafe_code)]

mod backup;
mod host_facts;
mod labels;
mod page_session;
pub mod protocol;
mod stored;
pub mod tournament;
mod visit;

pub use host_facts::HostFacts;
pub use labels::{Labels, fill_html};
pub use page_session::{BadMessage, PageSession};
