//! The names and numbers that sentences are made with.

use connect4_rules::{Cell, Game, Notation, Player, Rules, Side, Status};

use crate::{Colour, DiscSet};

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

    /// "an odd threat in column 3, row 5"
    pub(super) fn threat(&self, rules: Rules, cell: Cell) -> String {
        let row = rules.row_number(cell);
        let parity = if row % 2 == 1 { "odd" } else { "even" };
        format!("an {parity} threat in {}, row {row}", self.column(cell.column))
    }

    /// "4 4 5 3", which can be broken between lines.
    pub(super) fn line(&self, columns: &[usize]) -> String {
        self.numbers(columns).join(" ")
    }

    /// "4, 3 and then 5"
    pub(super) fn sequence(&self, columns: &[usize]) -> String {
        let mut numbers = self.numbers(columns);
        let last = numbers.pop().unwrap_or_default();
        format!("{} and then {last}", numbers.join(", "))
    }

    fn numbers(&self, columns: &[usize]) -> Vec<String> {
        columns.iter().map(|&column| self.notation.number(column).to_string()).collect()
    }
}

pub(super) fn colour_name(colour: Colour, discs: DiscSet) -> &'static str {
    match (colour, discs) {
        (Colour::Black, DiscSet::BlackRed) => "black",
        (Colour::Black, DiscSet::RedYellow) => "yellow",
        (Colour::Red, _) => "red",
    }
}
