//! A position that was read, and what had to be assumed of it.

use connect4_engine::Outcome;
use connect4_rules::grid::{Layout, Start};
use connect4_rules::{Game, Rules};
use serde::{Deserialize, Serialize};

use super::error::ImportError;
use crate::record::Record;

/// A position, or why it is none.
pub(super) type Reading = Result<Imported, ImportError>;

/// A game or a position that was read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// The game. Unless it is a saved one, its players are the usual two.
    pub record: Record,
    /// Whether it is a saved game.
    pub is_saved: bool,
    /// Whether its discs are given as colours, such as `R` and `Y`. Unlike `1` and `2`, those do
    /// not say which seat began.
    pub names_colours: bool,
    /// The id of its game [by message](crate::ByMessage), if it is a link that asks for a move back.
    pub message_id: Option<u32>,
    /// The score or the result that came with it.
    pub claim: Option<Claim>,
    /// What had to be assumed in order to read it. The user must be told of each.
    pub assumptions: Vec<Assumption>,
    /// How its discs were written, if it is a grid or a list of cells.
    pub(super) discs: Option<Discs>,
    /// Whether words on its own line were passed over.
    pub(super) has_words: bool,
}

/// The discs of a grid or of a list of cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Discs {
    /// The symbol of the side that began, and then the other's.
    pub symbols: [String; 2],
    /// How it is known who began.
    pub start: Start,
    /// The line that said whose turn it is.
    pub turn_line: Option<usize>,
}

impl Imported {
    /// The board and the moves.
    pub fn game(&self) -> &Game {
        &self.record.game
    }

    /// The game with its own players, if it is a saved one.
    pub fn into_saved(self) -> Option<Record> {
        self.is_saved.then_some(self.record)
    }

    pub(super) fn of_game(game: Game) -> Self {
        Self { record: Record::new(game), ..Self::default() }
    }

    /// The claim in a `word` that names the winner: by their symbol, by 0 for a draw, or as any
    /// other claim is written.
    pub(super) fn claim_of_winner(&self, word: &str) -> Option<Claim> {
        let numbers = ["1", "2"].map(str::to_owned);
        let [first, second] = self.discs.as_ref().map_or(&numbers, |discs| &discs.symbols);
        let outcomes = [(&first[..], Outcome::Win), (second, Outcome::Loss), ("0", Outcome::Draw)];
        let outcome = outcomes.into_iter().find(|(symbol, _)| *symbol == without_point_zero(word));
        outcome.map(|(_, outcome)| Claim::Result(outcome)).or_else(|| Claim::read(word))
    }
}

/// One of the positions in a text, or why it is none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// The line that it starts on, from 1.
    pub line: usize,
    /// The position.
    pub result: Result<Imported, ImportError>,
}

/// A score or a result that comes with a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// The score, for the side to move.
    Score(i32),
    /// The result, for the side that began.
    Result(Outcome),
}

impl Claim {
    /// The claim that `word` makes, if it is one, as `-2`, `win` and `1-0` are.
    pub(super) fn read(word: &str) -> Option<Self> {
        let word = word.trim_matches(['"', '\'', '.']).to_lowercase().replace('−', "-");
        Some(match word.as_str() {
            "win" | "won1" | "1-0" | "1–0" => Self::Result(Outcome::Win),
            "loss" | "won2" | "0-1" | "0–1" => Self::Result(Outcome::Loss),
            "draw" | "tied" | "1/2-1/2" | "½-½" | "½–½" => Self::Result(Outcome::Draw),
            // That is a row of empty cells.
            number if number.starts_with("00") => return None,
            number => Self::Score(without_point_zero(number).parse().ok()?),
        })
    }
}

/// `4` for `4.0`. A data frame writes whole numbers that way in any column that has a gap.
pub(super) fn without_point_zero(number: &str) -> &str {
    number.strip_suffix(".0").unwrap_or(number)
}

/// Something that a text left open, and how it was taken.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Assumption {
    /// Either side could have begun.
    Mover {
        /// The symbol of the side that was taken to move.
        mover: String,
        /// The other side's.
        other: String,
    },
    /// A grid was taken for a whole board, of another size than was expected.
    Size {
        /// Its size.
        read: Rules,
        /// The expected height, if the grid has the expected width and lacks rows.
        usual_rows: Option<usize>,
    },
    /// A grid got this many empty rows on top.
    AddedRows(usize),
    /// The cells were read in this unusual order, because in the usual one discs would float.
    Layout(Layout),
    /// A list with one item too many was taken to end with its result.
    LastItemIsResult,
    /// A list such as `[3, 4]` was taken to count from 1, though it is a game from 0 too.
    ColumnsFromOne,
    /// The fields of a row or an object hold different positions, and this one was read.
    Field(String),
    /// The words on these lines were passed over.
    Words(Vec<usize>),
    /// These numbers after the moves were taken for a solver's figures, and passed over.
    Figures(String),
    /// Lines such as `1212121`, which could be the rows of a grid, were taken for a game each.
    RowsAreMoves,
    /// A number after the moves was taken for a score, and would be legal as moves too.
    ScoreCouldBeMoves {
        /// The moves before it.
        moves: String,
        /// The number.
        score: i32,
        /// Whether the position could have that score.
        is_possible: bool,
        /// The game, if the number is moves.
        all_moves: String,
    },
}
