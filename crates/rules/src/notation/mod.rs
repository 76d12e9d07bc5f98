//! Games as lists of moves, and the other values as text.

mod error;
mod moves;
mod tokens;
mod values;

pub use error::NotationError;
pub(crate) use error::excerpt;
pub use moves::Notation;
pub use values::ParseError;
