//! The rules of Connect 4, for any board and any line length.
//!
//! There are two layers. [`Player`], [`Counter`], [`Column`] and [`Board`] know
//! gravity and lines, and nothing of turns. [`Game`] adds turns and endings, and
//! can only hold a legal game.
//!
//! Columns count from 0 at the left, and rows from 0 at the top.
//!
//! ```
//! use connect4_rules::{Game, Side, Status};
//!
//! let mut game = Game::default();
//! for column in [3, 0, 3, 0, 3, 0, 3] {
//!     game.play(column)?;
//! }
//! assert_eq!(game.status(), Status::Won(Side::First));
//! assert_eq!(game.winning_cells().len(), 4);
//! # Ok::<(), connect4_rules::MoveError>(())
//! ```

#![forbid(unsafe_code)]

mod board;
mod column;
mod game;
mod line;
mod notation;
mod player;
mod random;
mod rules;
mod side;

pub use board::Board;
pub use column::Column;
pub use game::{Game, MoveError, Status};
pub use line::Cell;
pub use notation::{Notation, NotationError};
pub use player::{Counter, Player};
pub use rules::{Rules, RulesError};
pub use side::Side;
