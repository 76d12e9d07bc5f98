//! What the perfect level asks of the solver.

use connect4_rules::Game;

use crate::limits::Deadline;
use crate::search::Goal;
use crate::{Bounds, Outcome, Score, Solver};

/// Whether the outcome of `game` is likely to be proven within so many `nodes`. If not, only a
/// one-sided position can be. Twice the nodes reach two more empty cells.
pub(super) fn is_in_reach(game: &Game, nodes: u64) -> bool {
    const CELLS_IN_ONE_NODE: usize = 8;
    let empty_cells = game.rules().area() - game.moves().len();
    empty_cells <= CELLS_IN_ONE_NODE + 2 * nodes.max(1).ilog2() as usize
}

/// What is proven of each of `columns` by the deadline. It works until it knows that one of them has
/// the best outcome.
///
/// The earlier columns get the most effort. The later ones get enough that a cheap win is not missed
/// while a costly one is being proven.
pub(super) fn prove_in_order(
    solver: &mut Solver,
    game: &Game,
    columns: &[usize],
    deadline: &Deadline,
) -> Vec<Bounds> {
    const FIRST_ROUND_NODES: u64 = 8_000;
    let mut replies = solver.replies(game);
    replies.retain(|reply| columns.contains(&reply.column));
    replies.sort_by_key(|reply| columns.iter().position(|&column| column == reply.column));
    let mut nodes = FIRST_ROUND_NODES;
    loop {
        let mut place = 0;
        for index in 0..replies.len() {
            let outcomes = replies.iter().map(|reply| reply.column_bounds().low().outcome());
            let sure = outcomes.max().expect("there is a column");
            let reply = &mut replies[index];
            if reply.column_bounds().high().outcome() > sure {
                place += 1;
                // Beside a sure draw, all that matters of a column is whether it wins.
                let goal = if sure == Outcome::Draw { Goal::Reaches(0) } else { Goal::Outcome };
                let share = nodes / (place * place);
                solver.narrow(reply, goal, &deadline.clone().within_nodes(share));
            }
        }
        if place == 0 || deadline.has_passed() {
            return replies.iter().map(|reply| reply.column_bounds()).collect();
        }
        nodes = nodes.saturating_mul(2);
    }
}

/// The columns that are proven in time to keep the `score` of `game`. If that is no win, only those
/// that leave the most ways to go wrong.
pub(super) fn best_columns(
    solver: &mut Solver,
    game: &Game,
    score: Score,
    deadline: &Deadline,
) -> Vec<usize> {
    let columns = split_columns(solver, game, score.value(), deadline).reaching;
    if score <= Score::DRAW && columns.len() > 1 {
        return with_most_traps(solver, game, &columns, score, deadline);
    }
    columns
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
