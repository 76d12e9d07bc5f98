//! An exact Connect 4 [`Solver`], and a computer [`Opponent`] for every level.
//!
//! The solver takes any board with columns × (rows + 1) ≤ 128, and any line length. On
//! the classic board an opening book makes the answers instant.
//!
//! ```
//! use connect4_engine::{Options, Solver};
//! use connect4_rules::{Game, Notation, Rules};
//!
//! let game = Notation::ONE_BASED.parse(Rules::default(), "4455")?;
//! assert!([2, 5].contains(&connect4_engine::best_move(&game)?));
//!
//! // A solver that is kept remembers its work from one position to the next.
//! let mut solver = Solver::new(Options::default())?;
//! assert_eq!(solver.solve(&game)?.in_words(&game), "wins in 2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// In bit tricks, shifts bind tighter than `&`, and `&` than `|`. Brackets would bury them.
#![allow(clippy::precedence)]

mod board;
mod book;
mod error;
mod limits;
mod opponent;
mod options;
mod order;
mod score;
mod search;
mod solver;
mod table;

pub use book::Book;
pub use error::Error;
pub use limits::{Limits, Watch};
pub use opponent::{Choice, Estimate, Grounds, Level, Opponent, UnknownLevel};
pub use options::Options;
pub use score::{Bounds, Outcome, Score};
pub use solver::{Solver, best_move};

// The tools that make the book and the move order. They have no stable interface.
#[doc(hidden)]
pub use book::maker as book_maker;
#[cfg(feature = "training")]
#[doc(hidden)]
pub use order::training;
