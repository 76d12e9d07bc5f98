//! The players, the tally, and the lines under the status.

use connect4_rules::Player;

use super::grammar::{count, sentence};
use super::voice::{Voice, colour_name};
use crate::{Colour, Controller, DiscSet, Participant, Seat};

pub(super) const COMPUTER: &str = "Computer";
pub(crate) const THINKING: &str = "Thinking…";
pub(crate) const PAUSED: &str = "Paused";

/// A participant as the screen names them.
pub fn shown_player(participant: &Participant) -> Player {
    match participant.controller {
        Controller::Human => participant.player.clone(),
        computer => Player::new(computer_name(computer), participant.player.symbol()),
    }
}

/// "Computer (easy)"
pub(super) fn computer_name(computer: Controller) -> String {
    format!("{COMPUTER} ({computer})")
}

/// `player`, with a right-to-left name fenced off, so that a browser keeps the words around it in order.
pub(crate) fn isolated(player: Player) -> Player {
    let is_right_to_left = |letter| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    if player.name().contains(is_right_to_left) {
        Player::new(format!("\u{2068}{}\u{2069}", player.name()), player.symbol())
    } else {
        player
    }
}

/// A puzzle is nobody's game, so its players go by their colours.
pub(crate) fn player_by_colour(colour: Colour, discs: DiscSet) -> Player {
    Player::new(
        sentence(colour_name(colour, discs)),
        Seat::BOTH[colour.index()].default_player().symbol(),
    )
}

pub(crate) fn offer(what: &str, key: &str) -> String {
    format!("{what}: {key} continues it")
}

pub(crate) fn offer_button(what: &str) -> String {
    format!("{what}. Continue it")
}

pub(crate) fn unfinished(moves: usize) -> String {
    format!("Your last game is unfinished, after {}", count(moves, "move"))
}

/// "2 – 1"
pub(crate) fn score([left, right]: [usize; 2]) -> String {
    format!("{left} – {right}")
}

impl Voice {
    /// "Computer played column 4"
    pub(crate) fn computer_played(&self, column: usize) -> String {
        format!("Computer played {}", self.column(column))
    }

    /// The tally for a screen reader. Both arguments are by seat.
    pub(crate) fn tally(&self, colours: [Colour; 2], wins: [usize; 2]) -> String {
        let entry = |seat: usize| {
            format!(
                "{} ({}) {}",
                self.player_with(colours[seat]),
                self.colour_name(colours[seat]),
                wins[seat]
            )
        };
        format!("Games won: {}, {}", entry(0), entry(1))
    }
}
