//! The perfect level's move: a proven one if that can be had in time, and otherwise the best guess.
//!
//! A short estimate first puts the columns in order. The solver then tries to prove them in that
//! order, and the estimate goes on with any that it leaves open.

use std::time::Duration;

use connect4_rules::{Game, Rules};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::RngCore;

use super::choice::{Choice, Grounds};
use super::proof::{best_columns, is_in_reach, prove_in_order};
use super::searches::{Searches, USUAL_TIME};
use crate::estimator::{Ranking, Request, Wanted};
use crate::evaluation::LOGIT;
use crate::limits::Deadline;
use crate::search::Goal;
use crate::{Bounds, Error, Limits, Outcome, Solver};

// Each part of a move may take this share of the time that is left when it starts.

/// A first try at the exact score, which is all that small boards and quick wins need.
const QUICK_PROOF_PERCENT: u32 = 2;
const FIRST_ESTIMATE_PERCENT: u32 = 10;
/// A proof that has a fair chance, and one that has little.
const LIKELY_PROOF_PERCENT: u32 = 60;
const UNLIKELY_PROOF_PERCENT: u32 = 5;
/// Once the outcome is proven: the exact score, and the columns that keep it.
const SCORE_PERCENT: u32 = 50;
const COLUMNS_PERCENT: u32 = 60;

/// From this value on a win is likely enough to have a cheap proof, however empty the board is.
const PROMISING: i32 = 3 * LOGIT / 2;
/// The most that chance adds to a column's value, so that games differ.
const NOISE: u32 = LOGIT as u32 / 32;
/// About what the solver searches in a millisecond.
const NODES_PER_MILLISECOND: u64 = 3000;

/// The time for one move, which is handed out a part at a time.
struct Budget {
    whole: Deadline,
    time: Duration,
    has_depth_limit: bool,
}

impl Budget {
    fn for_proof(&self, percent: u32) -> Deadline {
        // A limit on depth alone says nothing of a proof, which then gets a modest budget.
        const NODES_PER_PERCENT: u64 = 50_000;
        let part = self.whole.first_part(percent);
        if self.has_depth_limit {
            return part.within_nodes(NODES_PER_PERCENT * u64::from(percent));
        }
        part
    }
}

/// The perfect level's choice. If no proof decides it, it is one of `columns`.
pub(super) fn choose(
    searches: &mut Searches,
    game: &Game,
    columns: &[usize],
    rng: &mut ChaCha8Rng,
    limits: &Limits,
) -> Result<Choice, Error> {
    let is_classic = game.rules() == Rules::CLASSIC;
    let budget = Budget {
        whole: limits.deadline((!is_classic).then_some(USUAL_TIME)),
        time: limits.time.unwrap_or(USUAL_TIME),
        has_depth_limit: limits.depth.is_some(),
    };
    let can_solve = Solver::can_solve(game.rules());
    if can_solve {
        let percent = if is_classic { SCORE_PERCENT } else { QUICK_PROOF_PERCENT };
        if let Some(choice) = exact_choice(searches.solver()?, game, rng, &budget, percent)? {
            return Ok(choice);
        }
    }

    let from_centre = game.legal_columns_from_centre().filter(|it| columns.contains(it));
    let mut ranking = Ranking::new(from_centre, || (rng.next_u32() % NOISE) as i32);
    let mut request = Request::new(game, Wanted::BestMove, limits.depth);
    if columns.len() == 1 {
        request.depth = 1;
    }
    let mut sure_choice = None;
    if can_solve && columns.len() > 1 {
        let deadline = budget.whole.first_part(FIRST_ESTIMATE_PERCENT);
        searches.deepen(game, &mut ranking, request, &deadline)?;
        let proven = prove(searches.solver()?, game, &ranking, &budget);
        let best = proven.iter().copied().reduce(Bounds::best_of).expect("there is a move");
        if best.outcome().is_some()
            && let Some(choice) =
                exact_choice(searches.solver()?, game, rng, &budget, SCORE_PERCENT)?
        {
            return Ok(choice);
        }
        sure_choice = set_aside_proven(&mut ranking, &proven);
    }
    if let Some(choice) = sure_choice.filter(|_| ranking.candidates.is_empty()) {
        return Ok(choice);
    }

    searches.deepen(game, &mut ranking, request, &budget.whole)?;
    // A sure draw is given up only for what is very likely a win.
    let is_promising = ranking.candidates[0].value >= PROMISING;
    Ok(sure_choice.filter(|_| !is_promising).unwrap_or(Choice::of_ranking(&ranking)))
}

/// One of the columns with the best score, if that score is found in `percent` of the time.
fn exact_choice(
    solver: &mut Solver,
    game: &Game,
    rng: &mut ChaCha8Rng,
    budget: &Budget,
    percent: u32,
) -> Result<Option<Choice>, Error> {
    solver.prepare(game, &budget.whole)?;
    let Ok(bounds) = solver.answer(game, Goal::Score, &budget.for_proof(percent)) else {
        return Ok(None);
    };
    let columns = best_columns(solver, game, bounds.low(), &budget.for_proof(COLUMNS_PERCENT));
    let grounds = Grounds::Proven(bounds);
    Ok((!columns.is_empty()).then(|| Choice::among(&columns, rng, grounds)))
}

/// What can be proven of each candidate, in the time that a proof deserves.
fn prove(solver: &mut Solver, game: &Game, ranking: &Ranking, budget: &Budget) -> Vec<Bounds> {
    let nodes = NODES_PER_MILLISECOND.saturating_mul(budget.time.as_millis() as u64);
    let is_likely = is_in_reach(game, nodes) || ranking.candidates[0].value >= PROMISING;
    let percent = if is_likely { LIKELY_PROOF_PERCENT } else { UNLIKELY_PROOF_PERCENT };
    let columns = Vec::from_iter(ranking.candidates.iter().map(|it| it.column));
    prove_in_order(solver, game, &columns, &budget.for_proof(percent))
}

/// Leaves in `ranking` only the candidates that could be better than what is `proven` of them all.
/// Returns the column that is sure of the most, unless that is a loss.
fn set_aside_proven(ranking: &mut Ranking, proven: &[Bounds]) -> Option<Choice> {
    let pairs = Vec::from_iter(ranking.candidates.iter().copied().zip(proven.iter().copied()));
    let (surest, bounds) = *pairs.iter().rev().max_by_key(|(_, bounds)| bounds.low().outcome())?;
    let sure_outcome = bounds.low().outcome();
    let could_be_better = |(_, bounds): &&(_, Bounds)| bounds.high().outcome() > sure_outcome;
    let open =
        Vec::from_iter(pairs.iter().filter(could_be_better).map(|(candidate, _)| *candidate));
    if sure_outcome == Outcome::Loss && open.is_empty() {
        return None;
    }
    if open.first().is_some_and(|first| first.column != ranking.candidates[0].column) {
        // Only the first candidate had an exact value, so the search starts again. The table makes
        // that quick.
        *ranking = Ranking::of(open);
    } else {
        ranking.candidates = open;
    }
    let position_bounds = proven.iter().copied().fold(bounds, Bounds::best_of);
    let grounds = Grounds::Proven(position_bounds);
    (sure_outcome > Outcome::Loss).then_some(Choice { column: surest.column, grounds })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_search_starts_again_only_if_its_best_move_is_set_aside() {
        let [lost, open] = [Bounds { low: -9, high: -1 }, Bounds { low: -9, high: 9 }];
        for (proven, column, depth) in [([lost, open], 1, 0), ([open, lost], 0, 7)] {
            let mut ranking = Ranking { depth: 7, ..Ranking::new(0..2, || 0) };
            assert_eq!(set_aside_proven(&mut ranking, &proven), None);
            assert_eq!(Vec::from_iter(ranking.candidates.iter().map(|it| it.column)), [column]);
            assert_eq!(ranking.depth, depth);
        }
    }
}
