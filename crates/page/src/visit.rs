//! A session whose files are in a browser.

use std::path::PathBuf;
use std::time::Duration;

use connect4_formats::{
    JsonFileError, Progress, ProgressChange, Record, Settings, read_bookmark, read_progress,
    read_settings, write_bookmark, write_changed_settings, write_progress, write_record,
};
use connect4_online::GameLink;
use connect4_rules::Game;
use connect4_session::{
    Activity, BrowserFileError, Command, FileCommand, LinkCommand, Problem, Read, Session, Setup,
    StorageReport, StoredBookmark, Write,
};
use connect4_view::{Addresses, Capabilities, KeyBinding, Presentation, key_bindings};
use connect4_words::Catalogue;
use data_encoding::{BASE64, DecodeError};

use crate::protocol::{BrowserTask, GamesTask, Input, Profile, Start, StoredFile, StoredText};
use crate::stored::{StoredTexts, read_saved_game};
use crate::{HostFacts, backup};

/// No file system has longer names.
const LONGEST_FILE_NAME: usize = 255;

pub(crate) struct Visit {
    pub session: Session,
    pub presentation: Presentation,
    /// The secret for the game by link that is on the board, or was last.
    pub token: String,
    own_token: String,
    /// Whether the page has been asked for its seat in the game by link that is on the board.
    has_asked_for_seat: bool,
    /// Those that follow from an input, and not from the session's writes and reads.
    tasks: Vec<BrowserTask>,
    /// How many drops the player had seen at the last input, if the page has said.
    pub drops_drawn: Option<usize>,
    /// What the board was being used for at the checkpoint that the session began from.
    earlier_activity: Activity,
    /// What the browser has stored.
    stored_settings: Result<Settings, JsonFileError>,
    stored_progress: Result<Progress, JsonFileError>,
    stored_games: StoredTexts,
    facts: HostFacts,
}

impl Visit {
    pub fn start(start: Start, facts: &HostFacts) -> Self {
        let stored_settings = settings_in(start.settings);
        let mut setup = Setup {
            seed: facts.seed,
            servers: facts.servers.clone(),
            stores_games: true,
            plays_by_message: true,
            ..Setup::default()
        };
        match stored_settings.clone() {
            Ok(settings) => setup.settings = settings,
            Err(error) => setup.problems.push(Problem::SettingsUnreadable(None, error)),
        }
        let stored_progress = progress_in(start.progress);
        match stored_progress.clone() {
            Ok(progress) => setup.progress = progress,
            Err(error) => setup.problems.push(Problem::ProgressUnreadable(None, error)),
        }
        let rules = setup.settings.board.rules().expect("the settings were checked");
        setup.first_game = Record::new(Game::new(rules));
        setup.first_game.reseat(&setup.settings);
        let mut stored_games = StoredTexts::default();
        setup.offer = stored_games.read_offer(start.unfinished);

        let checkpoint = start.checkpoint.and_then(|it| stored_games.read_checkpoint(&it));
        let earlier_activity =
            checkpoint.as_ref().map(|it| it.activity.clone()).unwrap_or_default();
        let session = match checkpoint {
            Some(checkpoint) => Session::resume(setup, checkpoint),
            None => Session::new(setup),
        };
        let own_token = start.token.unwrap_or_default();
        let own = start.address.unwrap_or_default();
        let for_links = facts.link_address.clone().unwrap_or_else(|| own.clone());
        let language = start.language.unwrap_or_default();
        let mut visit = Self {
            session,
            presentation: Presentation {
                capabilities: Capabilities::PAGE,
                catalogue: Catalogue::for_language(&language).isolating_names(),
                keeps_name: [false; 2],
                addresses: Some(Addresses { own, for_links }),
            },
            stored_games,
            facts: facts.clone(),
            token: own_token.clone(),
            own_token,
            has_asked_for_seat: false,
            tasks: Vec::new(),
            drops_drawn: None,
            earlier_activity,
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
                let bindings = key_bindings(&self.session, &self.presentation);
                if let Some(binding) = KeyBinding::find(&bindings, key)
                    && (binding.repeats || !is_repeat)
                {
                    self.apply(binding.command.clone());
                }
            }
            Input::Refresh => self.apply(LinkCommand::LookAgain.into()),
            Input::Restore { form, edits } => {
                self.session.restore(std::mem::take(&mut self.earlier_activity), form, edits);
            }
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
                self.import(FileCommand::Paste(text), &[]);
            }
            Input::Open { name, contents: Some(contents) } => {
                let bytes = BASE64.decode(contents.as_bytes())?;
                self.import(FileCommand::Load(file_name(&name)), &bytes);
            }
            Input::Open { name, contents: None } => {
                self.refuse_file(&name, BrowserFileError::Unreadable);
            }
            Input::LoadBackup { name, here, backup } => self.load_backup(&name, *here, &backup),
            Input::BadBackup { name, fault } => self.refuse_file(&name, fault),
        }
        Ok(())
    }

    pub fn note_stored_settings(&mut self, text: Option<String>) {
        self.stored_settings = settings_in(text);
        self.take_stored_tallies();
    }

    fn take_stored_tallies(&mut self) {
        if let Ok(stored) = &self.stored_settings {
            self.session.replace_tallies(&stored.tallies);
        }
    }

    pub fn note_stored_progress(&mut self, text: Option<String>) {
        self.stored_progress = progress_in(text);
        if let Ok(progress) = &self.stored_progress {
            self.session.replace_progress(progress.clone());
        }
    }

    pub fn note_unfinished(&mut self, games: Vec<StoredText>) {
        self.session.replace_offer(self.stored_games.read_offer(games));
    }

    pub fn note_taken_back(&mut self, game: &str) {
        if let Some(record) = read_saved_game(game) {
            self.session.note_taken_back(&record);
        }
    }

    pub fn note_listed_games(&mut self, games: Vec<StoredText>) {
        // What was noted of earlier lists can go, since those games are in this list too.
        self.stored_games = StoredTexts::default();
        let games = games.into_iter().filter_map(|it| self.stored_games.read_listed_game(it));
        self.session.report(StorageReport::GamesListed(games.collect()));
    }

    pub fn note_bookmarks(&mut self, bookmarks: &[StoredText]) {
        let bookmarks = bookmarks.iter().map(|stored| StoredBookmark {
            bookmark: read_bookmark(stored.text.as_bytes()),
            age: Duration::from_mins(stored.age_minutes.into()),
        });
        self.session.report(StorageReport::BookmarksListed(bookmarks.collect()));
    }

    pub fn checkpoint(&self) -> String {
        self.stored_games.write_checkpoint(&self.session.checkpoint())
    }

    /// Does what the session wants stored or fetched, and returns what is left for the browser.
    pub fn take_tasks(&mut self) -> Vec<BrowserTask> {
        let mut tasks = std::mem::take(&mut self.tasks);
        let writes = self.session.take_writes();
        let stores_settings = writes.iter().any(|it| matches!(it, Write::Settings { .. }));
        for write in writes {
            tasks.extend(source_of(&write));
            let (task, report) = self.task_for(write);
            tasks.push(task);
            self.session.report(report);
        }
        if stores_settings {
            self.take_stored_tallies();
        }
        for read in self.session.take_reads() {
            match read {
                Read::Games(count) => tasks.push(BrowserTask::ListGames(count)),
                Read::Bookmarks(count) => tasks.push(BrowserTask::ListBookmarks(count)),
                // Only `import` makes the session ask for these, and it answers at once.
                Read::File(..) | Read::Pasted(..) => {}
            }
        }
        if let Some(link) = self.session.found_link()
            && !std::mem::replace(&mut self.has_asked_for_seat, true)
        {
            tasks.push(BrowserTask::FindSeat(link.id.to_string()));
        }
        tasks.extend(
            self.session.take_page_to_open().map(|(_, query)| BrowserTask::OpenPage(query)),
        );
        tasks
    }

    /// Pastes, or loads a file that has these `contents`. No path is ever opened.
    fn import(&mut self, command: FileCommand, contents: &[u8]) {
        let (importer, catalogue) = (self.facts.importer, self.presentation.catalogue);
        let link_before = self.session.wanted_link().cloned();
        self.apply(command.into());
        match self.session.take_reads().pop() {
            Some(Read::File(name, hints)) => {
                let loaded = importer(contents, &hints, catalogue).map(Box::new);
                self.session.report(StorageReport::FileLoaded(name, loaded));
            }
            Some(Read::Pasted(text, hints)) => {
                let pasted = importer(text.as_bytes(), &hints, catalogue).map(Box::new);
                self.session.report(StorageReport::PasteRead(text, pasted));
            }
            _ => {}
        }
        self.follow_link(link_before);
    }

    fn refuse_file(&mut self, name: &str, error: BrowserFileError) {
        self.session.report(StorageReport::BrowserFileRefused(file_name(name), error));
    }

    fn load_backup(&mut self, name: &str, mut here: Profile, backup: &Profile) {
        let unreadable = backup::take_unreadable(&mut here);
        match backup::merge(&here, backup) {
            Ok(profile) => {
                let record = self.session.checkpoint().round.record;
                let has_tally = record != record.without_tally();
                let keeps_game = has_tally || record.has_begun();
                self.tasks.push(BrowserTask::StoreBackup { profile, unreadable, keeps_game });
            }
            Err(error) => self.refuse_file(name, error),
        }
    }

    fn apply(&mut self, command: Command) {
        let link_before = self.session.wanted_link().cloned();
        // The view says why a command was refused.
        let _ = match self.drops_drawn {
            Some(drops) => self.session.apply_as_seen(command, drops),
            None => self.session.apply(command),
        };
        self.follow_link(link_before);
    }

    /// Goes back to the browser's own token if the player has opened another game by link. A new
    /// game is opened by the server's reply, and keeps the token that it was made with.
    fn follow_link(&mut self, link_before: Option<GameLink>) {
        if self.session.wanted_link() != link_before.as_ref() {
            self.token.clone_from(&self.own_token);
            self.has_asked_for_seat = false;
        }
    }

    /// The report is always of success, since the page keeps what the browser refuses.
    fn task_for(&mut self, write: Write) -> (BrowserTask, StorageReport) {
        match write {
            Write::Games(update) => {
                let games = GamesTask {
                    for_history: update.for_history.iter().map(write_record).collect(),
                    from_history: update
                        .from_history
                        .iter()
                        .map(|it| self.stored_games.text_of(it))
                        .collect(),
                    in_progress: update.in_progress.as_ref().map(write_record),
                    ended_offer: update.ended_offer,
                };
                (BrowserTask::StoreGames(games), StorageReport::GamesUpdated(Ok(())))
            }
            Write::DeleteGame(id) => {
                (BrowserTask::DeleteGame(id), StorageReport::GameDeleted(Ok(())))
            }
            Write::Link(update) => {
                let is_on_board = self.session.wanted_link() == Some(&update.link);
                let task = BrowserTask::StoreLink {
                    id: update.link.id.to_string(),
                    token: is_on_board.then(|| self.token.clone()),
                    for_history: update.for_history.map(|(round, it)| (round, write_record(&it))),
                    bookmark: update.bookmark.as_ref().map(write_bookmark),
                };
                (task, StorageReport::LinkStored(Ok(())))
            }
            Write::Settings { before, after } => {
                let keeps_old = self.stored_settings.is_err();
                let stored = self.stored_settings.clone().unwrap_or_default();
                let text = write_changed_settings(&stored, &before, &after);
                self.stored_settings = read_settings(text.as_bytes());
                let task = BrowserTask::StoreFile { name: StoredFile::Settings, text, keeps_old };
                (task, StorageReport::SettingsStored(Ok(())))
            }
            Write::Progress(change) => {
                let keeps_old = self.stored_progress.is_err();
                let mut progress = self.stored_progress.clone().unwrap_or_default();
                progress.apply(&change);
                let text = write_progress(&progress);
                self.stored_progress = Ok(progress);
                let task = BrowserTask::StoreFile { name: StoredFile::Progress, text, keeps_old };
                (task, StorageReport::ProgressStored(Ok(())))
            }
            Write::File { path, record, .. } => {
                let name = path.to_string_lossy().into_owned();
                let download = BrowserTask::Download { name, text: write_record(&record) };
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

fn file_name(name: &str) -> PathBuf {
    name.chars().take(LONGEST_FILE_NAME).collect::<String>().into()
}

/// A round by link is its own source, since two browsers that share its seat both count it.
fn source_of(write: &Write) -> Option<BrowserTask> {
    let Write::Progress(change @ ProgressChange::Result { link_round: Some(round), .. }) = write
    else {
        return None;
    };
    let mut alone = Progress::default();
    alone.apply(change);
    Some(BrowserTask::StoreSource(format!("link-{round}"), write_progress(&alone)))
}
