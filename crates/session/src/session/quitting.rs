//! Ending the session without losing a game unasked.

use super::{Ending, Session};
use crate::Write;
use crate::dialog::Dialog;

impl Session {
    /// Ends the session once the host says that every game is safe, or else asks.
    pub(super) fn quit(&mut self) {
        match self.surroundings.ending {
            Ending::NotAsked => {
                // A game that came from a flag and has had no move yet is not stored so far.
                self.changed();
                if let Some(update) = self.autosaver.retry() {
                    self.outbox.writes.push(Write::Games(update));
                }
                self.surroundings.ending = Ending::WaitingForStorage;
                self.quit_if_storage_has_answered();
            }
            // The player has asked twice, so the storage may never answer.
            Ending::WaitingForStorage => self.end_or_ask(),
            Ending::Ended => {}
        }
    }

    pub(super) fn quit_if_storage_has_answered(&mut self) {
        if self.surroundings.ending == Ending::WaitingForStorage && !self.autosaver.is_waiting() {
            self.end_or_ask();
        }
    }

    fn end_or_ask(&mut self) {
        if self.autosaver.quitting_may_lose_game(self.play.round()) {
            self.surroundings.ending = Ending::NotAsked;
            self.surroundings.dialogs.open(Dialog::Quit);
        } else {
            self.surroundings.ending = Ending::Ended;
        }
    }
}
