//! What the coach needs of the engine, beyond its public interface.

mod bitboard;
mod oracle;

pub use bitboard::{Bitboard, Cells, Position, each_cell};
pub use oracle::Oracle;

pub use crate::opponent::Strength;
