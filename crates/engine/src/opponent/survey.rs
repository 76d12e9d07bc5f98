//! The work on a position's [`Prospects`], in which proofs and estimates take turns.

use connect4_rules::{Game, Rules};

use super::estimate::Estimate;
use super::proof::is_in_reach;
use super::prospects::Prospects;
use super::searches::{Searches, USUAL_TIME};
use crate::estimator::{Ranking, Request, Wanted};
use crate::limits::Deadline;
use crate::search::Goal;
use crate::solver::Reply;
use crate::{Error, Limits, Solver};

/// A turn has this many nodes, and a quarter of those of all the turns before it.
const LEAST_TURN_NODES: u64 = 4_000;
/// Whichever of proofs and estimates has more to offer gets this many times the nodes of the other.
const GREATER_SHARE: i64 = 4;
/// Proofs have more to offer once this many times the nodes so far might finish them.
const PATIENCE: u64 = 4;

/// A position, and how far the work on it has come.
#[derive(Debug)]
pub(super) struct Survey {
    game: Game,
    /// For each column, the one whose estimate serves for it.
    stand_ins: Vec<usize>,
    prospects: Prospects,
    /// Empty for a board that is too large to solve.
    replies: Vec<Reply>,
    ranking: Ranking,
    nodes: u64,
    /// How far the proofs are ahead of their share of the nodes.
    lead_of_proofs: i64,
}

impl Survey {
    /// The survey of `game`, which takes the place of the `last` one unless that is of `game` too.
    pub fn of<'a>(game: &Game, last: &'a mut Option<Self>) -> &'a mut Self {
        last.take_if(|last| last.game != *game);
        last.get_or_insert_with(|| {
            let stand_ins = stand_ins(game);
            let columns = game.legal_columns_from_centre().filter(|&it| stand_ins[it] == it);
            let mut survey = Self {
                game: game.clone(),
                prospects: Prospects::at_first_sight(game),
                replies: Vec::new(),
                ranking: Ranking::new(columns, || 0),
                stand_ins,
                nodes: 0,
                lead_of_proofs: 0,
            };
            survey.drop_proven_candidates();
            survey
        })
    }

    /// Works until there is no more to find, or `limits` run out. If `proofs_first`, and always on
    /// the classic board, the estimates wait until the proofs are stopped.
    pub fn go_on(
        &mut self,
        searches: &mut Searches,
        limits: &Limits,
        proofs_first: bool,
        progress: &mut dyn FnMut(&Prospects),
    ) -> Result<Prospects, Error> {
        self.game.to_move().ok_or(Error::GameOver(self.game.status()))?;
        let can_solve = Solver::can_solve(self.game.rules());
        let deadline = limits.deadline((!can_solve).then_some(USUAL_TIME));
        if can_solve {
            let solver = searches.solver()?;
            solver.prepare(&self.game, &deadline)?;
            if self.replies.is_empty() {
                self.replies = solver.replies(&self.game);
            }
            if proofs_first || self.game.rules() == Rules::CLASSIC {
                self.prove(solver, Goal::Score, &deadline, progress);
            }
        }
        let request = Request::new(&self.game, Wanted::EveryValue, limits.depth);
        loop {
            let has_estimates = self.ranking.meets(request);
            // A limit on depth says nothing of proofs, which then end with the estimates.
            let is_done = has_estimates && (limits.depth.is_some() || !self.may_prove());
            if is_done || (deadline.has_passed() && (has_estimates || self.ranking.depth > 0)) {
                self.prospects.is_complete = is_done && limits.depth.is_none();
                return Ok(self.prospects.clone());
            }
            self.take_turn(searches, request, &deadline, progress)?;
        }
    }

    fn may_prove(&self) -> bool {
        !self.replies.is_empty() && !self.prospects.is_exact()
    }

    /// Gives a turn to the proofs or the estimates, whichever is behind.
    fn take_turn(
        &mut self,
        searches: &mut Searches,
        request: Request,
        deadline: &Deadline,
        progress: &mut dyn FnMut(&Prospects),
    ) -> Result<(), Error> {
        let nodes_before = deadline.nodes();
        let turn = deadline.clone().within_nodes(LEAST_TURN_NODES + self.nodes / 4);
        let is_late = deadline.has_passed();
        let proves = self.may_prove()
            && !is_late
            && (self.lead_of_proofs <= 0 || self.ranking.meets(request));
        if proves {
            // Who wins is worth more than how soon.
            self.prove(searches.solver()?, Goal::Outcome, &turn, progress);
            self.prove(searches.solver()?, Goal::Score, &turn, progress);
        } else if is_late && self.ranking.depth == 0 {
            // Even a search that is stopped has a first estimate to give.
            let briefly = Deadline::default().within_nodes(LEAST_TURN_NODES);
            self.estimate(searches, request, &briefly, progress)?;
        } else {
            self.estimate(searches, request, &turn, progress)?;
        }

        let nodes = (deadline.nodes() - nodes_before).max(1);
        self.nodes += nodes;
        let has_greater_share = proves == is_in_reach(&self.game, PATIENCE * self.nodes);
        let cost = nodes as i64 * if has_greater_share { 1 } else { GREATER_SHARE };
        self.lead_of_proofs += if proves { cost } else { -cost };
        Ok(())
    }

    fn prove(
        &mut self,
        solver: &mut Solver,
        goal: Goal,
        deadline: &Deadline,
        progress: &mut dyn FnMut(&Prospects),
    ) {
        solver.narrow_in_rounds(&mut self.replies, goal, deadline, &mut |reply| {
            if self.prospects.add_bounds(reply.column, reply.column_bounds()) {
                progress(&self.prospects);
            }
        });
        for reply in &self.replies {
            self.prospects.add_bounds(reply.column, reply.column_bounds());
        }
        self.drop_proven_candidates();
    }

    /// A column whose outcome is proven needs no estimate.
    fn drop_proven_candidates(&mut self) {
        let open = self.prospects.columns.iter().filter(|it| it.bounds.outcome().is_none());
        let wanted = Vec::from_iter(open.map(|it| self.stand_ins[it.column]));
        self.ranking.candidates.retain(|candidate| wanted.contains(&candidate.column));
    }

    fn estimate(
        &mut self,
        searches: &mut Searches,
        request: Request,
        deadline: &Deadline,
        progress: &mut dyn FnMut(&Prospects),
    ) -> Result<(), Error> {
        searches.deepen(&self.game, &mut self.ranking, request, deadline)?;
        if self.ranking.depth > self.prospects.depth {
            self.prospects.set_estimates(self.ranking.depth, |column| {
                let column = self.stand_ins[column];
                let candidate = self.ranking.candidates.iter().find(|it| it.column == column);
                candidate.map(|it| Estimate(it.value))
            });
            progress(&self.prospects);
        }
        Ok(())
    }
}

/// Each column stands for itself, unless `game` is its own mirror image. Then the left half of the
/// board stands for the right half too.
fn stand_ins(game: &Game) -> Vec<usize> {
    let (image, last) = (game.mirrored(), game.rules().columns() - 1);
    let is_symmetric = game.rules().cells().all(|cell| game.get(cell) == image.get(cell));
    let stand_in = |column: usize| if is_symmetric { column.min(last - column) } else { column };
    (0..game.rules().columns()).map(stand_in).collect()
}
