//! Positions written as a picture of the board: FENs and grids.
//!
//! A picture does not give the order of the moves, so reading one searches for an
//! order that reaches it.

mod error;
mod fen;
mod grid;
mod move_order;
mod picture;

pub use error::PositionError;
