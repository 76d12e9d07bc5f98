//! A session whose files are in a browser.

use std::path::PathBuf;

use connect4_rules::Game;
use connect4_session::formats::{
    ImportError, JsonFileError, Record, read_bookmark, read_game, read_progress, read_settings,
    write_bookmark, write_changed_settings, write_progress, write_record,
};
use connect4_session::text::TextError;
use connect4_session::view::KeyBinding;
use connect4_session::words::page as text;
use connect4_session::{
    Command, FileCommand, FrontEnd, LinkCommand, Problem, Progress, Read, Servers, Session,
    Settings, Setup, StorageReport, Write,
};
use data_encoding::{BASE64, DecodeError};

use crate::protocol::{Errand, GamesErrand, Input, Start, StoredFile, StoredText};
use crate::stored::{read_checkpoint, read_stored_game, write_checkpoint};

/// No file system has longer names.
const LONGEST_FILE_NAME: usize = 255;

pub(crate) struct Visit {
    pub session: Session,
    pub token: String,
    /// How many drops the player had seen at the last input, if the page has said.
    pub drops_drawn: Option<usize>,
    /// What the browser has stored.
    stored_settings: Result<Settings, JsonFileError>,
    stored_progress: Result<Progress, JsonFileError>,
}

impl Visit {
    pub fn start(start: Start, seed: u64, servers: Servers) -> Self {
        let stored_settings = settings_in(start.settings);
        let mut setup = Setup { seed, servers, stores_games: true, ..Setup::default() };
        setup.presentation.front_end = FrontEnd::Page;
        match stored_settings.clone() {
            Ok(settings) => setup.settings = settings,
            Err(error) => {
                setup.problems.push(Problem::SettingsUnreadable(text::BROWSER.into(), error));
            }
        }
        let stored_progress = progress_in(start.progress);
        match stored_progress.clone() {
            Ok(progress) => setup.progress = progress,
            Err(error) => {
                setup.problems.push(Problem::ProgressUnreadable(text::BROWSER.into(), error));
            }
        }
        let rules = setup.settings.board.rules().expect("the settings were checked");
        setup.first_game = Record::new(Game::new(rules));
        setup.first_game.reseat(&setup.settings);
        let mut unfinished = start.unfinished.into_iter().filter_map(read_stored_game);
        setup.offer = unfinished.find(|stored| !stored.record.is_over());

        let session = match start.checkpoint.as_deref().and_then(read_checkpoint) {
            Some(checkpoint) => Session::resume(setup, checkpoint),
            None => Session::new(setup),
        };
        let mut visit = Self {
            session,
            token: start.token.unwrap_or_default(),
            drops_drawn: None,
            stored_settings,
            stored_progress,
        };
        visit.apply(FileCommand::OpenLink(start.query).into());
        visit
    }

    pub fn take_input(&mut self, input: Input) -> Result<(), DecodeError> {
        match input {
            Input::Command(command) => self.apply(command),
            Input::Key { key, is_repeat } => {
                if let Some(binding) = KeyBinding::find(&self.session.keys(), key)
                    && (binding.repeats || !is_repeat)
                {
                    self.apply(binding.command.clone());
                }
            }
            Input::Refresh => self.apply(LinkCommand::LookAgain.into()),
            Input::Paste(contents) => {
                // A paste that is too long was cut, perhaps within a character.
                let text = String::from_utf8_lossy(&BASE64.decode(contents.as_bytes())?).into();
                self.apply(FileCommand::Paste(text).into());
            }
            Input::Open { name, contents } => {
                let bytes = contents.map(|it| BASE64.decode(it.as_bytes())).transpose()?;
                self.load(name.chars().take(LONGEST_FILE_NAME).collect::<String>().into(), bytes);
            }
        }
        Ok(())
    }

    pub fn note_stored_settings(&mut self, text: Option<String>) {
        self.stored_settings = settings_in(text);
    }

    pub fn note_stored_progress(&mut self, text: Option<String>) {
        self.stored_progress = progress_in(text);
        if let Ok(progress) = &self.stored_progress {
            self.session.replace_progress(progress.clone());
        }
    }

    pub fn note_listed_games(&mut self, games: Vec<StoredText>) {
        let games = games.into_iter().filter_map(read_stored_game).collect();
        self.session.report(StorageReport::GamesListed(games));
    }

    pub fn note_bookmarks(&mut self, texts: &[String]) {
        let bookmarks = texts.iter().filter_map(|text| read_bookmark(text.as_bytes()));
        self.session.report(StorageReport::BookmarksListed(bookmarks.collect()));
    }

    pub fn checkpoint(&self) -> String {
        write_checkpoint(&self.session.checkpoint())
    }

    /// Does what the session wants stored or fetched, and returns what is left for the browser.
    pub fn take_errands(&mut self) -> Vec<Errand> {
        let mut errands = Vec::new();
        for write in self.session.take_writes() {
            let (errand, report) = self.errand_for(write);
            errands.push(errand);
            self.session.report(report);
        }
        for read in self.session.take_reads() {
            match read {
                Read::Games(count) => errands.push(Errand::ListGames(count)),
                Read::Bookmarks(count) => errands.push(Errand::ListBookmarks(count)),
                Read::File(path, _) => {
                    self.session.report(StorageReport::FileLoaded(path, Err(unreadable_file())));
                }
            }
        }
        errands
    }

    /// Loads the file that the player chose. No path is ever opened.
    fn load(&mut self, name: PathBuf, bytes: Option<Vec<u8>>) {
        self.apply(FileCommand::Load(name).into());
        if let Some(Read::File(name, hints)) = self.session.take_reads().pop() {
            let loaded = match bytes {
                Some(bytes) => read_game(&bytes, &hints).map(Box::new),
                None => Err(unreadable_file()),
            };
            self.session.report(StorageReport::FileLoaded(name, loaded));
        }
    }

    fn apply(&mut self, command: Command) {
        // The view says why a command was refused.
        let _ = match self.drops_drawn {
            Some(drops) => self.session.apply_as_seen(command, drops),
            None => self.session.apply(command),
        };
    }

    /// The report is always of success, since the page keeps what the browser refuses.
    fn errand_for(&mut self, write: Write) -> (Errand, StorageReport) {
        match write {
            Write::Games(update) => {
                let games = GamesErrand {
                    for_history: update.for_history.iter().map(write_record).collect(),
                    in_progress: update.in_progress.as_ref().map(write_record),
                    ended_offer: update.ended_offer,
                };
                (Errand::StoreGames(games), StorageReport::GamesUpdated(Ok(())))
            }
            Write::Link(update) => {
                let errand = Errand::StoreLink {
                    id: update.id.to_string(),
                    for_history: update.for_history.map(|(round, it)| (round, write_record(&it))),
                    bookmark: update.bookmark.as_ref().map(write_bookmark),
                };
                (errand, StorageReport::LinkStored(Ok(())))
            }
            Write::Settings { before, after } => {
                let keeps_old = self.stored_settings.is_err();
                let stored = self.stored_settings.clone().unwrap_or_default();
                let text = write_changed_settings(&stored, &before, &after);
                self.stored_settings = read_settings(text.as_bytes());
                let errand = Errand::StoreFile { name: StoredFile::Settings, text, keeps_old };
                (errand, StorageReport::SettingsStored(Ok(())))
            }
            Write::Progress(change) => {
                let keeps_old = self.stored_progress.is_err();
                let mut progress = self.stored_progress.clone().unwrap_or_default();
                progress.apply(&change);
                let text = write_progress(&progress);
                self.stored_progress = Ok(progress);
                let errand = Errand::StoreFile { name: StoredFile::Progress, text, keeps_old };
                (errand, StorageReport::ProgressStored(Ok(())))
            }
            Write::File { path, record, .. } => {
                let name = path.to_string_lossy().into_owned();
                let download = Errand::Download { name, text: write_record(&record) };
                (download, StorageReport::FileSaved(path, Ok(())))
            }
        }
    }
}

fn settings_in(text: Option<String>) -> Result<Settings, JsonFileError> {
    match text {
        Some(text) => read_settings(text.as_bytes()),
        None => Ok(Settings::default()),
    }
}

fn progress_in(text: Option<String>) -> Result<Progress, JsonFileError> {
    match text {
        Some(text) => read_progress(text.as_bytes()),
        None => Ok(Progress::default()),
    }
}

fn unreadable_file() -> ImportError {
    ImportError::Text(TextError::Unreadable(text::FILE_UNREADABLE.to_owned()))
}
