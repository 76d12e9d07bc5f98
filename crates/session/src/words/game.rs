//! The players, the tally, and the lines under the status.

use connect4_rules::{Player, Side};

use super::grammar::{count, sentence};
use super::voice::{Voice, colour};
use crate::{Controller, Participant, Seat};

pub(crate) const THINKING: &str = "Thinking…";
pub(crate) const PAUSED: &str = "Paused";

/// A participant as the screen names them.
pub fn shown_player(participant: &Participant) -> Player {
    match participant.controller {
        Controller::Human => participant.player.clone(),
        Controller::Computer(level) => {
            Player::new(format!("Computer ({level})"), participant.player.symbol())
        }
    }
}

/// A puzzle is nobody's game, so its players go by their colours.
pub(crate) fn puzzle_player(side: Side) -> Player {
    Player::new(sentence(colour(side)), Seat::BOTH[side.index()].default_player().symbol())
}

pub(crate) fn offer(moves: usize, key: &str) -> String {
    format!("{}: {key} continues it", unfinished(moves))
}

pub(crate) fn offer_button(moves: usize) -> String {
    format!("{}. Continue it", unfinished(moves))
}

fn unfinished(moves: usize) -> String {
    format!("Your last game is unfinished, after {}", count(moves, "move"))
}

/// "2 – 1"
pub(crate) fn score([left, right]: [usize; 2]) -> String {
    format!("{left} – {right}")
}

impl Voice {
    /// The tally for a screen reader. Both arguments are by seat.
    pub(crate) fn tally(&self, sides: [Side; 2], wins: [usize; 2]) -> String {
        let entry = |seat: usize| {
            format!("{} ({}) {}", self.name(sides[seat]), colour(sides[seat]), wins[seat])
        };
        format!("Games won: {}, {}", entry(0), entry(1))
    }
}
