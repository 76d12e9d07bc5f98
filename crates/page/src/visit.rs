//! A session whose files are in a browser.

use std::path::PathBuf;
use std::time::Duration;

use connect4_rules::Game;
use connect4_session::formats::{
    ImportError, JsonFileError, Record, read_bookmark, read_game, read_progress, read_settings,
    write_bookmark, write_changed_settings, write_progress, write_record,
};
use connect4_session::text::TextError;
use connect4_session::view::KeyBinding;
use connect4_session::words::page as text;
use connect4_session::{
    Command, FileCommand, FrontEnd, LinkCommand, Problem, Progress, ProgressChange, Read, Servers,
    Session, Settings, Setup, StorageReport, StoredBookmark, Write,
};
use data_encoding::{BASE64, DecodeError};

use crate::backup;
use crate::protocol::{Errand, GamesErrand, Input, Profile, Start, StoredFile, StoredText};
use crate::stored::{read_checkpoint, read_saved_game, read_stored_game, write_checkpoint};

/// No file system has longer names.
const LONGEST_FILE_NAME: usize = 255;

pub(crate) struct Visit {
    pub session: Session,
    /// The secret for the game by link that is on the board, or was last.
    pub token: String,
    own_token: String,
    /// Whether the page has been asked for its seat in the game by link that is on the board.
    has_asked_for_seat: bool,
    /// Those that follow from an input, and not from the session's writes and reads.
    errands: Vec<Errand>,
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
        let own_token = start.token.unwrap_or_default();
        let mut visit = Self {
            session,
            token: own_token.clone(),
            own_token,
            has_asked_for_seat: false,
            errands: Vec::new(),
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
            Input::Seat { id, token } => {
                let is_on_board = self.session.found_link().is_some_and(|it| it.id.as_str() == id);
                if is_on_board && token != self.token {
                    self.token = token;
                    self.session.open_link_again();
                }
            }
            Input::Paste(contents) => {
                // A paste that is too long was cut, perhaps within a character.
                let text = String::from_utf8_lossy(&BASE64.decode(contents.as_bytes())?).into();
                self.apply(FileCommand::Paste(text).into());
            }
            Input::Open { name, contents } => {
                let bytes = contents.map(|it| BASE64.decode(it.as_bytes())).transpose()?;
                self.load(&name, bytes.ok_or_else(|| text::FILE_UNREADABLE.to_owned()));
            }
            Input::LoadBackup { name, here, backup } => self.load_backup(&name, *here, &backup),
            Input::BadBackup { name, fault } => self.load(&name, Err(text::backup_fault(fault))),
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

    pub fn note_taken_back(&mut self, game: &str) {
        if let Some(record) = read_saved_game(game) {
            self.session.note_taken_back(&record);
        }
    }

    pub fn note_listed_games(&mut self, games: Vec<StoredText>) {
        let games = games.into_iter().filter_map(read_stored_game).collect();
        self.session.report(StorageReport::GamesListed(games));
    }

    pub fn note_bookmarks(&mut self, bookmarks: &[StoredText]) {
        let bookmarks = bookmarks.iter().map(|stored| StoredBookmark {
            bookmark: read_bookmark(stored.text.as_bytes()),
            age: Duration::from_mins(stored.age_minutes.into()),
        });
        self.session.report(StorageReport::BookmarksListed(bookmarks.collect()));
    }

    pub fn checkpoint(&self) -> String {
        write_checkpoint(&self.session.checkpoint())
    }

    /// Does what the session wants stored or fetched, and returns what is left for the browser.
    pub fn take_errands(&mut self) -> Vec<Errand> {
        let mut errands = std::mem::take(&mut self.errands);
        for write in self.session.take_writes() {
            errands.extend(source_of(&write));
            let (errand, report) = self.errand_for(write);
            errands.push(errand);
            self.session.report(report);
        }
        for read in self.session.take_reads() {
            match read {
                Read::Games(count) => errands.push(Errand::ListGames(count)),
                Read::Bookmarks(count) => errands.push(Errand::ListBookmarks(count)),
                Read::File(path, _) => {
                    let error = unreadable_file(text::FILE_UNREADABLE.to_owned());
                    self.session.report(StorageReport::FileLoaded(path, Err(error)));
                }
            }
        }
        if let Some(link) = self.session.found_link()
            && !std::mem::replace(&mut self.has_asked_for_seat, true)
        {
            errands.push(Errand::FindSeat(link.id.to_string()));
        }
        errands
    }

    /// Loads the file that the player chose, or says why there is none. No path is ever opened.
    fn load(&mut self, name: &str, bytes: Result<Vec<u8>, String>) {
        let name: PathBuf = name.chars().take(LONGEST_FILE_NAME).collect::<String>().into();
        self.apply(FileCommand::Load(name).into());
        if let Some(Read::File(name, hints)) = self.session.take_reads().pop() {
            let bytes = bytes.map_err(unreadable_file);
            let loaded = bytes.and_then(|bytes| read_game(&bytes, &hints).map(Box::new));
            self.session.report(StorageReport::FileLoaded(name, loaded));
        }
    }

    fn load_backup(&mut self, name: &str, mut here: Profile, backup: &Profile) {
        let unreadable = backup::take_unreadable(&mut here);
        match backup::merge(&here, backup) {
            Ok(profile) => {
                let record = self.session.checkpoint().record;
                let has_tally = record != record.without_tally();
                let keeps_game = has_tally || !record.game.moves().is_empty();
                self.errands.push(Errand::StoreBackup { profile, unreadable, keeps_game });
            }
            Err(cause) => self.load(name, Err(cause)),
        }
    }

    fn apply(&mut self, command: Command) {
        let link_before = self.session.wanted_link().cloned();
        // The view says why a command was refused.
        let _ = match self.drops_drawn {
            Some(drops) => self.session.apply_as_seen(command, drops),
            None => self.session.apply(command),
        };
        // A new game is opened by the server's reply, and keeps the token that it was made with.
        if self.session.wanted_link() != link_before.as_ref() {
            self.token.clone_from(&self.own_token);
            self.has_asked_for_seat = false;
        }
    }

    /// The report is always of success, since the page keeps what the browser refuses.
    fn errand_for(&mut self, write: Write) -> (Errand, StorageReport) {
        match write {
            Write::Games(update) => {
                let games = GamesErrand {
                    for_history: update.for_history.iter().map(write_record).collect(),
                    from_history: update.from_history.iter().map(write_record).collect(),
                    in_progress: update.in_progress.as_ref().map(write_record),
                    ended_offer: update.ended_offer,
                };
                (Errand::StoreGames(games), StorageReport::GamesUpdated(Ok(())))
            }
            Write::Link(update) => {
                let is_on_board = self.session.wanted_link() == Some(&update.link);
                let errand = Errand::StoreLink {
                    id: update.link.id.to_string(),
                    token: is_on_board.then(|| self.token.clone()),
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

fn unreadable_file(cause: String) -> ImportError {
    ImportError::Text(TextError::Unreadable(cause))
}

/// A round by link is its own source, since two browsers that share its seat both count it.
fn source_of(write: &Write) -> Option<Errand> {
    let Write::Progress(change @ ProgressChange::Result { link_round: Some(round), .. }) = write
    else {
        return None;
    };
    let mut alone = Progress::default();
    alone.apply(change);
    Some(Errand::StoreSource(format!("link-{round}"), write_progress(&alone)))
}
