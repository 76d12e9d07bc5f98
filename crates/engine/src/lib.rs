//! An exact Connect 4 [`Solver`], and a computer [`Opponent`] for every level.
//!
//! The solver takes any board with columns × (rows + 1) ≤ 128, and any line length. On
//! the classic board an opening book makes the answers instant.
//!
//! ```
//! use connect4_engine::{Options, Solver};
//! use connect4_rules::Game;
//!
//! let game: Game = "4455".parse()?;
//! assert!([2, 5].contains(&connect4_engine::best_move(&game)?));
//!
//! // A solver that is kept remembers its work from one position to the next.
//! let mut solver = Solver::new(Options::default())?;
//! assert_eq!(solver.solve(&game)?.in_words(&game), "wins in 2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! It needs no threads, files or memory mapping, so it also runs as WebAssembly. There,
//! [`Options::minimal`] keeps the book out of the program, [`Book::from_bytes`] takes one
//! that was downloaded, and [`Solver::step`] searches a little at a time.
//!
//! The `serde` feature lets serde write and read [`Score`], [`Bounds`], [`Outcome`],
//! [`Estimate`] and [`Level`].

// In bit tricks, shifts bind tighter than `&`, and `&` than `|`. Brackets would bury them.
#![allow(clippy::precedence)]

mod board;
mod book;
mod bounds;
#[cfg(test)]
mod brute_force;
mod checkpoint;
mod cpu;
mod error;
mod journal;
mod limits;
mod opponent;
mod options;
mod order;
mod proof;
mod score;
mod search;
mod solver;
mod table;

// What the coach and the Python package need, and the tools that make the book and the move
// order. They have no stable interface.
#[doc(hidden)]
pub mod batch;
#[doc(hidden)]
pub mod book_maker;
#[doc(hidden)]
pub mod book_pieces;
#[doc(hidden)]
pub mod coaching;
#[doc(hidden)]
pub mod disk;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;

pub use book::Book;
pub use bounds::Bounds;
#[doc(hidden)]
pub use checkpoint::Checkpoint;
pub use error::Error;
#[doc(hidden)]
pub use limits::Progress;
pub use limits::{Limits, Watch};
pub use opponent::{Choice, Estimate, Grounds, Level, Opponent, UnknownLevel};
pub use options::Options;
pub use score::{Outcome, Score};
pub use solver::{Solver, SteppedSearch, best_move};
