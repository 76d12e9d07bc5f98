//! How a won position is won, in a way that can be seen on the board.

use std::ops::Range;

use connect4_rules::{Cell, Game, Side};
use serde::{Deserialize, Serialize};

use crate::moves::after_line;
use crate::threats::completed_lines;
use crate::{Plan, Tactic};

/// The three kinds of reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// After the line, the winner has won, or wins with its next move whatever the reply.
    Tactic,
    /// After the line, the winner wins by a plan against every defence.
    Plan,
    /// The line keeps the win, and no short reason was found.
    Deep,
}

impl Kind {
    /// Its name for programs.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tactic => "tactic",
            Self::Plan => "plan",
            Self::Deep => "deep",
        }
    }
}

/// How the side to move wins.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ForcedWin {
    /// The tactic that wins, if the win has a name. If there is a plan too, the tactic is a pair
    /// of stacked threats, and the plan is to fill their column.
    pub tactic: Option<Tactic>,
    /// The rule that wins after `line`.
    pub plan: Option<Plan>,
    /// The moves of both sides that set it up. The first and the last are the winner's.
    pub line: Vec<usize>,
    /// One way on from `line` to the winning disc, against a stubborn defence. A deep win
    /// has none.
    pub sequel: Vec<usize>,
    /// The tactic's threats, or else the plan's first cells.
    pub cells: Vec<Cell>,
}

impl ForcedWin {
    pub(crate) fn by_tactic(
        tactic: Tactic,
        line: Vec<usize>,
        sequel: Vec<usize>,
        cells: Vec<Cell>,
    ) -> Self {
        Self { tactic: Some(tactic), plan: None, line, sequel, cells }
    }

    /// A win of which only the first move is known.
    pub(crate) fn deep(column: usize) -> Self {
        Self { tactic: None, plan: None, line: vec![column], sequel: Vec::new(), cells: Vec::new() }
    }

    /// What is claimed.
    pub fn kind(&self) -> Kind {
        match (&self.plan, self.tactic) {
            (Some(_), _) => Kind::Plan,
            (None, Some(_)) => Kind::Tactic,
            (None, None) => Kind::Deep,
        }
    }

    /// Whether the loser never has a choice.
    pub(crate) fn is_forcing(&self) -> bool {
        let is_quiet = matches!(self.tactic, Some(Tactic::NoSafeMove | Tactic::QuietMove));
        self.kind() == Kind::Tactic && !is_quiet
    }

    /// The line, and then the sequel.
    pub fn moves(&self) -> Vec<usize> {
        [&self.line[..], &self.sequel[..]].concat()
    }

    /// The places among those moves of a plan's waiting moves. They come after the line, and before
    /// the loser's last move.
    pub fn waiting_moves(&self) -> Range<usize> {
        let count = if self.plan.is_some() { self.sequel.len().saturating_sub(2) } else { 0 };
        self.line.len()..self.line.len() + count
    }

    /// How many discs the winner drops in those moves.
    pub fn winner_drops(&self) -> usize {
        (self.line.len() + self.sequel.len()).div_ceil(2)
    }

    /// The tactic that the last move of its line makes.
    pub fn final_tactic(&self) -> Option<Tactic> {
        match (self.tactic?, &self.cells[..]) {
            (Tactic::ForcingRun | Tactic::QuietMove, [one, other])
                if one.column == other.column =>
            {
                Some(Tactic::Stacked)
            }
            (Tactic::ForcingRun | Tactic::QuietMove, _) => Some(Tactic::TwoThreats),
            (tactic, _) => Some(tactic),
        }
    }

    /// The position after its line. `start` is the position that the win was found in.
    pub fn set_up(&self, start: &Game) -> Game {
        after_line(start, &self.line)
    }

    /// The lines that the loser has to block during its line. `start` is the position that the win
    /// was found in.
    pub fn blocked_lines(&self, start: &Game) -> Vec<Vec<Cell>> {
        let winner = Side::after(start.moves().len());
        let lines_blocked_by = |reply: usize| {
            let game = after_line(start, &self.line[..reply]);
            let cell = game.landing_cell(self.line[reply]).expect("the line is legal");
            completed_lines(&game, cell, winner)
        };
        (1..self.line.len()).step_by(2).flat_map(lines_blocked_by).collect()
    }

    /// The lines that its tactic's threats would complete. `start` is the position that the win
    /// was found in.
    pub fn threat_lines(&self, start: &Game) -> Vec<Vec<Cell>> {
        let winner = Side::after(start.moves().len());
        let set_up = self.set_up(start);
        let threats = self.cells.iter().filter(|_| self.tactic.is_some());
        threats.flat_map(|&cell| completed_lines(&set_up, cell, winner)).collect()
    }
}
