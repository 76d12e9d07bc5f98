//! The files that the player saves and loads by name.

use std::collections::HashMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use connect4_session::SaveFailure;
use connect4_session::formats::{ImportError, ImportHints, Imported, Record, write_record};

use crate::{files, leftovers};

/// The files that this session loaded or saved. While one stays as it was then, saving
/// may replace it without a question.
#[derive(Default)]
pub(crate) struct OwnFiles {
    /// By real path.
    contents: HashMap<PathBuf, Vec<u8>>,
}

impl OwnFiles {
    pub fn load(&mut self, path: &Path, hints: &ImportHints) -> Result<Imported, ImportError> {
        let imported = files::read_game_file(path, hints)?;
        self.note(path);
        Ok(imported)
    }

    pub fn save(
        &mut self,
        path: &Path,
        record: &Record,
        replaces: bool,
    ) -> Result<(), SaveFailure> {
        let text = write_record(record);
        let written = if replaces || self.is_own(path) {
            files::replace_file(path, &text)
        } else {
            files::create(path, &text)
        };
        match written {
            Ok(()) => {
                self.note(path);
                leftovers::remove_drafts(files::folder_of(path));
                Ok(())
            }
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(SaveFailure::Exists),
            Err(error) => Err(SaveFailure::Refused(error.to_string())),
        }
    }

    /// Takes the file at `path`, as it is now, for one of this session's.
    pub fn note(&mut self, path: &Path) {
        if let Some((real_path, bytes)) = read_plain_file(path) {
            self.contents.insert(real_path, bytes);
        }
    }

    fn is_own(&self, path: &Path) -> bool {
        let Some((real_path, bytes)) = read_plain_file(path) else { return false };
        self.contents.get(&real_path) == Some(&bytes)
    }
}

/// A plain file's real path, and its bytes.
fn read_plain_file(path: &Path) -> Option<(PathBuf, Vec<u8>)> {
    Some((fs::canonicalize(path).ok()?, files::read_small(path).ok()?))
}
