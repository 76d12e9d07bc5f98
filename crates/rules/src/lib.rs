//! The rules of Connect 4, for any board and any line length.
//!
//! There are two layers. [`Player`], [`Counter`], [`Column`] and [`Board`] know
//! gravity and lines, and nothing of turns. [`Game`] adds turns and endings, and
//! can only hold a legal game. The example `console` builds a game for two from the first layer
//! alone.
//!
//! Columns count from 0 at the left, and rows from 0 at the top. In text, columns
//! count from 1, as people do.
//!
//! ```
//! use connect4_rules::{Game, Side, Status};
//!
//! let mut game: Game = "414141".parse()?;
//! assert_eq!(game.winning_columns(Side::First).collect::<Vec<_>>(), [3]);
//! game.play(3)?;
//! assert_eq!(game.status(), Status::Won(Side::First));
//! assert_eq!(game.to_fen(), "7/7/3x3/o2x3/o2x3/o2x3 o");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Features
//!
//! Both are off by default.
//!
//! - `serde` lets serde write and read [`Rules`], [`Game`], [`Status`], [`Side`] and [`Cell`].
//!   What is read is checked, so a game is still always legal.
//! - `grid-internals` adds the module `grid`, with the separate steps of [`Game::from_grid`].
//!   The `connect4` program uses them to find grids among other text, and they may change in any
//!   release. `Game::from_grid` itself needs no feature.

#![forbid(unsafe_code)]

mod board;
mod cell;
mod column;
mod game;
mod key;
mod line;
mod notation;
mod player;
mod position;
mod random;
mod rules;
#[cfg(feature = "serde")]
mod serde_forms;
mod side;
mod text;
mod threats;

pub use board::Board;
pub use cell::Cell;
pub use column::Column;
pub use game::{Game, MoveError, Status};
pub use key::PositionKey;
pub use notation::{Notation, NotationError, NotationFault};
pub use player::{Counter, Player};
#[cfg(feature = "grid-internals")]
pub use position::grid;
pub use position::{Impossible, PositionError, PositionFault, SearchBudget};
pub use rules::{Rules, RulesError};
pub use side::Side;
pub use text::ParseError;
