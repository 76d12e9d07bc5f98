//! Positions to solve on the board: puzzles, the tasks of lessons, and wins to try out.

mod attempt;
mod making;

use std::ops::RangeInclusive;

use connect4_rules::{Game, Side};
use serde::{Deserialize, Serialize};

pub use attempt::Attempt;

use crate::moves::after_line;
use crate::tactical_win::win_by_tactic;
use crate::{Explanation, ForcedWin, Hint, Kind, Theme};

/// What a puzzle asks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PuzzleGoal {
    /// Win with this many discs. Only one first move wins at all.
    Win(usize),
    /// Find the only move that does not lose. It is never a plain block.
    Save,
    /// Find any move that is neither a mistake nor an oversight.
    Improve,
    /// Play one of these columns.
    Choose(Vec<usize>),
    /// Win by a tactic.
    Force,
    /// Play this win's line, and then its plan, against the best defence.
    Follow(ForcedWin),
    /// Play against this win's plan. Its line is on the board already.
    Defend(ForcedWin),
}

/// A position, and what to do in it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The position.
    pub game: Game,
    /// What to do in it.
    pub goal: PuzzleGoal,
    /// What it is about, if that has a name.
    pub theme: Option<Theme>,
}

impl Puzzle {
    /// The easiest and the hardest difficulty: the length of the win or, for a save, of the
    /// slowest loss that it avoids.
    pub const DIFFICULTIES: RangeInclusive<usize> = 2..=7;

    /// The themes that puzzles can be asked for by.
    pub const THEMES: [Theme; 6] = [
        Theme::BothEnds,
        Theme::TwoThreats,
        Theme::Stacked,
        Theme::Forcing,
        Theme::QuietMove,
        Theme::Plan,
    ];

    /// A puzzle in which the player carries out the win in `explanation`. A deep win makes none.
    pub fn following(explanation: &Explanation) -> Option<Self> {
        let win = &explanation.win;
        let goal = match win.kind() {
            Kind::Tactic => PuzzleGoal::Force,
            Kind::Plan => PuzzleGoal::Follow(win.clone()),
            Kind::Deep => return None,
        };
        Some(Self { game: explanation.start(), goal, theme: Some(win.theme()) })
    }

    /// A puzzle in which the player defends against the win in `explanation`, if that is by a plan.
    pub fn defending(explanation: &Explanation) -> Option<Self> {
        let win = Some(&explanation.win).filter(|win| win.kind() == Kind::Plan)?;
        let game = after_line(&explanation.start(), &win.line);
        Some(Self { game, goal: PuzzleGoal::Defend(win.clone()), theme: Some(win.theme()) })
    }

    /// The side that solves it.
    pub fn side_to_move(&self) -> Side {
        Side::after(self.game.moves().len())
    }

    /// The hint for `game`, where the goal has one of its own. The engine's might be a win
    /// of another kind.
    pub fn own_hint(&self, game: &Game) -> Option<Hint> {
        if self.goal != PuzzleGoal::Force {
            return None;
        }
        let columns: Vec<usize> = game.legal_columns_from_centre().collect();
        Some(Hint::of_win(game, win_by_tactic(game, &columns)?))
    }
}
