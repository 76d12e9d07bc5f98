//! The computer's move, at every level and on every board.

mod choice;
mod estimate;
mod level;
mod lines;
mod lookahead;
mod player;
mod proof;
#[cfg(feature = "coaching")]
pub(crate) mod strength;

pub use choice::{Choice, Grounds};
pub use estimate::Estimate;
pub use level::{Level, UnknownLevel};
pub use player::Opponent;
