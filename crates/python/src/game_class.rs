//! The class `Game`. Its methods are in `game.rs`.

use connect4_rules::Game;
use pyo3::prelude::*;

/// A game of Connect 4, on any board up to 64 by 64. It is always legal.
///
/// `position` is a list of columns from 0, the array of a board or an observation, or text in any
/// form that the command line reads: moves such as "4453", which count from 1, a grid, a FEN, a
/// link, Kaggle's JSON or a saved game. The board has 6 rows and 7 columns, and 4 discs win, unless
/// the position or the arguments say otherwise. `form`, `zero_based`, and for a grid `to_move`,
/// settle what a text leaves open; whatever must be assumed is told in a warning.
///
/// Two games are equal, and hash alike, if they have the same discs on the same board, in
/// whatever order those were played. Do not play on a game while it is a key.
#[pyclass(name = "Game", module = "connect4_engine")]
pub struct PyGame(pub Game);
