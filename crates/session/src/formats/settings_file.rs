//! The settings file: a JSON object of the [`Settings`], and a version.

use serde_json::{Map, Value};

use crate::text::{TextError, decode_lines};
use crate::{InvalidSettings, Settings};

/// The version of settings that have none of the [`LATER_KEYS`].
pub(crate) const SETTINGS_VERSION: u64 = 1;
const VERSION_WITH_LATER_KEYS: u64 = 2;
/// Each is written only if its value is not the usual one.
const LATER_KEYS: [&str; 3] = ["discs", "online_name", "server"];

/// Why a settings file can't be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SettingsError {
    /// It is not text.
    Text(TextError),
    /// It is not JSON of the right shape, and the parser said this.
    Json(String),
    /// It has this version, which is from a later release.
    Newer(u64),
    /// It has no version.
    NoVersion,
    /// It holds a value that can't be used.
    Invalid(InvalidSettings),
}

/// The settings in a file's bytes.
pub fn read_settings(bytes: &[u8]) -> Result<Settings, SettingsError> {
    let bad_json = |error: serde_json::Error| SettingsError::Json(error.to_string());
    let text = decode_lines(bytes).map_err(SettingsError::Text)?.join("\n");
    let mut fields: Map<String, Value> = serde_json::from_str(&text).map_err(bad_json)?;
    match fields.remove("version").as_ref().and_then(Value::as_u64) {
        Some(SETTINGS_VERSION | VERSION_WITH_LATER_KEYS) => {}
        Some(0) | None => return Err(SettingsError::NoVersion),
        Some(newer) => return Err(SettingsError::Newer(newer)),
    }
    let settings: Settings = serde_path_to_error::deserialize(Value::from(fields))
        .map_err(|error| SettingsError::Json(error.to_string()))?;
    settings.check().map_err(SettingsError::Invalid)?;
    Ok(settings)
}

/// The file for the `stored` settings, with only what differs between `before` and `after`
/// changed. So a flag's value is never stored, and what another copy of the game stored stays.
/// It is in the oldest version that holds it.
pub fn write_changed_settings(stored: &Settings, before: &Settings, after: &Settings) -> String {
    let mut file = fields(stored);
    let before = fields(before);
    for (key, value) in fields(after) {
        if before[&key] != value {
            file.insert(key, value);
        }
    }
    let usual = fields(&Settings::default());
    file.retain(|key, value| !LATER_KEYS.contains(&key.as_str()) || usual[key] != *value);
    let has_later_key = LATER_KEYS.into_iter().any(|key| file.contains_key(key));
    let version = if has_later_key { VERSION_WITH_LATER_KEYS } else { SETTINGS_VERSION };
    file.insert("version".to_owned(), version.into());
    format!("{:#}\n", Value::Object(file))
}

fn fields(settings: &Settings) -> Map<String, Value> {
    match serde_json::to_value(settings) {
        Ok(Value::Object(fields)) => fields,
        _ => unreachable!("a struct of plain values is a JSON object"),
    }
}
