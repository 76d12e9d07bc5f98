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
//! # Features
//!
//! All are off by default. `serde` lets serde write and read [`Score`], [`Bounds`], [`Outcome`],
//! [`Estimate`] and [`Level`].
//!
//! The others add modules that the `connect4` program and its Python package are built on.
//! Those modules may change in any release.
//!
//! | Feature | Modules | What they do |
//! |---|---|---|
//! | `batch` | `batch` | Run an engine on each core, and play many games in step. It needs rayon. |
//! | `book-tools` | `book_maker`, `book_pieces` | Make a book, and cut the built-in one into small files for a web page. It needs rayon. |
//! | `coaching` | `coaching` | Give the coach fast boards, yes-or-no questions, and strengths between the levels |
//! | `disk` | `disk` | Make the name of a new file outlast a power cut |
//! | `training` | `training` | Train the move order, and the evaluation of large boards. It makes the search count its nodes more often, so leave it off otherwise. |

// In bit tricks, shifts bind tighter than `&`, and `&` than `|`. Brackets would bury them.
#![allow(clippy::precedence)]

mod board;
mod book;
mod bounds;
#[cfg(test)]
mod brute_force;
mod checkpoint;
mod cpu;
#[cfg(not(feature = "disk"))]
mod disk;
mod error;
mod estimator;
mod evaluation;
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
mod threads;

#[cfg(feature = "batch")]
pub mod batch;
#[cfg(feature = "book-tools")]
pub mod book_maker;
#[cfg(feature = "book-tools")]
pub mod book_pieces;
#[cfg(feature = "coaching")]
pub mod coaching;
#[cfg(feature = "disk")]
pub mod disk;
#[cfg(feature = "training")]
pub mod training;

pub use book::Book;
pub use bounds::Bounds;
pub use checkpoint::Checkpoint;
pub use error::Error;
pub use limits::{Limits, Progress, Watch};
pub use opponent::{Choice, Estimate, Grounds, Level, Opponent, Prospect, Prospects, UnknownLevel};
pub use options::Options;
pub use score::{Outcome, Score};
pub use solver::{Solver, SteppedSearch, best_move};
