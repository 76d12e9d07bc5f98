//! What the coach says. Each function takes values from `connect4-coach`, and most take the
//! game's [`Naming`](crate::Naming).

pub mod hints;
pub mod keys;
pub mod labels;
pub mod narration;
mod plans;
pub mod puzzles;
pub mod reasons;
pub mod verdicts;
