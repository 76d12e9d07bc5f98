//! The perfect level's choice, as far as it can be proven in time.

use connect4_rules::Game;

use crate::limits::Deadline;
use crate::search::Goal;
use crate::solver::after;
use crate::{Bounds, Score, Solver};

/// Columns that are proven to score within `bounds`.
pub(super) struct Proven {
    pub columns: Vec<usize>,
    pub bounds: Bounds,
}

/// The columns that keep what is proven of `game`: its exact score, or else a draw
/// or better. The score gets until `first`, and the columns until `last`.
pub(super) fn best_columns(
    solver: &mut Solver,
    game: &Game,
    first: &Deadline,
    last: &Deadline,
) -> Option<Proven> {
    let mut question = solver.question(game);
    solver.work_on(&mut question, Goal::Score, first, u64::MAX);
    let bounds = question.bounds;
    if bounds.exact().is_none() && bounds.low() < Score::DRAW {
        return None;
    }
    let mut columns = reaching(solver, game, bounds.low, last).0;
    if bounds.exact().is_some_and(|score| score <= Score::DRAW) && columns.len() > 1 {
        let traps: Vec<_> = columns
            .iter()
            .map(|&column| ways_to_go_wrong(solver, &after(game, column), -bounds.low(), last))
            .collect();
        let most = traps.iter().max().copied();
        let mut traps = traps.into_iter();
        columns.retain(|_| traps.next() == most);
    }
    (!columns.is_empty()).then_some(Proven { columns, bounds })
}

/// The columns that are proven to reach `target`, and how many are proven not to.
fn reaching(
    solver: &mut Solver,
    game: &Game,
    target: i32,
    deadline: &Deadline,
) -> (Vec<usize>, usize) {
    let mut replies = solver.replies(game);
    solver.take_turns(&mut replies, Goal::Reaches(1 - target), deadline, &mut |_, _| ());
    let with = |answer: bool| {
        replies.iter().filter(move |(_, reply)| (-reply.bounds).reaches(target) == Some(answer))
    };
    (with(true).map(|(column, _)| *column).collect(), with(false).count())
}

/// How many of the moves in `game`, whose score is `score`, give up its result; and
/// then how many give up any of the score.
fn ways_to_go_wrong(
    solver: &mut Solver,
    game: &Game,
    score: Score,
    deadline: &Deadline,
) -> [usize; 2] {
    [score.outcome() as i32, score.0].map(|target| reaching(solver, game, target, deadline).1)
}
