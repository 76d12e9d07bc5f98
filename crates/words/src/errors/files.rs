//! What is wrong with a file, a name or the settings.

use std::io::ErrorKind;

use connect4_coach::Puzzle;
use connect4_formats::text::{MAX_TEXT_BYTES, TextError};
use connect4_formats::{
    FieldError, InvalidSettings, JsonFileError, MAX_NAME_LENGTH, PlayerError, RECORD_END,
    RECORD_HEADING, RECORD_KEYS, RecordError, SystemError,
};

use crate::{Phrase, msg};

impl From<&SystemError> for Phrase {
    fn from(error: &SystemError) -> Self {
        match error.kind {
            ErrorKind::NotFound => msg!("system-not-found"),
            ErrorKind::NotADirectory => msg!("system-not-folder"),
            ErrorKind::PermissionDenied => msg!("system-denied"),
            ErrorKind::ReadOnlyFilesystem => msg!("system-read-only"),
            ErrorKind::IsADirectory => msg!("system-not-plain"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => msg!("system-disk-full"),
            ErrorKind::ConnectionRefused => msg!("system-refused"),
            _ => error.text.as_str().into(),
        }
    }
}

impl From<&TextError> for Phrase {
    fn from(error: &TextError) -> Self {
        match error {
            TextError::Unreadable(error) => error.into(),
            TextError::TooLarge => msg!("text-too-large", size = MAX_TEXT_BYTES >> 20),
            TextError::NotText(line) => msg!("text-not-text", line = *line),
        }
    }
}

impl From<&PlayerError> for Phrase {
    fn from(error: &PlayerError) -> Self {
        match *error {
            PlayerError::BlankName => msg!("name-blank", most = MAX_NAME_LENGTH),
            PlayerError::LongName(length) => {
                msg!("name-long", most = MAX_NAME_LENGTH, length = length)
            }
            PlayerError::ControlInName(control) => msg!("name-control", character = control),
            PlayerError::SymbolLength(length) => msg!("symbol-length", length = length),
            PlayerError::InvisibleSymbol(symbol) => {
                msg!("symbol-invisible", code = format!("U+{:04X}", u32::from(symbol)))
            }
            PlayerError::EqualSymbols(symbol) => msg!("symbols-equal", symbol = symbol),
        }
    }
}

impl From<&InvalidSettings> for Phrase {
    fn from(error: &InvalidSettings) -> Self {
        match error {
            InvalidSettings::Board(error) => error.into(),
            InvalidSettings::Name(error) => error.into(),
            InvalidSettings::Clock => msg!("settings-bad-clock"),
            InvalidSettings::PuzzleDifficulty => {
                let (easiest, hardest) = Puzzle::DIFFICULTIES.into_inner();
                msg!("settings-difficulty", easiest = easiest, hardest = hardest)
            }
        }
    }
}

impl From<&JsonFileError> for Phrase {
    fn from(error: &JsonFileError) -> Self {
        match error {
            JsonFileError::Text(error) => error.into(),
            JsonFileError::Json(parsers_words) => parsers_words.into(),
            JsonFileError::Settings(error) => error.into(),
            JsonFileError::Name(error) => error.into(),
            JsonFileError::Mistake(moves) => msg!("json-bad-mistake", moves = moves),
            JsonFileError::Newer(version) => msg!("json-newer", version = *version),
            JsonFileError::NoVersion => msg!("json-no-version"),
        }
    }
}

impl From<&RecordError> for Phrase {
    fn from(error: &RecordError) -> Self {
        match error {
            RecordError::Newer(version) => msg!("record-newer", version = *version),
            RecordError::NoHeading => msg!("record-no-heading", heading = RECORD_HEADING),
            RecordError::NoEnd => msg!("record-no-end", end = RECORD_END),
            RecordError::BadLine(line) => {
                msg!("record-bad-line", line = *line, keys = RECORD_KEYS.join(", "))
            }
            &RecordError::RepeatedKey(key, [earlier, later]) => {
                msg!("record-repeated-key", key = key, earlier = earlier, later = later)
            }
            RecordError::MissingKey(key) => msg!("record-missing-key", key = *key),
            RecordError::BadValue(key, line, error) => {
                msg!("record-bad-value", key = *key, line = *line, cause = error)
            }
            RecordError::Size(error) => error.into(),
            RecordError::Players(error) => error.into(),
        }
    }
}

impl From<&FieldError> for Phrase {
    fn from(error: &FieldError) -> Self {
        match error {
            FieldError::NotANumber => msg!("value-not-number"),
            FieldError::NotASeat => msg!("value-not-seat"),
            FieldError::Controller(_) => msg!("value-not-player"),
            FieldError::Moves(error) => error.into(),
            FieldError::Position(error) => error.into(),
            FieldError::OtherSize => msg!("value-other-size"),
            FieldError::NotAnEnding => msg!("value-not-ending"),
            FieldError::NotAClock => msg!("value-not-clock"),
            FieldError::NotAMessage => msg!("value-not-message"),
            FieldError::NotAColour => msg!("value-not-colour"),
        }
    }
}
