//! The folders of games that are kept without being asked for.
//!
//! Each running copy writes only files that bear its own name, so two copies never
//! touch each other's. A copy holds a lock beside its autosave; a game whose lock is
//! free was left behind, and can be offered again.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use chrono::{DateTime, Datelike, Local, Timelike};
use connect4_formats::{ImportHints, Record, write_record};
use connect4_session::{
    EndedOffer, GamesUpdate, LocalTime, StorageFailure, StoredGame, UpdateFailure,
};

use crate::files::allow_missing;
use crate::{Folders, files, leftovers, random_seed};

pub(crate) const EXTENSION: &str = "c4";

pub(crate) fn history_folder(folders: &Folders) -> PathBuf {
    folders.data.join("history")
}

/// One running copy's use of the folders.
pub(crate) struct GameStore {
    folder: PathBuf,
    unfinished: PathBuf,
    history: PathBuf,
    autosave: Option<Autosave>,
    /// Games for the history that could be written nowhere. Each update tries them again.
    unstored: Vec<Record>,
    /// Games that have yet to be taken out of the history.
    replaced: Vec<Record>,
}

/// This copy's file for its game in progress. Dropping it frees the file, and leaves it there.
struct Autosave {
    path: PathBuf,
    /// The game in the file, if there is one, as the history would hold it.
    record: Option<Record>,
    _lock: File,
}

impl Autosave {
    fn claim(folder: &Path) -> io::Result<Self> {
        let path = new_file_in(folder)?;
        let lock = File::create(lock_of(&path))?;
        // Where files can't be locked, the game may be offered to another copy too.
        let _ = lock.lock();
        Ok(Self { path, record: None, _lock: lock })
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        // A lock file that stays is free, and so does no harm.
        let _ = fs::remove_file(lock_of(&self.path));
    }
}

impl GameStore {
    pub fn new(folders: &Folders) -> Self {
        Self {
            folder: folders.data.clone(),
            unfinished: folders.data.join("unfinished"),
            history: history_folder(folders),
            autosave: None,
            unstored: Vec::new(),
            replaced: Vec::new(),
        }
    }

    /// Removes what killed copies left beside the games.
    pub fn remove_leftovers(&self) {
        leftovers::remove_drafts(&self.unfinished);
        leftovers::remove_drafts(&self.history);
        leftovers::remove_locks(&self.unfinished);
    }

    /// The newest unfinished game that no running copy has.
    pub fn offer(&self) -> Option<StoredGame> {
        self.left_behind().find(|game| !game.record.is_over())
    }

    /// Up to `count` games: those left behind and then the history, each the newest first.
    pub fn list(&self, count: usize) -> Vec<StoredGame> {
        self.left_behind().chain(newest_first(&self.history)).take(count).collect()
    }

    /// Does as much of `update` as it can.
    pub fn update(&mut self, update: GamesUpdate) -> Result<(), UpdateFailure> {
        let mut results = Vec::new();
        for record in std::mem::take(&mut self.unstored) {
            results.push(self.add_to_history(record));
        }
        for record in update.for_history {
            let unstored_before = self.unstored.len();
            results.push(self.add_to_history(record));
            if self.unstored.len() > unstored_before {
                // The autosave is all that there is of that game, though it may lack some moves.
                self.autosave = None;
            }
        }

        let autosaved = self.set_autosave(update.in_progress);
        let lacks_game_in_progress = autosaved.is_err();
        results.push(autosaved);
        // A game's old version goes only once its new one is stored.
        self.replaced.extend(update.from_history);
        if !lacks_game_in_progress && self.unstored.is_empty() {
            for record in std::mem::take(&mut self.replaced) {
                results.push(self.remove_from_history(&record));
            }
        }
        match update.ended_offer {
            Some(EndedOffer::TakenUp(id)) if !lacks_game_in_progress => {
                results.push(self.remove_left_behind(&id))
            }
            Some(EndedOffer::PassedOver(id)) => results.push(self.move_to_history(&id)),
            Some(EndedOffer::TakenUp(_)) | None => {}
        }

        let Some(error) = results.into_iter().find_map(Result::err) else { return Ok(()) };
        Err(UpdateFailure {
            failure: StorageFailure { place: self.folder.clone(), cause: error.into() },
            lacks_game_in_progress,
            lacks_earlier_game: !self.unstored.is_empty(),
        })
    }

    /// Deletes the listed game with this `id`.
    pub fn delete(&self, id: &str) -> io::Result<()> {
        allow_missing(fs::remove_file(self.history.join(id)))?;
        self.remove_left_behind(id)
    }

    /// If the history can't take the game, it stays among the unfinished ones.
    fn add_to_history(&mut self, record: Record) -> io::Result<()> {
        let Err(error) = create_in(&self.history, &record) else { return Ok(()) };
        if self.autosave.as_ref().is_some_and(|autosave| autosave.record.as_ref() == Some(&record))
        {
            // It is left behind as it is, which works on a full disk too.
            self.autosave = None;
        } else if create_in(&self.unfinished, &record).is_err() {
            self.unstored.push(record);
        }
        Err(error)
    }

    /// Removes the newest copy of `record`, from wherever the history's games may have gone.
    fn remove_from_history(&self, record: &Record) -> io::Result<()> {
        // A file does not hold all of a record: a bot is read back as a person.
        let text = write_record(record);
        let is_same = |game: &StoredGame| write_record(&game.record) == text;
        if let Some(game) = newest_first(&self.history).find(is_same) {
            allow_missing(fs::remove_file(self.history.join(game.id)))?;
        } else if let Some(game) = self.left_behind().find(is_same) {
            self.remove_left_behind(&game.id)?;
        }
        Ok(())
    }

    fn set_autosave(&mut self, record: Option<Record>) -> io::Result<()> {
        let Some(record) = record else {
            if let Some(autosave) = &self.autosave {
                allow_missing(fs::remove_file(&autosave.path))?;
            }
            self.autosave = None;
            return Ok(());
        };
        let autosave = match &mut self.autosave {
            Some(autosave) => autosave,
            none => none.insert(Autosave::claim(&self.unfinished)?),
        };
        files::replace_file(&autosave.path, write_record(&record))?;
        autosave.record = Some(record.without_tally());
        Ok(())
    }

    fn remove_left_behind(&self, id: &str) -> io::Result<()> {
        let path = self.unfinished.join(id);
        allow_missing(fs::remove_file(&path))?;
        allow_missing(fs::remove_file(lock_of(&path)))
    }

    fn move_to_history(&self, id: &str) -> io::Result<()> {
        let path = self.unfinished.join(id);
        allow_missing(files::rename(&path, &new_file_in(&self.history)?))?;
        allow_missing(fs::remove_file(lock_of(&path)))
    }

    fn left_behind(&self) -> impl Iterator<Item = StoredGame> {
        newest_first(&self.unfinished).filter(|game| {
            let lock = File::open(lock_of(&self.unfinished.join(&game.id)));
            lock.ok().is_none_or(|lock| lock.try_lock().is_ok())
        })
    }
}

fn lock_of(game: &Path) -> PathBuf {
    game.with_extension(leftovers::LOCK_EXTENSION)
}

/// A name in `folder` that no other copy will choose. The folder is made if it is missing.
fn new_file_in(folder: &Path) -> io::Result<PathBuf> {
    files::create_folder(folder)?;
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    Ok(folder.join(format!("{}-{:012x}.{EXTENSION}", now.as_millis(), random_seed() >> 16)))
}

fn create_in(folder: &Path, record: &Record) -> io::Result<()> {
    files::create(&new_file_in(folder)?, &write_record(record))
}

/// The games in `folder`, each read only when its turn comes. A file that can't be read
/// is passed over, and left as it is.
fn newest_first(folder: &Path) -> impl Iterator<Item = StoredGame> + use<> {
    let paths = files::newest_first(folder, EXTENSION).into_iter();
    paths.filter_map(|(modified, path)| read_stored(&path, modified))
}

fn read_stored(path: &Path, modified: SystemTime) -> Option<StoredGame> {
    let record = files::read_game_file(path, &ImportHints::default()).ok()?.into_saved()?;
    let id = path.file_name()?.to_string_lossy().into_owned();
    Some(StoredGame { id, record, time: local_time(modified).unwrap_or_default() })
}

/// `None` if a file's time is out of all reason.
fn local_time(time: SystemTime) -> Option<LocalTime> {
    let seconds = time.duration_since(SystemTime::UNIX_EPOCH).ok()?.as_secs();
    let time = DateTime::from_timestamp(seconds.try_into().ok()?, 0)?.with_timezone(&Local);
    let (_, year) = time.year_ce();
    Some(LocalTime {
        year,
        month: time.month(),
        day: time.day(),
        hour: time.hour(),
        minute: time.minute(),
    })
}
