//! Internal to `connect4`, with no stable interface: a game by link.
//!
//! A [`Match`] decides everything about one, with no I/O and no clock of its own. The server
//! owns it. Clients see only the types in [`api`], whose JSON is public.

#![forbid(unsafe_code)]

pub mod api;
mod clocks;
mod link;
mod matches;
mod pass;
mod presence;

pub use api::Rejection;
pub use clocks::Clocks;
pub use link::{GameId, GameLink, LinkError, ServerUrl};
pub use matches::{Match, Role};
pub use pass::SeatPass;
pub use presence::AWAY_BEFORE_CLAIM;

/// A moment, in milliseconds for which the server has run. It stands still while the server is
/// down, so that time is charged to nobody.
pub type Uptime = u64;
