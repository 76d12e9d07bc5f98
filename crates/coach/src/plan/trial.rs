//! Trying a plan against every defence.

use connect4_engine::coaching::{Bitboard, Cells, Position, each_cell};
use connect4_rules::Rules;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Plan;

/// A plan, as sets of cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct PlanCells {
    first: Cells,
    allowed: Cells,
}

impl PlanCells {
    pub fn new(plan: &Plan, board: &Bitboard, rules: Rules) -> Self {
        let allowed = rules.cells().filter(|&cell| plan.columns[cell.column].allows(rules, cell));
        Self {
            first: plan.first.iter().map(|&cell| board.bit(cell)).sum(),
            allowed: allowed.map(|cell| board.bit(cell)).sum(),
        }
    }

    /// Those of the `safe` moves that the plan may choose. A plan is proven only if it wins
    /// whichever of them is played.
    pub fn choices(self, safe: Cells) -> Cells {
        if safe & self.first != 0 {
            safe & self.first
        } else if safe & self.allowed != 0 {
            safe & self.allowed
        } else {
            safe
        }
    }
}

/// A move of the defender, and the plan's answer to it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Exchange {
    /// The defender's move.
    pub defence: Cells,
    /// The winner's safe moves after that.
    pub safe: Cells,
    /// The one of them that the plan chose.
    pub answer: Cells,
}

/// Why a plan was not proven.
#[derive(Debug)]
pub(super) enum Unproven {
    /// A defence beats it: after these exchanges the win is gone. They are listed from the last
    /// to the first.
    Beaten(Vec<Exchange>),
    /// There are too many defences to try.
    TooLong,
}

/// A search that plays one plan against every defence.
pub(super) struct Trial<'a> {
    board: &'a Bitboard,
    plan: PlanCells,
    /// What the exact solver has found so far: for a position's key, whether the defender, who is
    /// to move there, is lost.
    solved: &'a FxHashMap<u128, bool>,
    /// The positions, with the defender to move, from which the plan wins.
    proven: FxHashSet<u128>,
    /// How many more positions may be visited.
    pub positions_left: usize,
}

impl<'a> Trial<'a> {
    pub fn new(
        board: &'a Bitboard,
        plan: PlanCells,
        solved: &'a FxHashMap<u128, bool>,
        most_positions: usize,
    ) -> Self {
        Self { board, plan, solved, proven: FxHashSet::default(), positions_left: most_positions }
    }

    /// Proves that the plan wins from `position`, where the defender is to move and can't
    /// win at once. A defence that is not safe loses at once, so only the safe ones are tried.
    pub fn prove(&mut self, position: &Position) -> Result<(), Unproven> {
        if self.proven.contains(&position.key()) {
            return Ok(());
        }
        self.positions_left = self.positions_left.checked_sub(1).ok_or(Unproven::TooLong)?;
        let defender_escapes = self.solved.get(&position.key()) == Some(&false);
        if self.board.is_full(position) || defender_escapes {
            return Err(Unproven::Beaten(Vec::new()));
        }
        for defence in each_cell(self.board.safe_moves(position)) {
            let defended = self.board.after(position, defence);
            let safe = self.board.safe_moves(&defended);
            if safe == 0 {
                return Err(Unproven::Beaten(Vec::new()));
            }
            for answer in each_cell(self.plan.choices(safe)) {
                if let Err(mut reason) = self.prove(&self.board.after(&defended, answer)) {
                    if let Unproven::Beaten(exchanges) = &mut reason {
                        exchanges.push(Exchange { defence, safe, answer });
                    }
                    return Err(reason);
                }
            }
        }
        self.proven.insert(position.key());
        Ok(())
    }
}
