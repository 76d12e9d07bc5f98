//! Finding the simplest plan for a position.

use connect4_engine::Error;
use connect4_engine::coaching::{Bitboard, Oracle};
use connect4_rules::Game;
use rustc_hash::FxHashMap;

use super::proposer::Proposer;
use super::trial::{Exchange, PlanCells, Trial, Unproven};
use super::{ColumnRule, Plan};

// Effort is counted in the positions that trials visit, and not by a clock, so that the
// same game always gets the same reasons.

/// No more plans are proposed for a position once it has cost this much. The rest of the effort is
/// better spent a few moves later, where a plan is far quicker to find.
const POSITION_EFFORT: usize = 200_000;
/// The most positions that one trial may visit.
const TRIAL_EFFORT: usize = 300_000;
/// The effort that is charged for asking the SAT solver for one plan.
const PROPOSAL_EFFORT: usize = 100;

/// Looks for plans on one board, until its effort is spent.
pub(crate) struct PlanFinder<'a, 'solver> {
    board: &'a Bitboard,
    pub oracle: &'a mut Oracle<'solver>,
    /// Whether the side to move is lost, for each position that the oracle was asked about.
    solved: FxHashMap<u128, bool>,
    effort_left: usize,
}

impl<'a, 'solver> PlanFinder<'a, 'solver> {
    pub fn new(board: &'a Bitboard, oracle: &'a mut Oracle<'solver>, effort: usize) -> Self {
        Self { board, oracle, solved: FxHashMap::default(), effort_left: effort }
    }

    /// Whether the effort or the time has run out.
    pub fn is_spent(&self) -> bool {
        self.effort_left == 0 || self.oracle.has_stopped()
    }

    /// Whether the side to move in `game` loses with best play. Nobody may have won `game` yet.
    pub fn is_lost(&mut self, game: &Game) -> Result<bool, Error> {
        let key = self.board.position(game).key();
        if let Some(&is_lost) = self.solved.get(&key) {
            return Ok(is_lost);
        }
        let is_lost = !game.is_over() && self.oracle.is_lost(game)?;
        self.spend(solving_effort(game));
        self.solved.insert(key, is_lost);
        Ok(is_lost)
    }

    /// Looks for a plan that beats the side to move in `game`, who must be lost. It tries plans
    /// with no first cells, then with one, and so on up to `most_first`.
    pub fn find(&mut self, game: &Game, most_first: usize) -> Result<Option<Plan>, Error> {
        let mut proposer = Proposer::new(self.board, game);
        let effort_for_others = self.effort_left.saturating_sub(POSITION_EFFORT);
        let mut first_cells = 0;
        while first_cells <= most_first && self.effort_left > effort_for_others && !self.is_spent()
        {
            self.spend(PROPOSAL_EFFORT);
            let Some(plan) = proposer.propose(first_cells) else {
                first_cells += 1;
                continue;
            };
            match self.try_plan(game, &plan) {
                Ok(()) => return Ok(Some(plan)),
                Err(Unproven::TooLong) => break,
                Err(Unproven::Beaten(mut exchanges)) => {
                    exchanges.reverse();
                    let needed = self.exchanges_to_lose_the_win(game, &exchanges)?;
                    proposer.rule_out(&exchanges[..needed]);
                }
            }
        }
        Ok(None)
    }

    /// Whether `plan` is proven to beat the side to move in `game`, who can't win at once.
    pub fn proves(&mut self, game: &Game, plan: &Plan) -> bool {
        !self.oracle.has_stopped() && self.try_plan(game, plan).is_ok()
    }

    /// Changes the column rules of a winning `plan`, one step at a time, for as long as a step
    /// gives a simpler plan that still wins.
    pub fn simplify(&mut self, game: &Game, mut plan: Plan) -> Plan {
        loop {
            let mut variants = variants(&plan);
            variants.retain(|it| it.length_in_words(game) < plan.length_in_words(game));
            variants.sort_by_key(|it| it.length_in_words(game));
            match variants.into_iter().find(|variant| self.proves(game, variant)) {
                Some(simpler) => plan = simpler,
                None => return plan,
            }
        }
    }

    fn try_plan(&mut self, game: &Game, plan: &Plan) -> Result<(), Unproven> {
        let cells = PlanCells::new(plan, self.board, game.rules());
        let mut trial = Trial::new(self.board, cells, &self.solved, TRIAL_EFFORT);
        let result = trial.prove(&self.board.position(game));
        self.spend(TRIAL_EFFORT - trial.positions_left);
        result
    }

    /// How many of `exchanges` are played from `start` before the win is gone.
    ///
    /// The plan's mistake is among those, so any plan that plays them is wrong, whatever it does
    /// later. A shorter list thus rules out more plans.
    fn exchanges_to_lose_the_win(
        &mut self,
        start: &Game,
        exchanges: &[Exchange],
    ) -> Result<usize, Error> {
        let mut game = start.clone();
        for (index, exchange) in exchanges.iter().enumerate() {
            for bit in [exchange.defence, exchange.answer] {
                game.play(self.board.cell(bit).column).expect("a trial's moves are legal");
            }
            if !self.is_lost(&game)? {
                return Ok(index + 1);
            }
        }
        Ok(exchanges.len())
    }

    fn spend(&mut self, effort: usize) {
        self.effort_left = self.effort_left.saturating_sub(effort);
    }
}

/// The effort that is charged for solving `game`. It doubles with every second empty cell.
fn solving_effort(game: &Game) -> usize {
    let empty_cells = game.rules().area() - game.moves().len();
    1 << (empty_cells / 2).saturating_sub(3).min(16)
}

/// The plans that differ from `plan` in one column's rule, or in all columns of one rule.
fn variants(plan: &Plan) -> Vec<Plan> {
    let mut variants = Vec::new();
    for new_rule in ColumnRule::ALL {
        for column in 0..plan.columns.len() {
            let mut variant = plan.clone();
            variant.columns[column] = new_rule;
            variants.push(variant);
        }
        for old_rule in ColumnRule::ALL {
            let replace = |&rule: &ColumnRule| if rule == old_rule { new_rule } else { rule };
            let columns = plan.columns.iter().map(replace).collect();
            variants.push(Plan { columns, first: plan.first.clone() });
        }
        let columns = vec![new_rule; plan.columns.len()];
        variants.push(Plan { columns, first: plan.first.clone() });
    }
    variants
}
