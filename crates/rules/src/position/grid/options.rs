//! What goes into reading a grid, and what comes out.

use crate::{Game, Player};

/// What is known of a grid beforehand.
#[derive(Clone, Debug)]
pub struct GridOptions {
    /// The expected rows and columns. A list has this size, and any other grid its own.
    pub size: [usize; 2],
    /// How many discs in a line win.
    pub connect: usize,
    /// Whether a grid of the expected width gets the empty rows that it lacks.
    pub pads: bool,
    /// Player 1 and player 2, whose symbols and names the text may use.
    pub players: [Player; 2],
    /// The side to move: its symbol, its colour, or its player's number.
    pub to_move: Option<String>,
    /// The symbol of the side that began, where neither the discs nor the words tell.
    pub usual_starter: Option<String>,
    /// Words that go with the grid, beside those that it was found with.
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
    /// The options say so, or it makes no difference.
    Given,
    /// The discs allow either player, and nothing says which.
    Assumed,
}

/// A grid that was read.
#[derive(Clone, Debug)]
pub struct Reading {
    /// The position.
    pub game: Game,
    /// The symbols of player 1 and of player 2, safe to print.
    pub symbols: [String; 2],
    /// The index in those of whoever began.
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
