//! Reading small files, and writing files whole or not at all.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use connect4_engine::disk::{folder_of, sync_folder_of};
use connect4_formats::text::{MAX_TEXT_BYTES, TextError};
use connect4_formats::{ImportError, ImportHints, Imported, JsonFileError, read_game};
use tempfile::NamedTempFile;

use crate::leftovers::{DRAFT_PREFIX, DRAFT_SUFFIX};

/// More symbolic links in a row than this are taken for a loop, as Linux does.
const MOST_LINKS: usize = 40;

/// The one game or position in the file at `path`.
pub(crate) fn read_game_file(path: &Path, hints: &ImportHints) -> Result<Imported, ImportError> {
    let bytes = read_small(path).map_err(|error| ImportError::Text(unreadable(error)))?;
    read_game(&bytes, hints)
}

/// What `parse` makes of the file at `path`, or the default if there is no such file.
pub(crate) fn read_or_default<T: Default>(
    path: &Path,
    parse: fn(&[u8]) -> Result<T, JsonFileError>,
) -> Result<T, JsonFileError> {
    match read_small(path) {
        Ok(bytes) => parse(&bytes),
        Err(error) if is_missing(&error) => Ok(T::default()),
        Err(error) => Err(JsonFileError::Text(unreadable(error))),
    }
}

/// The same for a file that is about to be replaced, so a damaged or newer one is set aside.
/// One that the system will not give just now may be sound, and is an error.
pub(crate) fn read_to_replace<T: Default>(
    path: &Path,
    parse: fn(&[u8]) -> Result<T, JsonFileError>,
) -> io::Result<T> {
    match read_or_default(path, parse) {
        Ok(contents) => Ok(contents),
        Err(JsonFileError::Text(TextError::Unreadable(cause))) => Err(cause.into()),
        Err(_) => {
            set_aside(path)?;
            Ok(T::default())
        }
    }
}

/// Moves a file that can't be read out of the way, under a name that is free.
fn set_aside(path: &Path) -> io::Result<()> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("kept-{number}")));
    let free = names.find(|name| !name.exists()).expect("the numbers never end");
    rename(path, &free)
}

/// A plain file's bytes. Of one that is too large it reads just enough to show that.
pub(crate) fn read_small(path: &Path) -> io::Result<Vec<u8>> {
    require_plain(&fs::metadata(path)?)?;
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A pipe or a terminal could keep a reader waiting for ever, and is never to be replaced.
fn require_plain(metadata: &fs::Metadata) -> io::Result<()> {
    let refusal = || io::Error::new(ErrorKind::IsADirectory, "it is not a plain file");
    if metadata.is_file() { Ok(()) } else { Err(refusal()) }
}

fn unreadable(error: io::Error) -> TextError {
    TextError::Unreadable(error.into())
}

/// Whether `error` says only that there is no such file.
pub(crate) fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// Another copy of the game may have got there first.
pub(crate) fn allow_missing(result: io::Result<()>) -> io::Result<()> {
    match result {
        Err(error) if is_missing(&error) => Ok(()),
        result => result,
    }
}

/// The plain files in `folder` that have this `extension`, each with when it was last changed.
pub(crate) fn newest_first(folder: &Path, extension: &str) -> Vec<(SystemTime, PathBuf)> {
    let mut dated_paths = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        // Reading a pipe would never end.
        if path.extension().is_some_and(|found| found == extension)
            && path.is_file()
            && let Ok(modified) = entry.metadata().and_then(|it| it.modified())
        {
            dated_paths.push((modified, path));
        }
    }
    dated_paths.sort();
    dated_paths.reverse();
    dated_paths
}

/// Writes a new file, whole or not at all. It fails if the name is taken.
pub(crate) fn create(path: &Path, text: &str) -> io::Result<()> {
    let path = writable_target(path)?;
    draft_beside(&path, text.as_bytes())?.persist_noclobber(&path)?;
    sync_folder_of(&path)
}

/// Replaces a file so that a kill, a power cut or a full disk leaves the old one or the new
/// one, whole: the bytes are written beside it, synced, and renamed over it.
pub fn replace_file(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    let path = writable_target(path)?;
    let draft = draft_beside(&path, bytes.as_ref())?;
    if let Ok(old) = fs::metadata(&path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.persist(&path)?;
    sync_folder_of(&path)
}

/// Where `path` leads through any symbolic links, if a plain file may be written there.
/// A rename would go over a link, a pipe or a read-only file without asking.
pub fn writable_target(path: &Path) -> io::Result<PathBuf> {
    match fs::metadata(path) {
        Ok(metadata) => {
            require_plain(&metadata)?;
            if metadata.permissions().readonly() {
                return Err(io::Error::new(ErrorKind::ReadOnlyFilesystem, "it is read-only"));
            }
            File::options().write(true).open(path)?;
        }
        Err(error) if is_missing(&error) => {}
        Err(error) => return Err(error),
    }
    let mut target = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(link) = fs::read_link(&target) else { break };
        target = folder_of(&target).join(link);
    }
    Ok(target)
}

/// Moves a file, so that it stays moved after a power cut.
pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    fs::rename(from, to)?;
    sync_folder_of(to)?;
    sync_folder_of(from)
}

/// Makes `folder`, and any above it that are missing, so that they outlast a power cut.
pub(crate) fn create_folder(folder: &Path) -> io::Result<()> {
    let missing: Vec<&Path> = folder.ancestors().take_while(|it| !it.exists()).collect();
    fs::create_dir_all(folder)?;
    missing.into_iter().try_for_each(sync_folder_of)
}

/// Lets only its owner into `folder`, if it is there and its disk has permissions.
#[cfg(unix)]
pub(crate) fn make_private(folder: &Path) {
    use std::os::unix::fs::PermissionsExt;

    if folder.is_dir() {
        let _ = fs::set_permissions(folder, fs::Permissions::from_mode(0o700));
    }
}

/// Here, a user's own folders are private already.
#[cfg(not(unix))]
pub(crate) fn make_private(_: &Path) {}

fn draft_beside(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    // Made like any other file, so that it gets the user's usual permissions.
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT_PREFIX)
        .suffix(DRAFT_SUFFIX)
        .make_in(folder_of(path), |draft| File::create_new(draft))?;
    // The lock tells a draft that is in use from one that a kill left behind.
    let _ = draft.as_file().lock();
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}
