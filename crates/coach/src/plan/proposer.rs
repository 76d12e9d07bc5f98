//! Proposing a plan that no defence seen so far can beat, with a SAT solver.
//!
//! A plan is a set of yes-or-no choices, such as "column 3 allows its even rows" or "c3 is a first
//! cell", and each is a *literal* of the solver's. A *clause* is a list of literals of which at
//! least one must be true. Each defence that beats a plan adds a clause: "at one of these turns,
//! play something else".

use batsat::{BasicSolver, Lit, SolverInterface, lbool};
use connect4_engine::coaching::{Bitboard, Cells, each_cell};
use connect4_rules::{Cell, Game, Rules};
use rustc_hash::FxHashMap;

use super::trial::Exchange;
use super::{ColumnRule, Plan};

/// The plans for one position that are not ruled out.
pub(super) struct Proposer<'a> {
    board: &'a Bitboard,
    rules: Rules,
    sat: BasicSolver,
    /// By column: whether its even rows are allowed, and whether its odd rows are.
    allows: Vec<[Lit; 2]>,
    /// For each empty cell, whether it is one of the first cells.
    is_first: Vec<(Cell, Lit)>,
    /// Entry n is true if there are more than n first cells.
    has_more_first: Vec<Lit>,
    /// The literals that [`avoids`](Self::avoids) has made, by its arguments.
    made: FxHashMap<(Cells, Cells), Lit>,
}

impl<'a> Proposer<'a> {
    pub fn new(board: &'a Bitboard, game: &Game) -> Self {
        let rules = game.rules();
        let mut sat = BasicSolver::default();
        let mut new_literal = || Lit::new(sat.new_var_default(), true);
        let allows = (0..rules.columns()).map(|_| [new_literal(), new_literal()]).collect();
        let empty_cells = rules.cells().filter(|&cell| game.get(cell).is_none());
        let is_first: Vec<(Cell, Lit)> = empty_cells.map(|cell| (cell, new_literal())).collect();
        let has_more_first = count(&mut sat, is_first.iter().map(|&(_, literal)| literal));
        Self { board, rules, sat, allows, is_first, has_more_first, made: FxHashMap::default() }
    }

    /// A plan with at most `most_first` first cells, if one is left.
    pub fn propose(&mut self, most_first: usize) -> Option<Plan> {
        if self.sat.solve_limited(&[!self.has_more_first[most_first]]) != lbool::TRUE {
            return None;
        }
        let holds = |literal: Lit| self.sat.value_lit(literal) == lbool::TRUE;
        let rule = |&[even, odd]: &[Lit; 2]| match (holds(even), holds(odd)) {
            (false, false) => ColumnRule::Avoid,
            (true, false) => ColumnRule::Even,
            (false, true) => ColumnRule::Odd,
            (true, true) => ColumnRule::Any,
        };
        let first = self.is_first.iter().filter(|&&(_, literal)| holds(literal));
        Some(Plan {
            columns: self.allows.iter().map(rule).collect(),
            first: first.map(|&(cell, _)| cell).collect(),
        })
    }

    /// Rules out every plan that could give all of the answers in `exchanges`.
    pub fn rule_out(&mut self, exchanges: &[Exchange]) {
        // Where only one move was safe, every plan plays it.
        let choices = exchanges.iter().filter(|exchange| exchange.safe != exchange.answer);
        let mut clause = choices.map(|choice| self.avoids(choice.safe, choice.answer)).collect();
        self.sat.add_clause_reuse(&mut clause);
    }

    /// A literal that is true only if the plan never picks `answer` from these `safe` moves.
    ///
    /// For that, `answer` must not be a first cell. And either another safe move is a first cell,
    /// or another is allowed by its column's rule while `answer` is not.
    fn avoids(&mut self, safe: Cells, answer: Cells) -> Lit {
        if let Some(&known) = self.made.get(&(safe, answer)) {
            return known;
        }
        let avoids = implied_literal(&mut self.sat);
        let others = || each_cell(safe & !answer);
        let unless_other_first: Vec<Lit> =
            others().map(|other| self.first(other)).chain([!avoids]).collect();
        let other_allowed: Vec<Lit> = others().map(|other| self.allowed(other)).collect();
        for mut clause in [
            vec![!avoids, !self.first(answer)],
            [&unless_other_first[..], &[!self.allowed(answer)]].concat(),
            [unless_other_first, other_allowed].concat(),
        ] {
            self.sat.add_clause_reuse(&mut clause);
        }
        self.made.insert((safe, answer), avoids);
        avoids
    }

    /// The literal for "the cell in `bit` is a first cell".
    fn first(&self, bit: Cells) -> Lit {
        let cell = self.board.cell(bit);
        self.is_first.iter().find(|entry| entry.0 == cell).expect("a move's cell is empty").1
    }

    /// The literal for "the rule for its column allows the cell in `bit`".
    fn allowed(&self, bit: Cells) -> Lit {
        let cell = self.board.cell(bit);
        self.allows[cell.column][self.rules.row_number(cell) % 2]
    }
}

/// A literal that follows from the plan's own, so the solver never spends a guess on it.
fn implied_literal(sat: &mut BasicSolver) -> Lit {
    Lit::new(sat.new_var(lbool::UNDEF, false), true)
}

/// Adds a counter to `sat`. Entry n of the result is true whenever more than n of `counted` are,
/// so assuming that it is false limits their number to n.
fn count(sat: &mut BasicSolver, counted: impl Iterator<Item = Lit>) -> Vec<Lit> {
    let new_row = |sat: &mut BasicSolver| -> Vec<Lit> {
        (0..=Plan::MOST_FIRST_CELLS).map(|_| implied_literal(sat)).collect()
    };
    let mut so_far = new_row(sat);
    for literal in counted {
        let with_this = new_row(sat);
        sat.add_clause_reuse(&mut vec![!literal, with_this[0]]);
        for n in 0..=Plan::MOST_FIRST_CELLS {
            sat.add_clause_reuse(&mut vec![!so_far[n], with_this[n]]);
            if n > 0 {
                sat.add_clause_reuse(&mut vec![!literal, !so_far[n - 1], with_this[n]]);
            }
        }
        so_far = with_this;
    }
    so_far
}
