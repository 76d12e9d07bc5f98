//! Why a move was a mistake: the win that it missed, or the one that it allowed.

use connect4_engine::{Error, Solver};
use connect4_rules::{Cell, Game, Side};
use serde::{Deserialize, Serialize};

use crate::{ForcedWin, Pattern};

/// The win that shows a move to be a mistake.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    /// The position before the move.
    pub before: Game,
    /// The move.
    pub played: usize,
    /// Whether `win` is the one that the mover missed, and not the one that it allowed.
    pub was_missed: bool,
    /// That win.
    pub win: ForcedWin,
}

/// What an [`Explanation`] claims. Each is about the first move of the winner's line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The mover could have won at once.
    MissedWinInOne,
    /// The opponent already threatened to win, and the move did not block.
    LeftUnblocked,
    /// The move went under the cell that wins for the opponent.
    PlayedUnderThreat,
    /// The winner makes two threats at once.
    TwoThreats,
    /// The winner plays these columns, each a threat, and the last makes two.
    ForcingRun(Vec<usize>),
    /// After one quiet move, every reply loses to a run of threats.
    QuietThenForcing,
    /// With best play the loser ends with no move but the one under `threat`.
    NoSafeMoves {
        /// The cell that wins.
        threat: Cell,
        /// Whether it is a threat after the winner's first move, and not built later.
        is_on_board: bool,
    },
    /// Nothing explains it but the line.
    LineOnly,
}

impl Explanation {
    /// The win that the mover had in `before` with one of the `best` columns.
    pub(crate) fn of_missed_win(
        solver: &mut Solver,
        before: &Game,
        played: usize,
        best: &[usize],
    ) -> Result<Option<Self>, Error> {
        let win = ForcedWin::find(solver, before, Some(best))?;
        Ok(win.map(|win| Self { before: before.clone(), played, was_missed: true, win }))
    }

    /// The win that `played` gave the opponent.
    pub(crate) fn of_allowed_win(
        solver: &mut Solver,
        before: &Game,
        played: usize,
    ) -> Result<Option<Self>, Error> {
        let after = before.after(played).expect("the move is legal");
        let win = ForcedWin::find(solver, &after, None)?;
        Ok(win.map(|win| Self { before: before.clone(), played, was_missed: false, win }))
    }

    /// The side whose win it is.
    pub fn winner(&self) -> Side {
        let mover = Side::after(self.before.moves().len());
        if self.was_missed { mover } else { !mover }
    }

    /// The moves that show it, from the position before the mistake.
    pub fn line(&self) -> Vec<usize> {
        let mut line = self.win.line.clone();
        if !self.was_missed {
            line.insert(0, self.played);
        }
        line
    }

    /// What it claims.
    pub fn reason(&self) -> Reason {
        let line = &self.win.line;
        match self.win.pattern {
            Some(Pattern::WinInOne) if self.was_missed => Reason::MissedWinInOne,
            Some(Pattern::WinInOne) if line[0] == self.played => Reason::PlayedUnderThreat,
            Some(Pattern::WinInOne) => Reason::LeftUnblocked,
            Some(Pattern::TwoThreats) => Reason::TwoThreats,
            Some(Pattern::ForcingRun) => {
                let mut winners_moves: Vec<usize> = line.iter().copied().step_by(2).collect();
                // The last disc is the win itself, and no threat.
                winners_moves.pop();
                Reason::ForcingRun(winners_moves)
            }
            Some(Pattern::QuietThenForcing) => Reason::QuietThenForcing,
            Some(Pattern::NoSafeMoves { threat, is_on_board }) => {
                Reason::NoSafeMoves { threat, is_on_board }
            }
            None => Reason::LineOnly,
        }
    }
}
