//! The settings file: a JSON object of the [`Settings`], and a version.

use super::json_file::{self, FIRST_VERSION, JsonFileError, fields};
use crate::{Controller, Settings};

/// The version of settings that have one of the [`LATER_KEYS`], or `auto` in a seat.
const SECOND_VERSION: u64 = 2;
/// Each is written only if its value is not the usual one.
const LATER_KEYS: [&str; 3] = ["discs", "online_name", "server"];
const SEAT_KEYS: [&str; 2] = ["player1", "player2"];

/// The settings in a file's bytes.
pub fn read_settings(bytes: &[u8]) -> Result<Settings, JsonFileError> {
    let settings: Settings = json_file::read(bytes, SECOND_VERSION)?;
    settings.check().map_err(JsonFileError::because)?;
    Ok(settings)
}

/// The file for the `stored` settings, with only what differs between `before` and `after`
/// changed. So a flag's value is never stored, and what another copy of the game stored stays.
/// It is in the oldest version that holds it.
pub fn write_changed_settings(stored: &Settings, before: &Settings, after: &Settings) -> String {
    let mut file = fields(stored);
    let before = fields(before);
    for (key, value) in fields(after) {
        let seats_bot = after
            .controllers()
            .iter()
            .zip(SEAT_KEYS)
            .any(|(controller, seat_key)| controller.is_bot() && key == seat_key);
        if before[&key] != value && !seats_bot {
            file.insert(key, value);
        }
    }
    let usual = fields(&Settings::default());
    file.retain(|key, value| !LATER_KEYS.contains(&key.as_str()) || usual[key] != *value);
    let has_later_key = LATER_KEYS.into_iter().any(|key| file.contains_key(key));
    let has_auto = SEAT_KEYS.iter().any(|&key| file[key] == Controller::Auto.to_string());
    json_file::write(file, if has_later_key || has_auto { SECOND_VERSION } else { FIRST_VERSION })
}
