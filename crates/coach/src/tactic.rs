//! The names of the short wins, and which name fits the threats on a board.

use connect4_rules::{Cell, Game, Side};
use serde::{Deserialize, Serialize};

use crate::threats::completed_lines;

/// A way to win that a player can learn to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Tactic {
    /// The move makes a line.
    WinInOne,
    /// The move leaves one line that can be finished at either end.
    BothEndsOpen,
    /// The move leaves threats to block in two columns.
    TwoThreats,
    /// The move leaves one threat on top of another.
    Stacked,
    /// Stacked threats whose discs, a row and a diagonal, make the shape of a 7.
    Seven,
    /// The move leaves the opponent only cells under threats.
    NoSafeMove,
    /// Each move makes a threat that must be blocked, and the last makes two.
    ForcingRun,
    /// The move forces nothing, yet every reply loses to a run of threats.
    QuietMove,
}

impl Tactic {
    /// The name for a pair of stacked threats of `side`.
    pub(crate) fn of_stack(game: &Game, side: Side, [lower, upper]: [Cell; 2]) -> Self {
        let makes_seven = |bar_end: Cell, stem_end: Cell| {
            let stems = lines_ending_at(game, stem_end, side);
            lines_ending_at(game, bar_end, side).iter().any(|bar| {
                let is_level = bar[0].row == bar[1].row;
                is_level && stems.iter().flatten().any(|cell| bar.contains(cell))
            })
        };
        if makes_seven(lower, upper) || makes_seven(upper, lower) {
            Self::Seven
        } else {
            Self::Stacked
        }
    }

    /// The name for playable threats of `side` in several columns.
    pub(crate) fn of_threats(game: &Game, side: Side, threats: &[Cell]) -> Self {
        let discs_behind = |end: Cell| {
            let mut lines = lines_ending_at(game, end, side);
            for line in &mut lines {
                line.retain(|&cell| cell != end);
            }
            lines
        };
        let right_lines = discs_behind(threats[1]);
        if discs_behind(threats[0]).iter().any(|discs| right_lines.contains(discs)) {
            Self::BothEndsOpen
        } else {
            Self::TwoThreats
        }
    }
}

/// The lines of `side` that lack only `end`, at one of their ends.
fn lines_ending_at(game: &Game, end: Cell, side: Side) -> Vec<Vec<Cell>> {
    let mut lines = completed_lines(game, end, side);
    lines.retain(|line| line.first() == Some(&end) || line.last() == Some(&end));
    lines
}
