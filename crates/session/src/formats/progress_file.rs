//! The file of progress: a JSON object of the [`Progress`], and a version.

use super::json_file::{self, FIRST_VERSION, JsonFileError};
use crate::{Progress, checked_name};

/// The progress in a file's bytes.
pub fn read_progress(bytes: &[u8]) -> Result<Progress, JsonFileError> {
    let mut progress: Progress = json_file::read(bytes, FIRST_VERSION)?;
    for name in progress.names_mut() {
        *name = checked_name(name).map_err(JsonFileError::because)?.to_owned();
    }
    if let Some(mistake) = progress.mistakes.iter().find(|mistake| mistake.before().is_none()) {
        return Err(JsonFileError::because(crate::words::progress::no_game(&mistake.moves)));
    }
    Ok(progress)
}

/// The file for `progress`.
pub fn write_progress(progress: &Progress) -> String {
    json_file::write(json_file::fields(progress), FIRST_VERSION)
}
