//! The names and numbers that sentences are made with.

use connect4_rules::{Game, Notation, Player, Rules, Side, Status};

use super::game::COMPUTER;
use super::grammar::{list, sentence};
use crate::{Colour, DiscSet};

const THE_COMPUTER: &str = "the computer";

/// The names and numbers to speak in. The other files here give it its sentences.
#[derive(Clone, Debug)]
pub struct Voice {
    /// In the order in which they move.
    pub players: [Player; 2],
    /// How columns are numbered.
    pub notation: Notation,
    /// The colour of the side that moves first.
    pub first_colour: Colour,
    /// What the colours are called.
    pub discs: DiscSet,
}

impl Voice {
    /// The voice for a game that black began.
    pub fn new(players: [Player; 2], notation: Notation) -> Self {
        Self { players, notation, first_colour: Colour::Black, discs: DiscSet::BlackRed }
    }

    /// The colour of a side's discs.
    pub(crate) fn colour(&self, side: Side) -> Colour {
        self.first_colour.of_side(side)
    }

    pub(crate) fn colour_name(&self, colour: Colour) -> &'static str {
        colour_name(colour, self.discs)
    }

    /// Whoever has the discs of `colour`.
    pub fn player_with(&self, colour: Colour) -> &Player {
        &self.players[self.first_colour.side_of(colour).index()]
    }

    /// "Player 1's turn", "Player 2 wins!" or "Tied game!"
    pub fn status(&self, game: &Game) -> String {
        self.status_text(game.status())
    }

    pub(super) fn status_text(&self, status: Status) -> String {
        match status {
            Status::Playing(side) => format!("{}'s turn", self.name(side)),
            Status::Won(side) => format!("{} wins!", self.name(side)),
            Status::Tied => "Tied game!".to_owned(),
        }
    }

    pub(super) fn name(&self, side: Side) -> &str {
        self.players[side.index()].name()
    }

    /// "column 4"
    pub(super) fn column(&self, column: usize) -> String {
        format!("column {}", self.notation.number(column))
    }

    /// "1 to 7"
    pub(super) fn column_range(&self, rules: Rules) -> String {
        format!("{} to {}", self.notation.number(0), self.notation.number(rules.columns() - 1))
    }

    /// "column 4", or "columns 2, 4 and 5"
    pub(super) fn columns(&self, columns: &[usize]) -> String {
        let numbers: Vec<String> =
            columns.iter().map(|&it| self.notation.number(it).to_string()).collect();
        format!("column{} {}", if numbers.len() == 1 { "" } else { "s" }, list(&numbers))
    }

    /// A name for sentences that say it often. The computer goes without its level, unless it
    /// has both sides.
    pub(super) fn short_name(&self, side: Side) -> &str {
        let is_computer =
            |side| self.name(side).strip_prefix(COMPUTER).is_some_and(|it| it.starts_with(" ("));
        if is_computer(side) && !is_computer(!side) { THE_COMPUTER } else { self.name(side) }
    }

    /// The same, at the start of a sentence. A person's name is left as they wrote it.
    pub(super) fn subject(&self, side: Side) -> String {
        match self.short_name(side) {
            THE_COMPUTER => sentence(THE_COMPUTER),
            name => name.to_owned(),
        }
    }
}

pub(super) fn colour_name(colour: Colour, discs: DiscSet) -> &'static str {
    match (colour, discs) {
        (Colour::Black, DiscSet::BlackRed) => "black",
        (Colour::Black, DiscSet::RedYellow) => "yellow",
        (Colour::Red, _) => "red",
    }
}
