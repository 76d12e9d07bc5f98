//! The state machine as a whole.
//!
//! `state` defines [`Session`]. Each of the other files is one way in: a player's `commands`, the
//! `files` that a host stores, a server's news of `links`, and a `checkpoint` to resume from.

mod checkpoint;
mod commands;
mod files;
mod links;
mod state;
mod time;

pub use checkpoint::{Activity, Checkpoint};
pub use state::Session;
