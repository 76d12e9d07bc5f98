//! The settings file: a JSON object of the [`Settings`], and a version.

use crate::Settings;
use crate::json_file::{self, JsonFileError, fields};

/// Earlier versions lacked some of the keys, and a key that is missing has its default value.
const VERSION: u64 = 3;
const SEAT_KEYS: [&str; 2] = ["player1", "player2"];

/// The settings in a file's bytes.
pub fn read_settings(bytes: &[u8]) -> Result<Settings, JsonFileError> {
    let settings: Settings = json_file::read(bytes, VERSION)?;
    settings.check().map_err(JsonFileError::Settings)?;
    Ok(settings)
}

/// The file for the `stored` settings, with only what differs between `before` and `after`
/// changed. So a flag's value is never stored, and what another copy of the game stored stays.
pub fn write_changed_settings(stored: &Settings, before: &Settings, after: &Settings) -> String {
    let mut tallies = stored.tallies.clone();
    tallies.follow_all(&before.tallies, &after.tallies);
    let mut changes = fields(&Settings { tallies, ..after.clone() });
    let before = fields(before);
    changes.retain(|key, value| before[key] != *value);
    for (key, controller) in SEAT_KEYS.into_iter().zip(after.controllers()) {
        if controller.is_bot() {
            changes.remove(key);
        }
    }
    let mut file = fields(stored);
    file.extend(changes);
    json_file::write(file, VERSION)
}
