//! The file of progress: a JSON object of the [`Progress`], and a version.

use crate::json_file::{self, JsonFileError};
use crate::{Progress, checked_name};

const VERSION: u64 = 2;

/// The progress in a file's bytes.
pub fn read_progress(bytes: &[u8]) -> Result<Progress, JsonFileError> {
    let mut progress: Progress = json_file::read(bytes, VERSION)?;
    for name in progress.names_mut() {
        *name = checked_name(name).map_err(JsonFileError::Name)?.to_owned();
    }
    let mistake = progress.mistakes.iter().find(|mistake| mistake.before().is_none());
    if let Some(moves) = mistake.map(|it| &it.moves).or(progress.openings.unreadable()) {
        return Err(JsonFileError::Mistake(moves.chars().take(50).collect()));
    }
    Ok(progress)
}

/// The file for `progress`.
pub fn write_progress(progress: &Progress) -> String {
    json_file::write(json_file::fields(progress), VERSION)
}
