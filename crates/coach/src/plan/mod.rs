//! Plans: short rules that win against every defence.
//!
//! An example is "take c3 as soon as you can, and otherwise play only in even rows". Here c3 is
//! a *first cell*, and "only in even rows" is the rule for each column. Every plan also takes a
//! win, blocks a threat, and keeps from playing under one. The side that follows the plan is the
//! *winner*, and the other is the *defender*.
//!
//! Finding a plan is a loop. A SAT solver [proposes](proposer) one, and a search [tries](trial) it
//! against every defence. If a defence beats it, all plans that could have answered that defence
//! in the same way are ruled out, and the solver proposes another.

mod finder;
mod proposer;
mod sequel;
mod trial;

use connect4_rules::{Cell, Game, Rules};
use serde::{Deserialize, Serialize};

pub(crate) use finder::PlanFinder;
pub(crate) use sequel::plainest_sequel;

use crate::threats::is_under_threat;

/// Which cells of a column a plan allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ColumnRule {
    /// No cell of the column.
    Avoid,
    /// The cells in even rows, counted from 1 at the bottom.
    Even,
    /// The cells in odd rows.
    Odd,
    /// Every cell of the column.
    Any,
}

impl ColumnRule {
    /// Every rule, the easiest to follow first.
    pub const ALL: [Self; 4] = [Self::Avoid, Self::Even, Self::Any, Self::Odd];

    /// Its name for programs.
    pub fn name(self) -> &'static str {
        match self {
            Self::Avoid => "avoid",
            Self::Even => "even",
            Self::Odd => "odd",
            Self::Any => "any",
        }
    }

    /// Whether it allows `cell`.
    pub fn allows(self, rules: Rules, cell: Cell) -> bool {
        match self {
            Self::Avoid => false,
            Self::Even => rules.row_number(cell).is_multiple_of(2),
            Self::Odd => !rules.row_number(cell).is_multiple_of(2),
            Self::Any => true,
        }
    }
}

/// A rule for all of one side's later moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// The rule for each column, from the left.
    pub columns: Vec<ColumnRule>,
    /// The cells to take as soon as they can be taken.
    pub first: Vec<Cell>,
}

/// The part of a plan that decides a move. The first of these that offers a move is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PlanStep {
    /// The move wins.
    Win,
    /// The move blocks a threat.
    Block,
    /// The move takes one of the plan's first cells.
    First,
    /// The rule for the move's column allows it.
    Allowed,
    /// The plan allows no safe cell, so any safe one will do.
    Spare,
}

impl Plan {
    /// The most cells in [`first`](Self::first).
    pub const MOST_FIRST_CELLS: usize = 3;

    /// The plan that asks for nothing more than every plan does: win, block, and stay safe.
    pub(crate) fn of_safe_moves(rules: Rules) -> Self {
        Self { columns: vec![ColumnRule::Avoid; rules.columns()], first: Vec::new() }
    }

    /// The columns that the plan lets the side to move choose from, the most central
    /// first, and why those. There are none in a game that is over.
    pub fn choices(&self, game: &Game) -> (PlanStep, Vec<usize>) {
        let Some(side) = game.to_move() else { return (PlanStep::Spare, Vec::new()) };
        let playable: Vec<Cell> = game
            .legal_columns_from_centre()
            .filter_map(|column| game.landing_cell(column).ok())
            .collect();
        let is_cornered = playable.iter().all(|&cell| is_under_threat(game, cell, side));
        let is_safe = |cell| is_cornered || !is_under_threat(game, cell, side);
        let suits = |step: PlanStep, cell: Cell| match step {
            PlanStep::Win => game.completes_line(cell, side),
            PlanStep::Block => game.completes_line(cell, !side),
            PlanStep::First => is_safe(cell) && self.first.contains(&cell),
            PlanStep::Allowed => {
                is_safe(cell) && self.columns[cell.column].allows(game.rules(), cell)
            }
            PlanStep::Spare => is_safe(cell),
        };
        let columns_for = |step: PlanStep| -> Vec<usize> {
            playable.iter().filter(|&&cell| suits(step, cell)).map(|cell| cell.column).collect()
        };
        for step in [PlanStep::Win, PlanStep::Block, PlanStep::First, PlanStep::Allowed] {
            let columns = columns_for(step);
            if !columns.is_empty() {
                return (step, columns);
            }
        }
        (PlanStep::Spare, columns_for(PlanStep::Spare))
    }

    /// The columns of `game` that have room and this rule, from the left.
    pub fn columns_with(&self, rule: ColumnRule, game: &Game) -> Vec<usize> {
        game.legal_columns().filter(|&column| self.columns[column] == rule).collect()
    }

    /// Roughly how long the plan is to say in `game`, so that the simpler of two can be chosen.
    ///
    /// A first cell costs most. Each rule that is used costs something, and more for each column
    /// that must be named, unless it is the rule for all of them. `Avoid` goes without saying.
    pub(crate) fn length_in_words(&self, game: &Game) -> usize {
        let mut length = 20 * self.first.len();
        for (rule, cost) in [(ColumnRule::Even, 8), (ColumnRule::Any, 10), (ColumnRule::Odd, 12)] {
            let columns = self.columns_with(rule, game).len();
            if columns == game.legal_columns().count() {
                length += cost / 2;
            } else if columns > 0 {
                length += cost + columns;
            }
        }
        length
    }
}
