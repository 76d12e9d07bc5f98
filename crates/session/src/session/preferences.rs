//! Changing the settings during a sitting.

use connect4_rules::{Game, Player, Side};

use super::{Mode, Refusal, Session};
use crate::{Seat, Settings, SettingsFile};

impl Session {
    /// The settings in force, with the players and the board of the current game.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Puts `settings` in force, and remembers what changed. Another board starts a
    /// new game, which can be undone; another opponent takes over the game in progress.
    pub fn change_settings(&mut self, settings: Settings) -> Result<(), Refusal> {
        settings.check().map_err(Refusal::new)?;
        let before = std::mem::replace(&mut self.settings, settings.clone());
        let empty = Game::new(settings.board.rules().map_err(Refusal::new)?);
        let new_opponents = settings.controllers() != before.controllers();
        if new_opponents && !self.rounds.current().is_under_way() {
            self.start_next(empty, Seat::One);
        } else if settings.board != before.board {
            self.start_next(empty, self.seat(Side::First));
        }

        let round = self.rounds.current_mut();
        for (seat, sitter) in round.sitters.iter_mut().enumerate() {
            sitter.player = Player::new(settings.names()[seat].trim(), sitter.player.symbol());
            sitter.controller = settings.controllers()[seat];
        }
        if new_opponents {
            self.mode = Mode::Play;
            (round.series, self.paused) = (self.dice.seed(), false);
        }
        self.remember(&before);
        self.changed();
        Ok(())
    }

    /// What to call each seat when choosing who plays in it.
    pub fn seat_headings(&self) -> [String; 2] {
        let sides =
            if self.rounds.current().is_under_way() { self.sides_by_seat() } else { Side::BOTH };
        Seat::BOTH.map(|seat| {
            format!(
                "{}: {}",
                seat.default_name(),
                ["black, starts", "red"][sides[seat.index()].index()]
            )
        })
    }

    /// Stores what differs from `before`, if anything is stored at all.
    pub(super) fn remember(&mut self, before: &Settings) {
        if let Some(folders) = self.folders.as_ref().filter(|_| *before != self.settings)
            && let Err(error) = SettingsFile::new(folders).remember(before, &self.settings)
        {
            let folder = folders.config.display();
            self.warning =
                Some(format!("The settings apply now, but can't be saved in {folder}: {error}"));
        }
    }
}
