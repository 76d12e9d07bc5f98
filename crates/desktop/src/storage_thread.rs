//! The thread that reads and writes files, so that a slow disk never holds up a move.

use std::io;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use connect4_session::{Read, StorageFailure, StorageReport, Write};

use crate::game_store::GameStore;
use crate::own_files::OwnFiles;
use crate::{Folders, files, leftovers, link_store, progress_store, settings_store, spawn};

pub(crate) enum Request {
    Write(Write),
    Read(Read),
}

/// How long the end of the program waits for a disk that does not answer.
const LONGEST_LAST_WAIT: Duration = Duration::from_secs(10);

/// Carries out requests in order. Dropping it waits for those that are left.
pub(crate) struct StorageThread {
    // Fields are dropped in order, and the thread ends only once this one is gone.
    requests: Sender<Request>,
    _end: WaitOnDrop,
}

/// Waits until its sender has been dropped.
struct WaitOnDrop(Receiver<()>);

impl Drop for WaitOnDrop {
    fn drop(&mut self) {
        let _ = self.0.recv_timeout(LONGEST_LAST_WAIT);
    }
}

impl StorageThread {
    /// Without `folders`, only files that the player names are touched. `loaded_from` is
    /// the file that the first game came from.
    pub fn start(
        folders: Option<Folders>,
        loaded_from: Option<PathBuf>,
        report: impl Fn(StorageReport) + Send + 'static,
    ) -> io::Result<Self> {
        let (requests, queue) = mpsc::channel();
        let (running, end) = mpsc::channel();
        spawn(move || {
            let _running = running;
            let games = folders.as_ref().map(GameStore::new);
            let mut storage = Storage { folders, games, own_files: OwnFiles::default() };
            if let Some(path) = loaded_from {
                storage.own_files.note(&path);
            }
            storage.tidy_folders();
            for request in queue {
                report(match request {
                    Request::Write(write) => storage.write(write),
                    Request::Read(read) => storage.read(read),
                });
            }
        })?;
        Ok(Self { requests, _end: WaitOnDrop(end) })
    }

    pub fn send(&self, request: Request) {
        self.requests
            .send(request)
            .expect("the storage thread runs for as long as its sender lives");
    }
}

struct Storage {
    folders: Option<Folders>,
    games: Option<GameStore>,
    own_files: OwnFiles,
}

impl Storage {
    fn tidy_folders(&self) {
        if let Some(games) = &self.games {
            games.remove_leftovers();
        }
        if let Some(folders) = &self.folders {
            leftovers::remove_drafts(&folders.config);
            leftovers::remove_drafts(&folders.data);
            leftovers::remove_drafts(&link_store::folder(folders));
            // It holds the key, and may come from an earlier release or another machine.
            files::make_private(&link_store::folder(folders));
        }
    }

    fn write(&mut self, write: Write) -> StorageReport {
        match write {
            Write::Games(update) => StorageReport::GamesUpdated(match &mut self.games {
                Some(games) => games.update(update),
                None => Ok(()),
            }),
            Write::DeleteGame(id) => StorageReport::GameDeleted(
                self.store(|folders| &folders.data, |folders| GameStore::new(folders).delete(&id)),
            ),
            Write::Link(update) => StorageReport::LinkStored(
                self.store(|folders| &folders.data, |folders| link_store::update(folders, *update)),
            ),
            Write::Settings { before, after } => StorageReport::SettingsStored(self.store(
                |folders| &folders.config,
                |folders| settings_store::store_changes(folders, &before, &after),
            )),
            Write::Progress(change) => StorageReport::ProgressStored(self.store(
                |folders| &folders.data,
                |folders| progress_store::store_change(folders, &change),
            )),
            Write::File { path, record, replaces } => {
                let saved = self.own_files.save(&path, &record, replaces);
                StorageReport::FileSaved(path, saved)
            }
        }
    }

    /// Runs `write` if there are folders. `place` picks the one that a failure names.
    fn store(
        &self,
        place: fn(&Folders) -> &PathBuf,
        write: impl FnOnce(&Folders) -> io::Result<()>,
    ) -> Result<(), StorageFailure> {
        let Some(folders) = &self.folders else { return Ok(()) };
        write(folders)
            .map_err(|error| StorageFailure { place: place(folders).clone(), cause: error.into() })
    }

    fn read(&mut self, read: Read) -> StorageReport {
        match read {
            Read::Games(count) => StorageReport::GamesListed(match &self.games {
                Some(games) => games.list(count),
                None => Vec::new(),
            }),
            Read::Bookmarks(count) => StorageReport::BookmarksListed(match &self.folders {
                Some(folders) => link_store::list(folders, count),
                None => Vec::new(),
            }),
            Read::Pasted(..) => unreachable!("the host reads a paste itself"),
            Read::File(path, hints) => {
                let loaded = self.own_files.load(&path, &hints);
                StorageReport::FileLoaded(path, loaded.map(Box::new))
            }
        }
    }
}
