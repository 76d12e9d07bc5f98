//! Ending the session without losing a game unasked.

use super::{Mode, QuitState, Session};
use crate::Write;
use crate::dialog::{Dialog, QuitRisk};

impl Session {
    /// Ends the session once the host says that every game is safe, or else asks.
    pub(super) fn quit(&mut self) {
        match self.shared.quit_state {
            QuitState::NotAsked => {
                // A game that came from a flag and has had no move yet is not stored so far.
                self.changed();
                if let Some(update) = self.autosaver.retry() {
                    self.outbox.writes.push(Write::Games(update));
                }
                self.shared.quit_state = QuitState::WaitingForStorage;
                self.quit_if_storage_has_answered();
            }
            // The player has asked twice, so the storage may never answer. If it does, the
            // session still ends by itself.
            QuitState::WaitingForStorage => {
                self.shared.dialogs.open(Dialog::Quit(QuitRisk::StillSaving));
            }
            QuitState::Ended => {}
        }
    }

    pub(super) fn quit_if_storage_has_answered(&mut self) {
        let is_storage_busy = self.autosaver.is_waiting() || self.outbox.unanswered_saves > 0;
        if self.shared.quit_state != QuitState::WaitingForStorage || is_storage_busy {
            return;
        }
        let risk = if self.autosaver.quitting_may_lose_game(self.play.round()) {
            QuitRisk::NotStored
        } else if matches!(self.mode, Mode::Edit) && self.editor.has_new_discs() {
            QuitRisk::UnfinishedPosition
        } else {
            self.shared.quit_state = QuitState::Ended;
            return;
        };
        self.shared.quit_state = QuitState::NotAsked;
        self.shared.dialogs.open(Dialog::Quit(risk));
    }

    pub(super) fn call_off_quitting(&mut self) {
        if self.shared.quit_state == QuitState::WaitingForStorage {
            self.shared.quit_state = QuitState::NotAsked;
        }
    }
}
