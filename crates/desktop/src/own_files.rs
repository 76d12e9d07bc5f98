//! The files that the player saves and loads by name.

use std::collections::HashMap;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use connect4_engine::disk::folder_of;
use connect4_formats::{ImportError, ImportHints, Imported, Record, rewrite_record, write_record};
use connect4_session::SaveFailure;

use crate::{files, leftovers};

/// The files that this session loaded or saved. While a saved game among them stays as it was
/// then, saving may replace it without a question. A file in another form may hold notes that a
/// saved game has no place for.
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
        let old = read_plain_file(path);
        let is_own =
            old.as_ref().is_some_and(|(path, bytes)| self.contents.get(path) == Some(bytes));
        let written = match old.and_then(|(_, bytes)| rewrite_record(record, &bytes)) {
            Some(with_comments) if replaces || is_own => files::replace_file(path, with_comments),
            _ if replaces => files::replace_file(path, write_record(record)),
            _ => files::create(path, &write_record(record)),
        };
        match written {
            Ok(()) => {
                self.note(path);
                leftovers::remove_drafts(folder_of(path));
                Ok(())
            }
            Err(error) if error.kind() == ErrorKind::AlreadyExists => Err(SaveFailure::Exists),
            Err(error) => Err(SaveFailure::Refused(error.into())),
        }
    }

    /// Takes the file at `path`, as it is now, for one of this session's.
    pub fn note(&mut self, path: &Path) {
        if let Some((real_path, bytes)) = read_plain_file(path) {
            self.contents.insert(real_path, bytes);
        }
    }
}

/// A plain file's real path, and its bytes.
fn read_plain_file(path: &Path) -> Option<(PathBuf, Vec<u8>)> {
    Some((fs::canonicalize(path).ok()?, files::read_small(path).ok()?))
}
