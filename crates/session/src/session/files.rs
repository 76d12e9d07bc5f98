//! Saving, loading and the clipboard, and what the host says of them.

use std::path::PathBuf;

use connect4_formats::{
    ImportError, ImportHints, Imported, Progress, Record, Tallies, game_as_text, read_link_query,
};
use connect4_online::{GameId, GameLink, SeatPass};
use connect4_rules::Notation;

use super::state::Session;
use crate::dialogs::Dialog;
use crate::modes::Subject;
use crate::shared::Purpose;
use crate::{
    CAN_HAVE_SERVERS, DialogKind, FileCommand, Notice, Problem, Read, SaveFailure, StorageFailure,
    StorageReport, StoredGame, Write,
};

impl Session {
    /// What the host should store, in order. Take these after every change.
    pub fn take_writes(&mut self) -> Vec<Write> {
        std::mem::take(&mut self.shared.outbox.writes)
    }

    /// What the host should fetch, once it has done the writes.
    pub fn take_reads(&mut self) -> Vec<Read> {
        std::mem::take(&mut self.shared.outbox.reads)
    }

    /// The text that should go to the clipboard.
    pub fn take_clipboard(&mut self) -> Option<String> {
        self.shared.outbox.clipboard.take()
    }

    /// Takes the stored progress, which another copy of the game has changed.
    pub fn replace_progress(&mut self, progress: Progress) {
        self.shared.progress = progress;
    }

    /// Takes the stored tallies, which may have the games of another copy too.
    pub fn replace_tallies(&mut self, tallies: &Tallies) {
        if self.shared.remembered.tallies != *tallies {
            self.shared.remembered.tallies.clone_from(tallies);
            self.modes.desk.take_remembered_tally(&self.shared);
        }
    }

    /// Looks whether another copy has gone on with the game by message on the board, if there is one.
    pub fn catch_up_by_message(&mut self) {
        if self.modes.desk.round().own_side().is_some() {
            self.read_history();
        }
    }

    /// Notes that another copy has taken the stored copy of the game on the board. In a game by
    /// message, it has then shown the link or gone on, and the board catches up by itself.
    pub fn note_taken_up(&mut self) {
        if self.modes.desk.round().own_side().is_some() {
            self.modes.desk.make_move_final();
        } else if self.modes.top().is_none() {
            self.shared.notice = Some(Notice::TakenUpElsewhere);
        }
    }

    /// Takes the game to offer in place of any that is on offer, which another copy has played on.
    pub fn replace_offer(&mut self, offer: Option<StoredGame>) {
        self.modes.desk.offer = offer.filter(|_| self.modes.desk.offer.is_some());
    }

    /// Notes that another copy of this session has taken back the result of `record`. To take it
    /// back here too would remove the result of some other game.
    pub fn note_taken_back(&mut self, record: &Record) {
        self.modes.desk.forget_result(record);
    }

    /// Takes the host's word on how a write or a read went.
    pub fn report(&mut self, report: StorageReport) {
        let dialogs = &mut self.shared.dialogs;
        match report {
            StorageReport::GamesUpdated(result) => {
                if let Some(problem) = self.modes.desk.autosaver.note_result(result) {
                    dialogs.queue_problem(problem);
                }
                self.quit_if_storage_has_answered();
            }
            StorageReport::SettingsStored(Ok(()))
            | StorageReport::GameDeleted(Ok(()))
            | StorageReport::LinkStored(Ok(()))
            | StorageReport::ProgressStored(Ok(())) => {}
            StorageReport::GameDeleted(Err(failure)) => {
                dialogs.show_problem(Problem::GameUndeleted(failure));
                self.read_history();
            }
            StorageReport::LinkStored(Err(failure)) => {
                dialogs.queue_problem(Problem::GamesUnstored(failure));
            }
            StorageReport::SettingsStored(Err(failure)) => {
                dialogs.queue_problem(Problem::SettingsUnstored(failure));
            }
            // The players are told only once, or they would be told after every game. If games
            // can't be stored either, they have been told of that instead.
            StorageReport::ProgressStored(Err(failure)) => {
                if !self.modes.desk.autosaver.has_failed() && !self.shared.outbox.has_lost_progress
                {
                    self.shared.outbox.has_lost_progress = true;
                    dialogs.queue_problem(Problem::ProgressUnstored(failure));
                }
            }
            StorageReport::BookmarksListed(_) if !CAN_HAVE_SERVERS => {}
            StorageReport::BookmarksListed(bookmarks) => self.take_bookmarks(bookmarks),
            StorageReport::GamesListed(games) => {
                if let Some((link, id)) = self.shared.outbox.awaited_message.take() {
                    self.open_message(link, id, games);
                } else if let Some(form) = dialogs.form_mut(DialogKind::Games) {
                    form.games = Some(games);
                } else if let Some(form) = dialogs.form_mut(DialogKind::Progress) {
                    form.games = Some(games);
                    self.update_wanted_job();
                } else if self.modes.top().is_none()
                    && let Some(later) = self.modes.desk.later_copy_of_message(games)
                {
                    self.change_board(|session| {
                        session.modes.desk.reopen(later, &mut session.shared)
                    });
                }
            }
            StorageReport::FileSaved(path, result) => self.finish_saving(path, result),
            StorageReport::FileLoaded(path, result) => self.finish_loading(path, result),
            StorageReport::PasteRead(text, result) => self.finish_pasting(&text, result),
            StorageReport::BrowserFileRefused(name, error) => {
                dialogs.close_input_problems();
                dialogs.show_problem(Problem::BrowserFile(name, error));
            }
        }
    }

    pub(super) fn apply_to_files(&mut self, command: FileCommand) {
        for kind in [DialogKind::Games, DialogKind::Paste] {
            if let Some(form) = self.shared.dialogs.form_mut(kind) {
                form.problem = None;
            }
        }
        match command {
            FileCommand::CopyMoves => {
                let moves = game_as_text(self.modes.game(), Notation::ONE_BASED);
                self.shared.outbox.clipboard = Some(moves);
                self.note_copied(Notice::Copied);
            }
            FileCommand::CopyLink => self.note_copied(Notice::CopiedLink),
            FileCommand::OpenLink(query) => self.open_query(&query),
            FileCommand::Paste(text) => self.paste(text),
            FileCommand::Load(path) => self.load(path, Purpose::Look),
            FileCommand::LoadToPlay(path) => self.load(path, Purpose::Play),
            FileCommand::Save(path) => self.save(path, false),
            FileCommand::SaveOver(path) => self.save(path, true),
            FileCommand::Study(index) => {
                let Some(stored) = self.shared.dialogs.listed_game(index).cloned() else { return };
                self.change_board(|session| {
                    session.modes.close_all();
                    session.open_study(Subject {
                        starts_at_end: false,
                        ..Subject::other(stored.record)
                    });
                });
            }
            FileCommand::Reopen(index) => {
                let Some(stored) = self.shared.dialogs.listed_game(index).cloned() else { return };
                self.change_board(|session| {
                    session.modes.close_all();
                    session.modes.desk.reopen(stored, &mut session.shared);
                });
            }
            FileCommand::AskToDelete(index) => {
                let Some(stored) = self.shared.dialogs.listed_game(index).cloned() else { return };
                self.shared.dialogs.open(Dialog::Delete(Box::new(stored)));
            }
            FileCommand::Delete(id) => self.delete(id),
        }
    }

    fn delete(&mut self, id: String) {
        let form = self.shared.dialogs.form_mut(DialogKind::Games);
        if let Some(games) = form.and_then(|form| form.games.as_mut()) {
            games.retain(|game| game.id != id);
        }
        self.modes.desk.offer.take_if(|offer| offer.id == id);
        self.shared.outbox.writes.push(Write::DeleteGame(id));
    }

    fn note_copied(&mut self, notice: Notice) {
        self.shared.notice = Some(notice);
        use DialogKind::{GameLink, Games, HandOverSeat, MoveSeat, Share};
        self.shared.dialogs.close(&[Games, Share, GameLink, MoveSeat, HandOverSeat]);
    }

    fn save(&mut self, path: PathBuf, replaces: bool) {
        let record = match self.modes.puzzle() {
            Some(_) => Record::new(self.modes.game().clone()),
            None => Record { by_message: None, ..self.modes.record().without_tally() },
        };
        self.shared.outbox.unanswered_saves += 1;
        self.shared.outbox.writes.push(Write::File { path, record, replaces });
    }

    fn finish_saving(&mut self, path: PathBuf, result: Result<(), SaveFailure>) {
        let outbox = &mut self.shared.outbox;
        outbox.unanswered_saves = outbox.unanswered_saves.saturating_sub(1);
        if result.is_err() {
            self.call_off_quitting();
        }
        let dialogs = &mut self.shared.dialogs;
        match result {
            Ok(()) => {
                dialogs.close(&[DialogKind::Games]);
                self.shared.notice = Some(Notice::Saved(path));
                self.quit_if_storage_has_answered();
            }
            Err(SaveFailure::Exists) => dialogs.open(Dialog::Replace(path)),
            Err(SaveFailure::Refused(cause)) => {
                dialogs.show_problem(Problem::Save(StorageFailure { place: path, cause }));
            }
        }
    }

    fn load(&mut self, path: PathBuf, purpose: Purpose) {
        self.shared.dialogs.close_input_problems();
        self.shared.outbox.awaited_load = Some((path.clone(), purpose));
        let hints = self.import_hints();
        self.shared.outbox.reads.push(Read::File(path, hints));
    }

    fn finish_loading(&mut self, path: PathBuf, result: Result<Box<Imported>, ImportError>) {
        let awaited = self.shared.outbox.awaited_load.take_if(|(awaited, _)| *awaited == path);
        let Some((_, purpose)) = awaited else { return };
        match result {
            Ok(imported) => self.enter(*imported, purpose),
            Err(error) => self.shared.dialogs.show_problem(Problem::Load(path, Box::new(error))),
        }
    }

    fn open_query(&mut self, query_and_fragment: &str) {
        let query = query_and_fragment.split('#').next().unwrap_or_default();
        if let Some(id) = GameId::in_query(query) {
            self.open_own_game(id, SeatPass::find(query_and_fragment));
            return;
        }
        match read_link_query(query) {
            Some(Ok(imported)) => self.enter(imported, Purpose::Look),
            Some(Err(error)) => self.shared.dialogs.queue_problem(Problem::Link(error)),
            None => {}
        }
    }

    fn paste(&mut self, text: String) {
        self.shared.dialogs.close_input_problems();
        // Someone who copies a board by hand often leaves out its empty rows.
        let hints = ImportHints { pads: true, ..self.import_hints() };
        self.shared.outbox.reads.push(Read::Pasted(text, hints));
    }

    fn finish_pasting(&mut self, text: &str, result: Result<Box<Imported>, ImportError>) {
        match (result, GameLink::find(text)) {
            (Ok(imported), _) => self.enter(*imported, Purpose::Look),
            (Err(_), Some(link)) => self.open_link(link, SeatPass::find(text), None),
            (Err(error), None) => self.shared.dialogs.show_problem(Problem::Paste(error)),
        }
    }

    /// What the importer may assume: the board and the symbols of the game at this desk.
    fn import_hints(&self) -> ImportHints {
        let record = &self.modes.desk.round().record;
        ImportHints {
            size: record.game.rules().into(),
            players: record.participants.clone().map(|participant| participant.player),
            ..ImportHints::default()
        }
    }

    /// Opens the game by message with this `id`, once the stored games say whether it is known here.
    pub(super) fn look_for_message(&mut self, link: Record, id: u32) {
        self.shared.outbox.awaited_message = Some((link, id));
        self.read_history();
    }

    fn open_message(&mut self, link: Record, id: u32, stored: Vec<StoredGame>) {
        self.change_board(|session| {
            session.modes.close_all();
            session.modes.desk.open_message(link, id, stored, &mut session.shared);
        });
    }

    /// Puts a game or a position that was loaded or pasted on the board.
    fn enter(&mut self, imported: Imported, purpose: Purpose) {
        match imported.message_id.filter(|_| self.links.plays_by_message) {
            Some(0) => return self.open_message(imported.record, 0, Vec::new()),
            Some(id) => return self.look_for_message(imported.record, id),
            None => {}
        }
        self.change_board(|session| {
            let Imported { mut record, assumptions, .. } = imported;
            record.by_message = None;
            session.links.opened_position = (!imported.is_saved).then(|| record.game.clone());
            // Line mode, which loads only to play, has no way to show a clock.
            record.clocks.take_if(|_| purpose == Purpose::Play);
            let shared = &mut session.shared;
            session.modes.close_all();
            let desk = &mut session.modes.desk;
            if record.is_over() && purpose == Purpose::Look {
                session.study_other_game(record);
            } else if imported.is_saved {
                desk.start_saved(record, shared);
            } else {
                // A grid that does not name its colours says only which seat began.
                let is_colour_known = imported.names_colours || record.game.given_discs() == 0;
                let seats_colour = record.starter.colour();
                let first_colour = if is_colour_known { record.first_colour } else { seats_colour };
                desk.start_position(record.game, first_colour, shared);
                // Someone who enters a position wants to see it before the computer changes it.
                if desk.is_thinking() && purpose == Purpose::Look {
                    session.study_played_game();
                }
            }
            if let Some(notice) = Notice::of_assumptions(assumptions) {
                session.shared.notice = Some(notice);
            }
        });
    }
}
