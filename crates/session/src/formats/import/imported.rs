//! A position that was read, and what had to be assumed of it.

use connect4_engine::Outcome;
use connect4_rules::grid::{Layout, Start};
use connect4_rules::{Game, Rules};

use super::error::ImportError;
use crate::formats::record::Record;

/// A position, or why it is none.
pub(super) type Reading = Result<Imported, ImportError>;

/// A game or a position that was read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// The game. Unless it is a saved one, its players are the usual two.
    pub record: Record,
    /// Whether it is a saved game.
    pub is_saved: bool,
    /// Whether its symbols are colours, and so say nothing of the seats.
    pub names_colours: bool,
    /// Whether it is a link that asks for a move to be sent back.
    pub is_by_message: bool,
    /// What the text says that it is worth.
    pub claim: Option<Claim>,
    /// What the text left open. Whoever reads it must be told.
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

    pub(super) fn bare(game: Game) -> Self {
        Self { record: Record::new(game), ..Self::default() }
    }

    /// The result that `word` gives: the winner's symbol, 0 for a draw, or a word such as "win".
    pub(super) fn result_if_won_by(&self, word: &str) -> Option<Claim> {
        let usual = ["1", "2"].map(str::to_owned);
        let [first, second] = self.discs.as_ref().map_or(&usual, |discs| &discs.symbols);
        let outcomes = [(&first[..], Outcome::Win), (second, Outcome::Loss), ("0", Outcome::Draw)];
        let outcome = outcomes.into_iter().find(|(symbol, _)| *symbol == without_point(word));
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
    /// The claim that `word` makes, if it is one.
    pub(super) fn read(word: &str) -> Option<Self> {
        let word = word.trim_matches(['"', '\'', '.']).to_lowercase().replace('−', "-");
        Some(match word.as_str() {
            "win" | "won1" | "1-0" | "1–0" => Self::Result(Outcome::Win),
            "loss" | "won2" | "0-1" | "0–1" => Self::Result(Outcome::Loss),
            "draw" | "tied" | "1/2-1/2" | "½-½" | "½–½" => Self::Result(Outcome::Draw),
            number if number.starts_with("00") => return None,
            number => Self::Score(without_point(number).parse().ok()?),
        })
    }
}

/// `number` without the ".0" that a data frame gives every whole number beside a missing one.
pub(super) fn without_point(number: &str) -> &str {
    number.strip_suffix(".0").unwrap_or(number)
}

/// Something that a text left open, and how it was taken.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// The cells obey gravity only in this unusual order.
    Layout(Layout),
    /// A list with one item too many was taken to end with its result.
    LastItemIsResult,
    /// A program's list of moves would be a game from 0 too.
    ColumnsFromOne,
    /// The fields of a row or an object hold different positions, and this one was read.
    Field(String),
    /// The words on these lines were passed over.
    Words(Vec<usize>),
    /// These numbers after the moves were taken for a solver's figures, and passed over.
    Figures(String),
    /// Lines that could be the rows of a grid were taken for a game each.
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
