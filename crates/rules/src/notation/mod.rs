//! Games as lists of moves, such as `4453` or `1. d1 d2 2. e1 c1`.
//!
//! Reading has two steps: `tokens` cuts the text into moves, and `moves` plays them one by one.

mod error;
mod moves;
mod tokens;

pub(crate) use error::excerpt;
pub use error::{NotationError, NotationFault};
pub use moves::Notation;
