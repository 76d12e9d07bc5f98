//! What went wrong with a name, a file or the engine. Each names the cause and the way out.

use std::error::Error;
use std::fmt::{self, Display, Formatter};

use connect4_coach::Puzzle;

use super::grammar::sentence;
use crate::formats::{
    FIRST_VERSION, FieldError, JsonFileError, RECORD_END, RECORD_HEADING, RECORD_KEYS,
    RECORD_VERSION, RecordError,
};
use crate::names::MAX_NAME_LENGTH;
use crate::text::{MAX_TEXT_BYTES, TextError, printable};
use crate::{InvalidSettings, PlayerError, Problem, StorageFailure, UnknownController};

impl Display for Problem {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let text = match self {
            Self::Engine(error) => sentence(error),
            Self::EngineCrashed => "The engine failed; please report this".to_owned(),
            Self::NoPuzzle => {
                "No puzzle could be found on this board; try one nearer to the classic size."
                    .to_owned()
            }
            Self::SettingsUnreadable(path, error) => format!(
                "The settings in {} can't be read: {error}. The defaults are in use, and the file \
                 is kept.",
                path.display()
            ),
            Self::SettingsUnstored(StorageFailure { place, cause }) => {
                format!(
                    "The settings apply now, but can't be saved in {}: {cause}",
                    place.display()
                )
            }
            Self::ProgressUnreadable(path, error) => format!(
                "The records in {} can't be read: {error}. New ones start from nothing, and the \
                 file is kept.",
                path.display()
            ),
            Self::ProgressUnstored(StorageFailure { place, cause }) => format!(
                "Results and lessons count for now, but can't be saved in {}: {cause}",
                place.display()
            ),
            Self::GamesUnstored(StorageFailure { place, cause }) => format!(
                "Games can't be kept in {}: {cause}. This one is still here, and can be saved \
                 somewhere else.",
                place.display()
            ),
            Self::Paste(error) => format!("That can't be pasted: {error}"),
            Self::Link(error) => format!("This link can't be opened: {error}"),
            Self::GameLink(advice) => format!("This link can't be opened: {advice}"),
            Self::OtherServer => {
                "That game is on another server. Open its link in the browser's address bar."
                    .to_owned()
            }
            Self::NoServer => {
                "This site holds no games by link. Check the link with whoever sent it.".to_owned()
            }
            Self::Server(cause) => super::online::cause(cause),
            Self::Load(path, error) => format!("{} can't be loaded: {error}", path.display()),
            Self::Save(StorageFailure { place, cause }) => {
                format!("{} can't be saved: {cause}; try another place", place.display())
            }
        };
        // Paths, and what a parser quotes, are the user's own text.
        f.write_str(&printable(&text))
    }
}

impl Display for PlayerError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Self::BlankName => {
                write!(f, "a name needs 1 to {MAX_NAME_LENGTH} characters that can be seen")
            }
            Self::LongName(length) => {
                write!(f, "a name has at most {MAX_NAME_LENGTH} characters, not {length}")
            }
            Self::ControlInName(control) => {
                write!(f, "a name can't hold the control character {control:?}; leave it out")
            }
            Self::SymbolLength(length) => {
                write!(f, "a symbol is exactly one character, such as x, not {length} characters")
            }
            Self::InvisibleSymbol(symbol) => write!(
                f,
                "the symbol U+{:04X} is invisible; choose a visible character, such as x",
                u32::from(symbol)
            ),
            Self::EqualSymbols(symbol) => {
                write!(f, "both players have the symbol {symbol}; give them different symbols")
            }
        }
    }
}

impl Display for UnknownController {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "a player is human, auto or a level, and {}", self.0)
    }
}

impl Error for UnknownController {}

impl Display for InvalidSettings {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Board(error) => error.fmt(f),
            Self::Name(error) => error.fmt(f),
            Self::PuzzleDifficulty => {
                let (easiest, hardest) = Puzzle::DIFFICULTIES.into_inner();
                write!(f, "a puzzle's difficulty is {easiest} to {hardest}")
            }
        }
    }
}

impl Display for TextError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unreadable(cause) => f.write_str(cause),
            Self::TooLarge => {
                write!(f, "it is larger than the limit of {} MiB", MAX_TEXT_BYTES >> 20)
            }
            Self::NotText(line) => write!(f, "line {line}: the line is not UTF-8 text"),
        }
    }
}

impl Display for JsonFileError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(error) => error.fmt(f),
            Self::Json(cause) => f.write_str(cause),
            Self::Newer(version) => write!(f, "they are version {version}, from a newer Connect 4"),
            Self::NoVersion => {
                write!(f, "they lack \"version\": {FIRST_VERSION}, as a plain whole number")
            }
        }
    }
}

impl Display for RecordError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::Newer(version) => {
                write!(
                    f,
                    "it is a version {version} game, from a newer Connect 4; update to open it"
                )
            }
            Self::NoHeading => {
                write!(
                    f,
                    "it is damaged: its first line should be \"{RECORD_HEADING} {RECORD_VERSION}\""
                )
            }
            Self::NoEnd => {
                write!(f, "it is damaged or cut short: its last line should be \"{RECORD_END}\"")
            }
            Self::BadLine(line) => write!(
                f,
                "line {line} is damaged: it should be KEY: VALUE, with one of the keys {}",
                RECORD_KEYS.join(", ")
            ),
            Self::RepeatedKey(key, [earlier, later]) => {
                write!(f, "lines {earlier} and {later} both give \"{key}\"; remove one")
            }
            Self::MissingKey(key) => write!(f, "it is damaged: it has no \"{key}:\" line"),
            Self::BadValue(key, line, error) => write!(f, "line {line} ({key}): {error}"),
            Self::Size(error) => error.fmt(f),
            Self::Players(error) => error.fmt(f),
        }
    }
}

impl Display for FieldError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotANumber => f.write_str("it is not a whole number"),
            Self::NotASeat => f.write_str("it should be 1 or 2"),
            Self::Controller(error) => error.fmt(f),
            Self::Moves(error) => error.fmt(f),
            Self::Position(error) => error.fmt(f),
            Self::OtherSize => f.write_str("its size is not the one in rows and columns"),
            Self::NotAnEnding => f.write_str(
                "it should be agreed, or resigned, time or abandoned and the loser's seat, \
                 in a game that its moves do not end",
            ),
            Self::NotAColour => f.write_str("it should be black or red"),
        }
    }
}
