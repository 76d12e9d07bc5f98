//! Playing a friend with no server: each sends the other the position's link after a move.

use connect4_rules::{Game, Side};

use super::Session;
use crate::formats::Record;
use crate::modes::Round;
use crate::{Controller, Settings};

impl Session {
    pub(super) fn start_by_message(&mut self) {
        self.start_friends_round(Record::new(Game::new(self.play.game().rules())));
    }

    /// Takes the position that a friend has sent, whose last disc is theirs.
    pub(super) fn take_friends_move(&mut self, record: Record) {
        self.shared.drops += usize::from(!record.game.moves().is_empty());
        self.start_friends_round(record);
    }

    fn start_friends_round(&mut self, mut record: Record) {
        let human = Controller::Human;
        record.reseat(&Settings { player1: human, player2: human, ..self.settings() });
        let own_side = Side::after(record.game.moves().len());
        let mut round = Round::new(record, self.rng.next_seed());
        round.own_side = Some(own_side);
        round.was_played_here = !round.is_empty();
        // A friend's last move ends a game that was played here.
        round.arrived_finished = None;
        self.start_round(round);
    }
}
