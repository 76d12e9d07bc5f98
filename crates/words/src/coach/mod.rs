//! What the coach says. Each function takes values from `connect4-coach`, and most take the
//! game's [`Naming`](crate::Naming).

pub mod finish;
pub mod hints;
pub mod keys;
pub mod labels;
pub mod narration;
pub mod openings;
pub mod plans;
pub mod puzzles;
pub mod reasons;
pub mod summaries;
pub mod verdicts;
