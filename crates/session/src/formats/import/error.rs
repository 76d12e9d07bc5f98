//! Why a text holds no position.

use connect4_rules::grid::names_its_line;
use connect4_rules::{NotationError, PositionError, Rules, RulesError};

use crate::formats::record_file::RecordError;
use crate::text::TextError;

/// The number of a line, and a fault there that spoils the whole text.
pub(super) type TextFault = (usize, ImportError);

/// Why a file, a paste or a line is no position. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    /// It is not text.
    Text(TextError),
    /// It has nothing but blank lines.
    Empty,
    /// It has nothing but comments.
    OnlyComments,
    /// It is in no form that is known.
    NoForm,
    /// It is a line that is far longer than any position.
    LongLine,
    /// It is a saved game, but a damaged or a newer one.
    Record(RecordError),
    /// It is a FEN or a grid, but not of a legal position.
    Position(PositionError),
    /// The size that was assumed makes no game.
    Size(RulesError),
    /// It is moves, but not of a legal game.
    Moves(NotationError),
    /// Its moves have this fault, and would be legal from 0. So would all the others.
    CountsFromZero(Box<ImportError>),
    /// It is a list of this many cells, which is not how many this board has.
    ListLength(usize, Rules),
    /// It is a link with no moves in it.
    Link,
    /// It has links to different positions on one line.
    SeveralLinks,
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
    /// It is a row or an object with nothing where its position should be.
    EmptyField,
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

impl ImportError {
    /// This fault as that of the line with this number, unless it names its own or has none.
    pub fn at_line(self, line: usize) -> Self {
        match &self {
            Self::Position(error) if names_its_line(error) => self,
            Self::AtLine(..) | Self::Record(_) | Self::OneGameOrTwo(_) | Self::OnlyComments => self,
            Self::Text(TextError::NotText(_) | TextError::TooLarge) => self,
            _ => Self::AtLine(line, Box::new(self)),
        }
    }
}
