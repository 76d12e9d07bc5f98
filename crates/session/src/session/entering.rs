//! Starting from a position that was pasted, loaded or set up by hand.

use super::{HintStep, Mode, Session};
use crate::formats::{Assumption, ImportHints, Imported, Record};
use crate::modes::Round;
use crate::notice::Notice;
use crate::{ColumnInput, EditCommand, FrontEnd};

impl Session {
    /// The board and the players of the game as played. If it `pads`, a grid that lacks its
    /// empty rows gets them.
    pub(super) fn import_hints(&self, pads: bool) -> ImportHints {
        let record = &self.play.round().record;
        ImportHints {
            size: record.game.rules().into(),
            players: record.participants.clone().map(|participant| participant.player),
            pads,
            ..ImportHints::default()
        }
    }

    pub(super) fn start_imported(&mut self, imported: Imported) {
        self.change_board(|session| {
            let mut record = imported.record;
            if imported.is_saved {
                session.start_saved(record);
                return;
            }
            if imported.is_by_message && session.presentation.front_end == FrontEnd::Page {
                session.take_friends_move(record);
                return;
            }
            // Each seat keeps its colour.
            let current = &session.play.round().record;
            if imported.names_colours || record.game.given_discs() == 0 {
                record.starter = current.seat_with(record.first_colour);
            } else {
                record.first_colour = current.colour_of(record.starter);
            }
            session.start_game(record);
            session.note_assumptions(imported.assumptions);
            session.study_if_computer_moves();
        });
    }

    /// Starts a game that has its own players. Only an unfinished one has a tally to go on with.
    pub(super) fn start_saved(&mut self, record: Record) {
        let record = if record.is_over() { record.without_tally() } else { record };
        let round = Round::new(record, self.rng.next_seed());
        self.start_round(round);
    }

    pub(super) fn note_assumptions(&mut self, assumptions: Vec<Assumption>) {
        if !assumptions.is_empty() {
            self.shared.notice = Some(Notice::Assumed(assumptions));
        }
    }

    /// Someone who enters a position wants to see it, before the computer changes it.
    pub(super) fn study_if_computer_moves(&mut self) {
        if self.play.is_thinking() {
            self.open_study();
        }
    }

    pub(super) fn open_editor(&mut self) {
        let game = self.game().clone();
        self.editor.open(&game, self.first_colour());
        self.shared.hint = None;
        self.mode = Mode::Edit;
    }

    pub(super) fn move_editors_cursor(&mut self, input: &ColumnInput) {
        let rules = self.game().rules();
        let cursor = &mut self.shared.cursor;
        if cursor.column(rules) != self.editor.cursor.column {
            cursor.select(self.editor.cursor.column);
        }
        cursor.step(input, rules, self.presentation.notation);
        self.editor.select_column(cursor.column(rules));
        self.shared.notice = None;
    }

    pub(super) fn apply_to_editor(&mut self, command: EditCommand) {
        if command != EditCommand::Done {
            // The next digit starts a new column's number.
            self.shared.cursor.select(self.editor.cursor.column);
            self.editor.apply(command);
            return;
        }
        let Ok(position) = self.editor.position().cloned() else { return };
        // Each seat keeps its colour.
        let starter = self.play.round().record.seat_with(position.first_colour);
        let first_colour = position.first_colour;
        self.start_game(Record { starter, first_colour, ..Record::new(position.game) });
        self.open_study();
        if !self.game().is_over() {
            // The hint needs the line that a notice would take.
            self.shared.notice = None;
            self.ask_for_hint(HintStep::Why);
        }
    }
}
