//! Positions that give the discs, and not the order of the moves: FENs and grids.
//!
//! Reading one searches for an order that reaches it, which shows that it is legal. The
//! game remembers that those moves were never played.

mod discs;
mod error;
mod fen;
pub mod grid;
mod impossible;
mod move_order;
mod search_budget;
mod unstacking;

pub use error::{PositionError, PositionFault};
pub use impossible::Impossible;
pub use search_budget::SearchBudget;
