//! The shapes of output that several commands share.

use std::io;

use connect4_engine::Bounds;
use connect4_rules::{Game, Notation, Player, Rules, Status};
use connect4_terminal::plain::board_text;
pub use connect4_terminal::print::{say, warn};
use connect4_words::Naming;
use serde::Serialize;
use serde_json::Value;

/// Prints a value as one line of JSON.
pub fn say_json(value: &impl Serialize) -> io::Result<()> {
    say(serde_json::to_string(value)?)
}

/// The board and, under it, the status.
pub fn game_text(game: &Game, naming: &Naming) -> String {
    let players = naming.players.each_ref().map(|it| Player::new(it.name.to_string(), it.symbol));
    let board = game.to_board(players.each_ref());
    board_text(&board, naming.notation.number(0)) + &naming.status(game.status(), None).to_string()
}

/// Column indices as the numbers that people see.
pub fn numbers(columns: &[usize], notation: Notation) -> Vec<usize> {
    columns.iter().map(|&column| notation.number(column)).collect()
}

/// A number, a range in a string, or null.
pub fn json_score(bounds: Option<Bounds>) -> Value {
    let Some(bounds) = bounds else { return Value::Null };
    match bounds.exact() {
        Some(score) => score.value().into(),
        None => bounds.to_string().into(),
    }
}

/// A position in one word: its moves or, if their order is not known, its FEN.
pub fn position_name(game: &Game, notation: Notation) -> String {
    if game.given_discs() == 0 {
        return notation.format(game);
    }
    // The side to move follows from the discs.
    game.to_fen().split(' ').next().unwrap_or_default().to_owned()
}

/// What a reader of JSON needs to make sense of its moves, where that is unusual.
#[derive(Serialize)]
pub struct ContextJson {
    /// How many discs the game began with, in an order that is not known.
    #[serde(skip_serializing_if = "Option::is_none")]
    given: Option<usize>,
    /// The position now, if it began with any.
    #[serde(skip_serializing_if = "Option::is_none")]
    fen: Option<String>,
    /// The number of the leftmost column, unless that is 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    first_column: Option<usize>,
}

impl ContextJson {
    /// That of `game`, with its columns in this `notation`.
    pub fn new(game: &Game, notation: Notation) -> Self {
        let given = Some(game.given_discs()).filter(|&discs| discs > 0);
        let first_column = Some(notation.number(0)).filter(|&number| number != 1);
        Self { given, fen: given.map(|_| game.to_fen()), first_column }
    }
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
    #[serde(flatten)]
    context: ContextJson,
}

impl GameJson {
    /// A game played by the rules.
    pub fn new(game: &Game, notation: Notation) -> Self {
        let rules = game.rules();
        let mut json = Self::filled(rules, game.moves(), notation);
        match game.status() {
            Status::Playing(side) => {
                json.status = "playing";
                json.to_move = Some(side.index() + 1);
            }
            Status::Won(side) => {
                json.status = "won";
                json.winner = Some(side.index() + 1);
            }
            Status::Tied => json.status = "tied",
        }
        for cell in game.winning_cells() {
            json.winning_cells.push([notation.number(cell.column), rules.row_number(cell)]);
        }
        json.winning_cells.sort_unstable();
        json.context = ContextJson::new(game, notation);
        json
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
            context: ContextJson::new(&Game::new(rules), notation),
        }
    }
}

/// "1 position", or "2 positions"
pub fn positions(count: usize) -> String {
    format!("{count} position{}", if count == 1 { "" } else { "s" })
}
