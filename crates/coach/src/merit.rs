//! What a good move did well.

use connect4_engine::Outcome;
use connect4_rules::{Game, Side};
use serde::{Deserialize, Serialize};

use crate::moves::safe_columns;
use crate::tactical_win::win_by_threats;
use crate::{Analysis, Tactic};

/// A move is praised only if there were this many safe ones to choose from.
const LEAST_CHOICE: usize = 2;

/// Something to praise in a move that kept the result. A win in one or a block is too plain for that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Merit {
    /// It starts a tactic that wins.
    Starts(Tactic),
    /// No other column keeps this outcome.
    OnlyMove(Outcome),
}

impl Merit {
    /// The merit of `column` in `before`, which is proven to keep the result.
    pub(crate) fn of(before: &Game, column: usize, analysis: &Analysis) -> Option<Self> {
        let outcome_of = |column: usize| analysis.assess(before, column).outcome();
        let outcome = outcome_of(column)?;
        let is_forced = Side::BOTH.iter().any(|&it| before.winning_columns(it).next().is_some());
        if is_forced || safe_columns(before).len() < LEAST_CHOICE {
            return None;
        }
        if outcome == Outcome::Win
            && let Some(win) = win_by_threats(before, &[column])
        {
            return win.tactic.map(Self::Starts);
        }
        let mut others = before.legal_columns().filter(|&other| other != column);
        let is_only = others.all(|other| outcome_of(other).is_some_and(|it| it < outcome));
        is_only.then_some(Self::OnlyMove(outcome))
    }
}
