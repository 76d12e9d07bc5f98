//! Why a text holds no position.

use connect4_rules::{NotationError, PositionError, Rules, RulesError};

use crate::formats::record_file::RecordError;
use crate::text::TextError;

/// Why a file, a paste or a line is no position. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    /// It is not text.
    Text(TextError),
    /// It has nothing but blank lines and comments.
    Empty,
    /// It is in no form that is known.
    NoForm,
    /// It is a saved game, but a damaged or a newer one.
    Record(RecordError),
    /// It is a FEN or a grid, but not of a legal position.
    Position(PositionError),
    /// The size that was assumed makes no game.
    Size(RulesError),
    /// It is moves, but not of a legal game.
    Moves(NotationError),
    /// It is a list of this many cells, which is not how many this board has.
    ListLength(usize, Rules),
    /// It is a link with no moves in it.
    Link,
    /// The link is to a game on a server, and holds no position itself.
    GameLink,
    /// It is a link in which this key has a wrong value, or more than one.
    LinkValue(&'static str),
    /// It was said to be a grid, and has none.
    NoGrid,
    /// It is broken JSON, and the parser said this.
    Json(String),
    /// It is JSON with no board and no moves.
    JsonShape,
    /// It is a replay in which this step is no move from the one before.
    ReplayStep(usize),
    /// It is a table with no column for the position.
    TableHeader,
    /// It is a row with this many fields, under a header with that many.
    RowLength(usize, usize),
    /// It is a row that has this in place of a part of the size.
    SizeField(String),
    /// It is moves that a spreadsheet has rounded, as it would a number.
    Rounded,
    /// These two lines are a game each, and are one game together too.
    OneGameOrTwo([usize; 2]),
    /// One position is wanted, and there is one on each of these lines.
    Several([usize; 2]),
    /// This one of its lines has this fault.
    AtLine(usize, Box<ImportError>),
}
