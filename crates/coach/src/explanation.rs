//! Why a move was a mistake: the win that it missed, or the one that it allowed.

use connect4_engine::{Error, Solver};
use connect4_rules::{Game, Side};
use serde::{Deserialize, Serialize};

use crate::moves::{after_line, best_first, unless_stopped};
use crate::plainest_win::plainest_win;
use crate::tactical_win::win_by_tactic;
use crate::{ForcedWin, Theme};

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

impl Explanation {
    /// The win that `played` gave the opponent. `None` if the time ran out before even its
    /// first move was found.
    pub(crate) fn of_allowed_win(
        solver: &mut Solver,
        before: &Game,
        played: usize,
    ) -> Result<Option<Self>, Error> {
        let after = after_line(before, &[played]);
        let Some(best) = unless_stopped(solver.best_move(&after))? else { return Ok(None) };
        let win = plainest_win(solver, &after, &best_first(&after, best))?;
        Ok(Some(Self { before: before.clone(), played, was_missed: false, win }))
    }

    /// The win that `played` gave the opponent, if the rules alone prove one.
    pub(crate) fn of_allowed_tactic(before: &Game, played: usize) -> Option<Self> {
        let after = after_line(before, &[played]);
        let columns: Vec<usize> = after.legal_columns_from_centre().collect();
        let win = win_by_tactic(&after, &columns)?;
        Some(Self { before: before.clone(), played, was_missed: false, win })
    }

    /// The move's number in its game, from 1.
    pub fn move_number(&self) -> usize {
        self.before.moves().len() + 1
    }

    /// The side whose win it is.
    pub fn winner(&self) -> Side {
        Side::after(self.start().moves().len())
    }

    /// The position in which the win starts.
    pub fn start(&self) -> Game {
        if self.was_missed { self.before.clone() } else { after_line(&self.before, &[self.played]) }
    }

    /// What the mover did not see.
    pub fn theme(&self) -> Theme {
        match self.win.theme() {
            Theme::Win if self.was_missed => Theme::Win,
            Theme::Win if self.win.line[0] == self.played => Theme::UnderThreat,
            Theme::Win => Theme::Block,
            theme => theme,
        }
    }
}
