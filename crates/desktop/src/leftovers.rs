//! Clears away the drafts and the lock files that a killed copy of the program left behind.
//!
//! A draft is a file's new contents, written beside it and then renamed over it. Whoever is using a
//! draft or a lock file holds the system's lock on it, so one that can be locked is left over.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::Duration;

/// A draft is named like `.connect4-draft-a1B2c3.tmp`.
pub(crate) const DRAFT_PREFIX: &str = ".connect4-draft-";
pub(crate) const DRAFT_SUFFIX: &str = ".tmp";
pub(crate) const LOCK_EXTENSION: &str = "lock";

/// A file is created first and locked afterwards, so an empty one that is younger than this is
/// kept.
const TIME_TO_LOCK: Duration = Duration::from_secs(1);

/// Removes the drafts in `folder` that nobody is writing.
pub(crate) fn remove_drafts(folder: &Path) {
    remove_where(folder, |path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name.starts_with(DRAFT_PREFIX) && name.ends_with(DRAFT_SUFFIX)
    });
}

/// Removes the locks in `folder` that nobody holds.
pub(crate) fn remove_locks(folder: &Path) {
    remove_where(folder, |path| path.extension().is_some_and(|it| it == LOCK_EXTENSION));
}

fn remove_where(folder: &Path, is_of_kind: impl Fn(&Path) -> bool) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if is_of_kind(&entry.path()) {
            // What can't be removed now does no harm, and is tried again next time.
            let _ = remove_if_free(&entry);
        }
    }
}

fn remove_if_free(entry: &fs::DirEntry) -> io::Result<()> {
    let metadata = entry.metadata()?;
    let age = metadata.modified()?.elapsed().unwrap_or_default();
    if !metadata.is_file() || (metadata.len() == 0 && age < TIME_TO_LOCK) {
        return Ok(());
    }
    File::open(entry.path())?.try_lock()?;
    fs::remove_file(entry.path())
}
