//! The computer's move, at every level and on every board.

mod choice;
mod estimate;
mod heuristic;
mod level;
mod lines;
mod lookahead;
mod perfect;
mod player;
mod proof;
mod prospects;
mod searches;
#[cfg(feature = "coaching")]
pub(crate) mod strength;
mod survey;

pub use choice::{Choice, Grounds};
pub use estimate::Estimate;
pub use level::{Level, UnknownLevel};
pub use player::Opponent;
pub use prospects::{Prospect, Prospects};
