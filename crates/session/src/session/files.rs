//! Saving, loading and the clipboard, and what the host says of them.

use std::path::PathBuf;

use connect4_online::{GameId, GameLink};
use connect4_rules::Notation;

use super::{Mode, Session};
use crate::dialog::Dialog;
use crate::formats::{ImportError, Imported, Record, game_as_text, read_game, read_link_query};
use crate::notice::Notice;
use crate::{
    FileCommand, Problem, Read, SaveFailure, StorageFailure, StorageReport, StoredGame, Write,
};

/// How many games the history lists.
const MOST_LISTED_GAMES: usize = 500;

impl Session {
    /// What the host should store, in order. Take these after every change.
    pub fn take_writes(&mut self) -> Vec<Write> {
        std::mem::take(&mut self.outbox.writes)
    }

    /// What the host should fetch, once it has done the writes.
    pub fn take_reads(&mut self) -> Vec<Read> {
        std::mem::take(&mut self.outbox.reads)
    }

    /// The text that should go to the clipboard.
    pub fn take_clipboard(&mut self) -> Option<String> {
        self.outbox.clipboard.take()
    }

    /// Takes the host's word on how a write or a read went.
    pub fn report(&mut self, report: StorageReport) {
        let dialogs = &mut self.shared.dialogs;
        match report {
            StorageReport::GamesUpdated(result) => {
                if let Some(problem) = self.autosaver.note_result(result) {
                    dialogs.queue_problem(problem);
                }
                self.quit_if_storage_has_answered();
            }
            StorageReport::SettingsStored(Ok(())) | StorageReport::LinkStored(Ok(())) => {}
            StorageReport::LinkStored(Err(failure)) => {
                dialogs.queue_problem(Problem::GamesUnstored(failure))
            }
            StorageReport::BookmarksListed(bookmarks) => self.take_bookmarks(bookmarks),
            StorageReport::SettingsStored(Err(failure)) => {
                dialogs.queue_problem(Problem::SettingsUnstored(failure));
            }
            StorageReport::ProgressStored(result) => self.note_progress_stored(result),
            StorageReport::FileSaved(path, result) => self.finish_saving(path, result),
            StorageReport::GamesListed(games) => {
                if let Some(dialog) = dialogs.games_mut() {
                    dialog.games = Some(games);
                }
            }
            StorageReport::FileLoaded(path, result) => {
                self.finish_loading(path, result.map(|imported| *imported))
            }
        }
    }

    fn finish_saving(&mut self, path: PathBuf, result: Result<(), SaveFailure>) {
        self.outbox.unanswered_saves = self.outbox.unanswered_saves.saturating_sub(1);
        if result.is_err() {
            self.call_off_quitting();
        }
        let dialogs = &mut self.shared.dialogs;
        match result {
            Ok(()) => {
                dialogs.close_games();
                self.shared.notice = Some(Notice::Saved(path));
                self.quit_if_storage_has_answered();
            }
            Err(SaveFailure::Exists) => dialogs.open(Dialog::Replace(path)),
            Err(SaveFailure::Refused(cause)) => {
                dialogs.show_file_problem(Problem::Save(StorageFailure { place: path, cause }));
            }
        }
    }

    fn finish_loading(&mut self, path: PathBuf, result: Result<Imported, ImportError>) {
        if self.outbox.awaited_load.take_if(|awaited| *awaited == path).is_none() {
            return;
        }
        match result {
            Ok(imported) => self.start_imported(imported),
            Err(error) => {
                self.shared.dialogs.show_file_problem(Problem::Load(path, Box::new(error)))
            }
        }
    }

    pub(super) fn apply_to_files(&mut self, command: FileCommand) {
        if let Some(dialog) = self.shared.dialogs.games_mut() {
            dialog.problem = None;
        }
        match command {
            FileCommand::CopyMoves => {
                self.outbox.clipboard = Some(game_as_text(self.game(), Notation::ONE_BASED));
                self.shared.notice = Some(Notice::Copied);
                self.shared.dialogs.close_after_copying();
            }
            FileCommand::CopyLink => {
                self.shared.notice = Some(Notice::CopiedLink);
                self.shared.dialogs.close_after_copying();
            }
            FileCommand::OpenLink(query) => self.open_query(&query),
            FileCommand::Paste(text) => self.paste(&text),
            FileCommand::Load(path) => {
                self.shared.dialogs.close_file_problems();
                self.outbox.awaited_load = Some(path.clone());
                self.outbox.reads.push(Read::File(path, self.import_hints(false)));
            }
            FileCommand::Save(path) => self.save(path, false),
            FileCommand::SaveOver(path) => self.save(path, true),
            FileCommand::Reopen(index) => {
                if let Some(stored) = self.shared.dialogs.listed_game(index).cloned() {
                    self.change_board(|session| session.reopen(stored));
                }
            }
        }
    }

    /// An unfinished game goes on in place of its stored copy. The offer has its own way to do so.
    fn reopen(&mut self, stored: StoredGame) {
        self.start_saved(stored.record.clone());
        let is_on_offer = self.play.offer.as_ref().is_some_and(|offer| offer.id == stored.id);
        if !stored.record.is_over() && !is_on_offer {
            self.play.continue_kept_game(stored.record);
        }
    }

    fn open_query(&mut self, query: &str) {
        if let Some(id) = GameId::in_query(query) {
            self.open_own_game(id);
            return;
        }
        match read_link_query(query) {
            Some(Ok(imported)) => self.start_imported(imported),
            Some(Err(error)) => self.shared.dialogs.queue_problem(Problem::Link(error)),
            None => {}
        }
    }

    fn paste(&mut self, text: &str) {
        self.shared.dialogs.close_file_problems();
        match (read_game(text.as_bytes(), &self.import_hints(true)), GameLink::find(text)) {
            (Ok(imported), _) => self.start_imported(imported),
            (Err(_), Some(link)) => self.open_link(link, None),
            (Err(error), None) => self.shared.dialogs.show_file_problem(Problem::Paste(error)),
        }
    }

    pub(super) fn read_history(&mut self) {
        self.outbox.reads.push(Read::Games(MOST_LISTED_GAMES));
    }

    pub(super) fn save(&mut self, path: PathBuf, replaces: bool) {
        let record = match &self.mode {
            Mode::Puzzle(puzzle) => Record::new(puzzle.game().clone()),
            Mode::Play | Mode::Online | Mode::Study | Mode::Edit => self.record().without_tally(),
        };
        self.outbox.unanswered_saves += 1;
        self.outbox.writes.push(Write::File { path, record, replaces });
    }
}
