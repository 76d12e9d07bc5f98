//! The perfect level's choice, as far as it can be proven in time.

use std::time::Duration;

use connect4_rules::{Game, Rules};

use crate::limits::Deadline;
use crate::search::Goal;
use crate::{Bounds, Error, Limits, Score, Solver};

/// The shares of a move's time, from its start, by which each part of a proof must end.
/// What is left after the last is for an estimate.
const SCORE_PERCENT: u32 = 50;
const SCORE_PERCENT_OUT_OF_REACH: u32 = 10;
const COLUMNS_PERCENT: u32 = 80;

/// How long the two parts of a proof may take.
pub(super) struct Deadlines {
    score: Deadline,
    columns: Deadline,
}

impl Deadlines {
    /// Divides the `whole` of a move, which takes `usual_time` if `limits` set none.
    pub fn new(game: &Game, limits: &Limits, whole: &Deadline, usual_time: Duration) -> Self {
        // A limit on depth alone says nothing of a proof, which then gets a modest budget.
        const NODES_PER_PERCENT: u64 = 50_000;
        let part = |percent: u32| {
            let part = whole.first_part(percent);
            match limits.depth {
                Some(_) => part.within_nodes(NODES_PER_PERCENT * u64::from(percent)),
                None => part,
            }
        };
        let is_in_reach = is_in_reach(game, limits.time.unwrap_or(usual_time));
        let score_percent = if is_in_reach { SCORE_PERCENT } else { SCORE_PERCENT_OUT_OF_REACH };
        Self { score: part(score_percent), columns: part(COLUMNS_PERCENT) }
    }
}

/// Whether `game` is likely to be solved in `time`. If not, only a quick win can be
/// proven. Twice the time reaches two more empty cells.
fn is_in_reach(game: &Game, time: Duration) -> bool {
    const CELLS_IN_A_MILLISECOND: usize = 26;
    let doublings = time.as_millis().max(1).ilog2() as usize;
    let empty_cells = game.rules().area() - game.moves().len();
    game.rules() == Rules::CLASSIC || empty_cells <= CELLS_IN_A_MILLISECOND + 2 * doublings
}

/// Columns that are proven to score within `bounds`.
pub(super) struct Proven {
    pub columns: Vec<usize>,
    pub bounds: Bounds,
}

/// The columns that keep what is proven of `game`: its exact score, or else a draw or better.
pub(super) fn best_columns(
    solver: &mut Solver,
    game: &Game,
    deadlines: &Deadlines,
) -> Option<Proven> {
    let bounds = match solver.answer(game, Goal::Score, &deadlines.score) {
        Ok(bounds) => bounds,
        Err(Error::Stopped(bounds)) if bounds.low() >= Score::DRAW => bounds,
        Err(_) => return None,
    };
    let mut columns = split_columns(solver, game, bounds.low, &deadlines.columns).reaching;
    let cannot_win = bounds.exact().is_some_and(|score| score <= Score::DRAW);
    if cannot_win && columns.len() > 1 {
        columns = with_most_traps(solver, game, &columns, bounds.low(), &deadlines.columns);
    }
    (!columns.is_empty()).then_some(Proven { columns, bounds })
}

/// The columns of a position, by what is proven of them and a target.
struct Split {
    reaching: Vec<usize>,
    falling_short: usize,
}

fn split_columns(solver: &mut Solver, game: &Game, target: i32, deadline: &Deadline) -> Split {
    let mut replies = solver.replies(game);
    solver.narrow_in_rounds(&mut replies, Goal::Reaches(1 - target), deadline, &mut |_| ());
    let mut split = Split { reaching: Vec::new(), falling_short: 0 };
    for reply in replies {
        match reply.column_bounds().reaches(target) {
            Some(true) => split.reaching.push(reply.column),
            Some(false) => split.falling_short += 1,
            None => {}
        }
    }
    split
}

/// How many ways the opponent has to go wrong. The first field counts first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Traps {
    changing_outcome: usize,
    lowering_score: usize,
}

/// Those of `columns`, which all have `score`, that leave the most ways to go wrong.
fn with_most_traps(
    solver: &mut Solver,
    game: &Game,
    columns: &[usize],
    score: Score,
    deadline: &Deadline,
) -> Vec<usize> {
    let their_score = -score;
    let mut most = Traps::default();
    let mut best = Vec::new();
    for &column in columns {
        let next = game.after(column).expect("the column is legal");
        let mut replies_under =
            |target| split_columns(solver, &next, target, deadline).falling_short;
        let traps = Traps {
            changing_outcome: replies_under(their_score.outcome() as i32),
            lowering_score: replies_under(their_score.value()),
        };
        if traps > most {
            most = traps;
            best.clear();
        }
        if traps == most {
            best.push(column);
        }
    }
    best
}
