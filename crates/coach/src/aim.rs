//! The picture of a plan: the line that it ends with, and the cell that the loser has to give away.

use connect4_rules::{Cell, Game, Side};

use crate::ForcedWin;
use crate::moves::after_line;
use crate::threats::{cell_above, completed_lines};

/// How a plan ends against a stubborn defence. Another defence loses too, but may lose elsewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aim {
    /// The winning line.
    pub line: Vec<Cell>,
    /// The last of its cells to be filled.
    pub target: Cell,
    /// The cell under that, if the loser ends by playing there.
    pub under: Option<Cell>,
    /// How many cells of the line are empty when the plan begins.
    pub lacking: usize,
}

impl Aim {
    /// The picture of the `sequel` to `set_up`, if that ends in a line.
    pub(crate) fn of(set_up: &Game, sequel: &[usize]) -> Option<Self> {
        let end = after_line(set_up, sequel);
        let target = end.last_cell().filter(|_| end.is_over())?;
        let winner = !Side::after(set_up.moves().len());
        let lacking =
            |line: &Vec<Cell>| line.iter().filter(|&&it| set_up.get(it).is_none()).count();
        let line = completed_lines(&end, target, winner).into_iter().min_by_key(lacking)?;
        let losers_last = end.rewound(end.moves().len() - 1).last_cell();
        let under = losers_last.filter(|&cell| cell_above(cell) == Some(target));
        Some(Self { lacking: lacking(&line), line, target, under })
    }

    /// How hard it is to see. The plainest is a threat that is there already, and that the loser
    /// must play under.
    pub(crate) fn obscurity(&self) -> (bool, usize) {
        (self.under.is_none(), self.lacking)
    }
}

impl ForcedWin {
    /// The picture of its plan, unless that has a tactic's name or has not been played out.
    /// `start` is the position that the win was found in.
    pub fn aim(&self, start: &Game) -> Option<Aim> {
        self.plan.as_ref().filter(|_| self.tactic.is_none())?;
        Aim::of(&self.set_up(start), &self.sequel)
    }

    /// Whether one picture shows it: it is a tactic, or a plan that makes the loser play under
    /// its line.
    pub fn has_picture(&self, start: &Game) -> bool {
        self.tactic.is_some() || self.aim(start).is_some_and(|aim| aim.under.is_some())
    }

    /// Whether that picture leaves nothing to wonder about: a plan's line lacks only one cell.
    pub fn has_plain_picture(&self, start: &Game) -> bool {
        self.has_picture(start) && self.aim(start).is_none_or(|aim| aim.lacking == 1)
    }
}
