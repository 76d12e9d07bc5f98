//! What a good move did well.

use connect4_engine::Outcome;
use connect4_rules::{Game, Side};
use serde::{Deserialize, Serialize};

use crate::tactical_win::win_by_threats;
use crate::{Analysis, Tactic};

/// The only move that keeps the result is praised if there were this many to choose from.
const LEAST_CHOICE: usize = 3;

/// Something to praise in a move that kept the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Merit {
    /// It starts a tactic that wins.
    Starts(Tactic),
    /// It blocks a threat.
    Blocks,
    /// No other column keeps this outcome.
    OnlyMove(Outcome),
}

impl Merit {
    /// The merit of `column` in `before`, which is proven to keep the result.
    pub(crate) fn of(before: &Game, column: usize, analysis: &Analysis) -> Option<Self> {
        let outcome_of = |column: usize| analysis.assess(before, column).outcome();
        let outcome = outcome_of(column)?;
        if outcome == Outcome::Win
            && let Some(win) = win_by_threats(before, &[column])
        {
            return win.tactic.map(Self::Starts);
        }
        let opponent = !Side::after(before.moves().len());
        if before.winning_columns(opponent).eq([column]) {
            return Some(Self::Blocks);
        }
        let mut others = before.legal_columns().filter(|&other| other != column);
        let is_only = others.all(|other| outcome_of(other).is_some_and(|it| it < outcome));
        (is_only && before.legal_columns().count() >= LEAST_CHOICE)
            .then_some(Self::OnlyMove(outcome))
    }
}
