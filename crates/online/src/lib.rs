//! Internal to `connect4`, with no stable interface: games by link, and tournaments of them.
//!
//! A [`Match`] decides everything about a game, and a [`Tournament`] who plays whom. Neither has
//! I/O or a clock of its own. The server owns them. Clients see only the types in [`api`], whose JSON is public.

#![forbid(unsafe_code)]

pub mod api;
mod clocks;
mod link;
mod matches;
mod open_pass;
mod pass;
mod presence;
pub mod tournament;

pub use api::Rejection;
pub use clocks::Clocks;
pub use link::{GameId, GameLink, LinkError, ServerUrl, TournamentId};
pub use matches::{Match, Role};
pub use pass::SeatPass;
pub use presence::AWAY_BEFORE_CLAIM;
pub use tournament::Tournament;

/// A moment, in milliseconds for which the server has run. It stands still while the server is
/// down, so that time is charged to nobody.
pub type Uptime = u64;

/// The most characters in a player's name.
pub const MAX_NAME_LENGTH: usize = 32;
