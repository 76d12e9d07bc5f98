//! What the coach of the `connect4` program needs of the engine.
//!
//! This module comes with the `coaching` feature, and may change in any release.

mod bitboard;
mod oracle;

pub use bitboard::{Bitboard, Cells, Position, each_cell};
pub use oracle::Oracle;

pub use crate::opponent::strength::Strength;
