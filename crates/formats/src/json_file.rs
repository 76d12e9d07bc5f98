//! Files that are one JSON object with a version: the settings, and the progress.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::text::{TextError, decode_lines};
use crate::{InvalidSettings, PlayerError};

/// Why such a file can't be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JsonFileError {
    /// It is not text.
    Text(TextError),
    /// It is not JSON of the right shape, and the parser said this.
    Json(String),
    /// It holds settings that can't be used.
    Settings(InvalidSettings),
    /// It holds a name that can't be shown.
    Name(PlayerError),
    /// It holds a mistake with these moves, which are no game on the classic board.
    Mistake(String),
    /// It has this version, which is from a later release.
    Newer(u64),
    /// It has no version.
    NoVersion,
}

impl JsonFileError {
    fn because(reason: impl ToString) -> Self {
        Self::Json(reason.to_string())
    }
}

/// What a file holds besides its version, which is at most `newest`.
pub(crate) fn read<T: DeserializeOwned>(bytes: &[u8], newest: u64) -> Result<T, JsonFileError> {
    let text = decode_lines(bytes).map_err(JsonFileError::Text)?.join("\n");
    let mut fields: Map<String, Value> =
        serde_json::from_str(&text).map_err(JsonFileError::because)?;
    match fields.remove("version").as_ref().and_then(Value::as_u64) {
        Some(0) | None => return Err(JsonFileError::NoVersion),
        Some(version) if version > newest => return Err(JsonFileError::Newer(version)),
        Some(_) => {}
    }
    serde_path_to_error::deserialize(Value::from(fields)).map_err(JsonFileError::because)
}

/// The file that holds `fields`.
pub(crate) fn write(mut fields: Map<String, Value>, version: u64) -> String {
    fields.insert("version".to_owned(), version.into());
    format!("{:#}\n", Value::Object(fields))
}

/// The fields of a struct.
pub(crate) fn fields(value: &impl Serialize) -> Map<String, Value> {
    match serde_json::to_value(value) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("a struct of plain values is a JSON object"),
    }
}
