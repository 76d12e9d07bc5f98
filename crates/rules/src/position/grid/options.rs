//! What goes into reading a grid, and what comes out.

use crate::{Game, Player};

/// What is known of a grid beforehand.
#[derive(Clone, Debug)]
pub struct GridOptions {
    /// The expected numbers of rows and of columns. A list of cells is taken to have this size.
    /// Any other grid has the size that it is drawn in, and this only settles doubtful cases.
    pub size: [usize; 2],
    /// How many discs in a line win.
    pub connect: usize,
    /// Whether a grid of the expected width gets the empty rows that it lacks.
    pub pads: bool,
    /// Player 1 and player 2, whose symbols and names the text may use.
    pub players: [Player; 2],
    /// The side to move: its symbol, its colour, or its player's number.
    pub to_move: Option<String>,
    /// The symbol of the side that is taken to have begun, if neither the discs nor the captions
    /// tell. Without it, that is player 1.
    pub usual_starter: Option<String>,
    /// More captions for the grid, in addition to those that were found around it.
    pub captions: Vec<Caption>,
}

/// Words that go with a position, and may say whose turn it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caption {
    /// The number of their line, from 1. It is 0 for words on the position's own line.
    pub line: usize,
    /// The words.
    pub text: String,
}

/// The order in which a grid gives its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Layout {
    /// Row by row, from the top.
    TopFirst,
    /// Row by row, from the bottom.
    BottomFirst,
    /// Column by column, each from the bottom.
    ColumnsUp,
    /// Column by column, each from the top.
    ColumnsDown,
}

/// How it is known who began.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// The discs allow only that player.
    Shown,
    /// The options or a caption say who is to move, or it makes no difference.
    Given,
    /// The discs allow either player, and nothing says which.
    Assumed,
}

/// A grid that was read.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "grid-internals"), expect(dead_code, reason = "only `game` is used"))]
pub struct Reading {
    /// The position.
    pub game: Game,
    /// The symbols of player 1 and of player 2, safe to print.
    pub symbols: [String; 2],
    /// The player who began, as an index into `symbols`.
    pub starter: usize,
    /// The index of the player whose discs are red, if the symbols tell.
    pub red_player: Option<usize>,
    /// How the starter is known.
    pub start: Start,
    /// The line of the caption that said whose turn it is.
    pub turn_line: Option<usize>,
    /// How the cells were ordered.
    pub layout: Layout,
    /// How many empty rows were put on top.
    pub added_rows: usize,
}
