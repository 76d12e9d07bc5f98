//! Printing that never panics, and the shapes that several commands share.

use std::fmt::Display;
use std::io::{self, Write};

use connect4_rules::{Board, Game, Notation, Player, Rules, Status};
use connect4_session::{text, words};
use serde::Serialize;

/// Prints a line on stdout, at once.
pub fn say(line: impl Display) -> io::Result<()> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(format!("{line}\n").as_bytes())?;
    stdout.flush()
}

/// Prints a value as one line of JSON.
pub fn say_json(value: &impl Serialize) -> io::Result<()> {
    say(serde_json::to_string(value)?)
}

/// Prints one line on stderr. What it quotes of the user's text can't act on the terminal.
pub fn warn(line: impl Display) {
    // There is nowhere left to report a failure to write here.
    let _ = writeln!(io::stderr(), "{}", text::printable(&line.to_string()));
}

/// Whether the user has not asked for output without colour.
pub fn colour_allowed() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// A board, headed by the numbers that people type.
pub fn board_text(board: &Board, notation: Notation) -> String {
    board.to_text(notation.number(0), text::symbol_width)
}

/// The board and, under it, the status.
pub fn game_text(game: &Game, players: [&Player; 2], notation: Notation) -> String {
    board_text(&game.to_board(players), notation) + &words::status(game, players)
}

/// Column indices as the numbers that people see.
pub fn numbers(columns: &[usize], notation: Notation) -> Vec<usize> {
    columns.iter().map(|&column| notation.number(column)).collect()
}

/// A game as `show --json` and `random --json` print it.
#[derive(Serialize)]
pub struct GameJson {
    rows: usize,
    columns: usize,
    connect: usize,
    moves: Vec<usize>,
    status: &'static str,
    to_move: Option<usize>,
    winner: Option<usize>,
    winning_cells: Vec<[usize; 2]>,
}

impl GameJson {
    /// A game played by the rules.
    pub fn new(game: &Game, notation: Notation) -> Self {
        let rules = game.rules();
        let (status, winner) = match game.status() {
            Status::Playing(_) => ("playing", None),
            Status::Won(side) => ("won", Some(side.index() + 1)),
            Status::Tied => ("tied", None),
        };
        let cells = game.winning_cells().into_iter();
        let mut winning_cells: Vec<_> =
            cells.map(|cell| [notation.number(cell.column), rules.row_number(cell)]).collect();
        winning_cells.sort_unstable();
        let to_move = game.to_move().map(|side| side.index() + 1);
        Self {
            status,
            to_move,
            winner,
            winning_cells,
            ..Self::filled(rules, game.moves(), notation)
        }
    }

    /// A board that was filled with no regard for lines.
    pub fn filled(rules: Rules, moves: &[usize], notation: Notation) -> Self {
        Self {
            rows: rules.rows(),
            columns: rules.columns(),
            connect: rules.connect(),
            moves: numbers(moves, notation),
            status: "filled",
            to_move: None,
            winner: None,
            winning_cells: Vec::new(),
        }
    }
}
