//! Where files live, and reading and writing them safely.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use tempfile::NamedTempFile;

use crate::text::Lines;

/// The largest file that is read.
pub(crate) const MAX_FILE_BYTES: u64 = 128 * 1024;

/// The folders that hold what is remembered between runs.
#[derive(Clone, Debug)]
pub struct Folders {
    /// For settings.
    pub config: PathBuf,
    /// For games.
    pub data: PathBuf,
}

impl Folders {
    /// The platform's usual places, if the user has a home.
    pub fn of_user() -> Option<Self> {
        let base = etcetera::base_strategy::choose_native_strategy().ok()?;
        // macOS keeps its "config" folder for property lists of its own.
        let config = if cfg!(target_os = "macos") { base.data_dir() } else { base.config_dir() };
        Some(Self { config: config.join("connect4"), data: base.data_dir().join("connect4") })
    }
}

/// A small text file, as clean lines that each end in `\n`.
pub(crate) fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    clean_text(&bytes)
}

/// The same, for the bytes of a file or of the clipboard.
pub(crate) fn clean_text(bytes: &[u8]) -> io::Result<String> {
    if bytes.len() as u64 > MAX_FILE_BYTES {
        let limit = MAX_FILE_BYTES / 1024;
        return Err(io::Error::other(format!("it is larger than the limit of {limit} KiB")));
    }
    let numbered = Lines::new(bytes).zip(1..).map(|(line, number)| {
        line?
            .map(|line| line + "\n")
            .map_err(|bad| io::Error::other(format!("line {number}: {bad}")))
    });
    numbered.collect()
}

/// A path as someone typed it where no shell reads it: perhaps in quotes, or from `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim();
    let text = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(text);
    let in_home = text.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    in_home.unwrap_or_else(|| text.into())
}

/// Writes a new file, whole or not at all. It fails if the name is taken.
pub(crate) fn create(path: &Path, text: &str) -> io::Result<()> {
    draft_beside(path, text)?.persist_noclobber(path).map(drop).map_err(|failure| failure.error)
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
    draft.persist(&path).map(drop).map_err(|failure| failure.error)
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

/// Moves a file that can't be read out of the way, under a name that is free.
pub(crate) fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("kept-{number}")));
    let free = names.find(|name| !name.exists()).expect("the numbers never end");
    fs::rename(path, &free).map(|()| free)
}
