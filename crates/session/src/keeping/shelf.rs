//! The folders of games that are kept without being asked for.
//!
//! Each running copy writes only files that bear its own name, so two copies never
//! touch each other's. A copy holds a lock beside its game in progress; a game
//! whose lock is free was left behind, and can be offered again.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use connect4_rules::Rules;

use super::{Imported, Record, read_game_file};
use crate::{Dice, Folders, files, words};

const EXTENSION: &str = "c4";

/// A game on the shelf.
#[derive(Clone, Debug)]
pub struct StoredGame {
    /// Its file.
    pub path: PathBuf,
    /// What the file holds.
    pub record: Record,
    saved: SystemTime,
}

impl StoredGame {
    /// How long ago it was saved, in words.
    pub fn age(&self) -> String {
        match self.saved.elapsed().unwrap_or_default().as_secs() {
            0..60 => "just now".to_owned(),
            seconds @ ..3600 => words::count(seconds as usize / 60, "minute") + " ago",
            seconds @ ..86_400 => words::count(seconds as usize / 3600, "hour") + " ago",
            seconds => words::count(seconds as usize / 86_400, "day") + " ago",
        }
    }
}

/// One running copy's use of the folders.
pub(crate) struct Shelf {
    unfinished: PathBuf,
    history: PathBuf,
    owner: String,
    lock: Option<File>,
}

impl Shelf {
    pub fn new(folders: &Folders) -> Self {
        let (unfinished, history) = (folders.data.join("unfinished"), folders.data.join("history"));
        Self { unfinished, history, owner: unique_name(), lock: None }
    }

    /// The games in progress that no running copy has, the newest first.
    pub fn left_behind(&self) -> impl Iterator<Item = StoredGame> {
        let is_free = |path: &Path| {
            File::open(path.with_extension("lock")).ok().is_none_or(|lock| lock.try_lock().is_ok())
        };
        newest_first(&self.unfinished).filter(move |game| is_free(&game.path))
    }

    /// The history, the newest first. Each file is read only when its turn comes.
    pub fn history(&self) -> impl Iterator<Item = StoredGame> {
        newest_first(&self.history)
    }

    /// Keeps this copy's game in progress, or notes that it has none.
    pub fn set_current(&mut self, record: Option<&Record>) -> io::Result<()> {
        let path = self.own_file(EXTENSION);
        let Some(record) = record else { return allow_missing(fs::remove_file(path)) };
        fs::create_dir_all(&self.unfinished)?;
        if self.lock.is_none() {
            let lock = File::create(self.own_file("lock"))?;
            // Where files can't be locked, the game may be offered to another copy too.
            let _ = lock.lock();
            self.lock = Some(lock);
        }
        files::replace(&path, &record.to_string())
    }

    pub fn add_to_history(&mut self, record: &Record) -> io::Result<()> {
        let added =
            self.new_history_file().and_then(|path| files::create(&path, &record.to_string()));
        if added.is_err() {
            // The autosave is now the only copy, so later games get another file.
            let _ = self.set_current(Some(record));
            self.lock = None;
            self.owner = unique_name();
        }
        added
    }

    /// Takes a game that was left behind off offer, into the history if it is to be `kept`.
    pub fn retire(&self, path: &Path, kept: bool) -> io::Result<()> {
        allow_missing(if kept {
            fs::rename(path, self.new_history_file()?)
        } else {
            fs::remove_file(path)
        })?;
        allow_missing(fs::remove_file(path.with_extension("lock")))
    }

    fn own_file(&self, extension: &str) -> PathBuf {
        self.unfinished.join(&self.owner).with_extension(extension)
    }

    fn new_history_file(&self) -> io::Result<PathBuf> {
        fs::create_dir_all(&self.history)?;
        Ok(self.history.join(unique_name()).with_extension(EXTENSION))
    }
}

impl Drop for Shelf {
    fn drop(&mut self) {
        if self.lock.take().is_some() {
            // One that stays is free, and so does no harm.
            let _ = fs::remove_file(self.own_file("lock"));
        }
    }
}

fn unique_name() -> String {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    format!("{}-{:012x}", now.as_millis(), Dice::new(None).seed() >> 16)
}

/// Another copy may have got there first.
fn allow_missing(result: io::Result<()>) -> io::Result<()> {
    result.or_else(|error| {
        if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) {
            Ok(())
        } else {
            Err(error)
        }
    })
}

/// The games in `folder`. A file that can't be read is passed over, and left as it is.
fn newest_first(folder: &Path) -> impl Iterator<Item = StoredGame> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let games = entries
        .filter(|entry| entry.path().extension().is_some_and(|extension| extension == EXTENSION));
    let mut files: Vec<_> = games
        .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
        .collect();
    files.sort();
    files.into_iter().rev().filter_map(|(saved, path)| {
        match read_game_file(&path, Rules::default().into(), ['x', 'o']) {
            Ok(Imported::Saved(record)) => Some(StoredGame { path, record, saved }),
            _ => None,
        }
    })
}
