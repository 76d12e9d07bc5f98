//! Why a text holds no position.

use connect4_rules::{NotationError, PositionError, PositionFault, Rules, RulesError};

use crate::record_file::RecordError;
use crate::text::TextError;

/// An error after which no more of the text is read.
pub(super) struct FatalError {
    pub line: usize,
    pub error: ImportError,
}

/// Why a file, a paste or a line is no position. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    /// It is not text.
    Text(TextError),
    /// The importer ran in another module, as it does on the static site, and this is its error in
    /// the player's language.
    Worded(String),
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
    /// Its moves have this error, but it and the games before it are legal if columns count from 0.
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
    /// It is a Kaggle episode in which this step is not one move after the step before.
    ReplayStep(usize),
    /// It is a table with no column for the position.
    TableHeader,
    /// It is a row with this many fields, under a header with that many.
    RowLength(usize, usize),
    /// It is a row or an object with nothing where its position should be.
    EmptyField,
    /// It is a row or an object that has this text for its rows, its columns or its line length.
    SizeField(String),
    /// It is moves that a spreadsheet has rounded, as it would a number.
    Rounded,
    /// These two lines are a game each, and are one game together too.
    OneGameOrTwo([usize; 2]),
    /// One position is wanted, and there is one on each of these lines.
    Several([usize; 2]),
    /// The line with this number has this error.
    AtLine(usize, Box<ImportError>),
}

impl ImportError {
    /// Adds the number of the `line` at fault, unless the error names its lines already, or is
    /// about the whole text.
    pub fn at_line(self, line: usize) -> Self {
        match &self {
            Self::Position(error) if matches!(error.fault(), PositionFault::AtLine(..)) => self,
            Self::AtLine(..) | Self::Record(_) | Self::OneGameOrTwo(_) | Self::OnlyComments => self,
            Self::Text(TextError::NotText(_) | TextError::TooLarge) => self,
            _ => Self::AtLine(line, Box::new(self)),
        }
    }
}
