//! Reading small files, and writing them whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use connect4_session::formats::{ImportError, ImportHints, Imported, read_game};
use connect4_session::text::{MAX_TEXT_BYTES, TextError};
use tempfile::NamedTempFile;

/// The game in the file at `path`: a saved game, moves, a FEN or a grid.
pub fn read_game_file(path: &Path, hints: ImportHints) -> Result<Imported, ImportError> {
    let bytes = read_small(path).map_err(|error| ImportError::Text(unreadable(&error)))?;
    read_game(&bytes, hints)
}

/// A file's bytes. Of one that is too large it reads just enough to show that.
pub(crate) fn read_small(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub(crate) fn unreadable(error: &io::Error) -> TextError {
    TextError::Unreadable(error.to_string())
}

/// Whether `error` says only that there is no such file.
pub(crate) fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// Writes a new file, whole or not at all. It fails if the name is taken.
pub(crate) fn create(path: &Path, text: &str) -> io::Result<()> {
    draft_beside(path, text)?.persist_noclobber(path)?;
    Ok(())
}

/// Replaces a file so that a kill or a full disk leaves the old one or the new
/// one, whole: the text is written beside it, synced, and renamed over it.
pub(crate) fn replace(path: &Path, text: &str) -> io::Result<()> {
    // Write through a symbolic link, not over it.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let draft = draft_beside(&path, text)?;
    if let Ok(old) = fs::metadata(&path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.persist(&path)?;
    Ok(())
}

fn draft_beside(path: &Path, text: &str) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    // Made like any other file, so that it gets the user's usual permissions.
    let mut draft = tempfile::Builder::new()
        .prefix(".connect4-")
        .make_in(folder.unwrap_or(Path::new(".")), |draft| File::create_new(draft))?;
    draft.as_file_mut().write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    Ok(draft)
}
