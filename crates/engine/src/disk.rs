//! Making a file's name outlast a power cut.
//!
//! This module is public with the `disk` feature, and may change in any release.

use std::fs::File;
use std::io::{self, ErrorKind};
use std::path::Path;

/// Syncs the folder that `path` is in. Until then, a power cut can undo the creation or the
/// renaming of that file, even if its contents were synced.
///
/// It does nothing where a folder can't be synced: on Windows, on some network disks, and in a
/// folder that may be written but not read.
pub fn sync_folder_of(path: &Path) -> io::Result<()> {
    use ErrorKind::{InvalidInput, PermissionDenied, Unsupported};

    if !cfg!(unix) {
        return Ok(());
    }
    match File::open(folder_of(path)).and_then(|folder| folder.sync_all()) {
        Err(error) if matches!(error.kind(), InvalidInput | PermissionDenied | Unsupported) => {
            Ok(())
        }
        result => result,
    }
}

/// The folder that `path` is in.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
