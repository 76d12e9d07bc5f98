//! The folder that holds the games: making it, checking it, and keeping a second server out.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use connect4_engine::disk::sync_folder_of;
use thiserror::Error;

const DATABASE: &str = "games.db";
/// SQLite's write-ahead log, which has the latest changes.
const LOG: &str = "games.db-wal";
/// SQLite makes this again from the log.
const LOG_INDEX: &str = "games.db-shm";
const LOCK: &str = "lock";
/// An SQLite database that uses such a log has a 2 in this byte.
const JOURNAL_MODE_OFFSET: usize = 18;

/// Why a folder can't hold the games.
#[derive(Debug, Error)]
pub enum OpenError {
    /// Another server has it.
    #[error("another server keeps its games in {0}; stop it, or name another folder with --data")]
    InUse(PathBuf),
    /// Its database has this version.
    #[error("the games in {0} are version {1}, from a newer Connect 4; update to open them")]
    Newer(PathBuf, usize),
    /// It has the log of a database that is no longer there.
    #[error(
        "{LOG} in {0} holds the latest games, but the {DATABASE} that it belongs to is missing, \
         emptied or replaced; put that file back, or move {LOG} away to start without those games"
    )]
    LogWithoutDatabase(PathBuf),
    /// Its database has been used, and now has nothing in it.
    #[error("{DATABASE} in {0} has been emptied; restore a backup, or delete it to start afresh")]
    Emptied(PathBuf),
    /// SQLite said this of its database.
    #[error(
        "the games in {0} are damaged: {1}; restore a backup, or name another folder with --data"
    )]
    Damaged(PathBuf, String),
    /// The system or SQLite said this.
    #[error("games can't be kept in {0}: {1}; name another folder with --data")]
    Unusable(PathBuf, String),
}

/// A folder that no other server can use until this is dropped.
#[derive(Debug)]
pub(super) struct Folder {
    path: PathBuf,
    _lock: File,
}

impl Folder {
    /// Takes the folder at `path`. It is made if it is missing, and so is an empty database.
    pub fn open(path: &Path) -> Result<Self, OpenError> {
        let unusable = |error: io::Error| OpenError::Unusable(path.into(), error.to_string());
        // SQLite would take a relative path that starts with `file:` for a URI.
        let absolute = std::path::absolute(path).map_err(unusable)?;
        if has_log_without_database(&absolute).map_err(unusable)? {
            return Err(OpenError::LogWithoutDatabase(path.into()));
        }
        let was_used = absolute.join(LOCK).exists();
        create_private_folder(&absolute).map_err(unusable)?;
        let lock = File::create(absolute.join(LOCK)).map_err(unusable)?;
        // Where files can't be locked, nothing stops a second server.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(OpenError::InUse(path.into()));
        }
        let folder = Self { path: absolute, _lock: lock };
        if was_used && fs::metadata(folder.database()).is_ok_and(|file| file.len() == 0) {
            return Err(OpenError::Emptied(path.into()));
        }
        create_private_file(&folder.database()).map_err(unusable)?;
        Ok(folder)
    }

    pub fn database(&self) -> PathBuf {
        self.path.join(DATABASE)
    }

    /// Whether a server has stopped without copying its log into the database.
    pub fn has_log(&self) -> bool {
        file_length(&self.path.join(LOG)) > 0
    }

    /// Has the disk store the names of the files, so that a power cut loses none that is new.
    pub fn sync(&self) {
        // The next commit reports a disk that fails.
        let _ = sync_folder_of(&self.database());
    }

    /// Whether the log has grown to half of what is free on its disk. Its pages must be copied
    /// into the database before it can be emptied, and that may take as much room again.
    pub fn is_log_crowding_disk(&self) -> bool {
        let free_bytes = fs4::available_space(&self.path);
        free_bytes.is_ok_and(|free| file_length(&self.path.join(LOG)) > free / 2)
    }

    /// No connection may be using the index. If it stays, only its room is lost.
    pub fn remove_log_index(&self) {
        let _ = fs::remove_file(self.path.join(LOG_INDEX));
    }
}

/// It is 0 for a file that is missing.
pub(super) fn file_length(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |metadata| metadata.len())
}

/// SQLite would delete such a log, or apply it to a backup that it does not belong to.
fn has_log_without_database(folder: &Path) -> io::Result<bool> {
    if file_length(&folder.join(LOG)) == 0 {
        return Ok(false);
    }
    let mut header = [0; JOURNAL_MODE_OFFSET + 1];
    match File::open(folder.join(DATABASE)).and_then(|mut file| file.read_exact(&mut header)) {
        Ok(()) => Ok(header[JOURNAL_MODE_OFFSET] != 2),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::UnexpectedEof) => {
            Ok(true)
        }
        Err(error) => Err(error),
    }
}

/// Anyone who can read the database has the link to every game.
fn create_private_folder(path: &Path) -> io::Result<()> {
    let missing_folders = path.ancestors().take_while(|folder| !folder.exists()).count();
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)?;
    path.ancestors().take(missing_folders).try_for_each(sync_folder_of)?;
    // This fails in a folder of another user's, whose mode is that user's choice.
    #[cfg(unix)]
    let _ = close_to_others(path);
    Ok(())
}

/// Makes a folder private if everyone may look into it, unless it also holds other people's files.
#[cfg(unix)]
fn close_to_others(folder: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;

    let is_servers = |entry: fs::DirEntry| {
        entry.file_name().to_str().is_some_and(|name| name == LOCK || name.starts_with(DATABASE))
    };
    // A folder such as /tmp is shared on purpose, even while it is empty.
    let is_shown_to_everyone = fs::metadata(folder)?.permissions().mode() & 0o007 == 0o005;
    if is_shown_to_everyone && fs::read_dir(folder)?.flatten().all(is_servers) {
        fs::set_permissions(folder, fs::Permissions::from_mode(0o700))?;
    }
    Ok(())
}

/// SQLite gives its log the same permissions. A file that exists is left as it is.
fn create_private_file(path: &Path) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(path).map(drop)
}
