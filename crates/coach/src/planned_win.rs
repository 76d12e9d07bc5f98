//! Finds a win by a plan, and the few moves that may have to come before the plan starts.
//!
//! A *line* here is such a list of moves. It starts and ends with a move of the winner's, and the
//! defender's moves between them are [stubborn](stubborn_move) ones. Lines of one move are tried
//! first. If no plan follows any of them, they are made longer by a move of each side.

use connect4_engine::Error;
use connect4_engine::coaching::{Bitboard, Oracle};
use connect4_rules::{Cell, Game, Rules, Side};

use crate::moves::{after_line, best_first, stubborn_move, unless_stopped};
use crate::plan::{PlanFinder, plainest_sequel};
use crate::threats::stacked_threats;
use crate::{ColumnRule, ForcedWin, Plan, Tactic};

/// Pairs of the most empty cells that a position may have, and the effort that it then gets. With
/// more empty cells than the last pair allows, a plan hardly ever exists.
const EFFORTS: [(usize, usize); 2] = [(31, 8_000_000), (35, 1_000_000)];
/// How many lines are made longer when none of them leads to a plan.
const MOST_LINES_FOLLOWED: usize = 8;
/// The most moves of the winner before a plan.
const MOST_LEADING_MOVES: usize = 4;

/// The win by the shortest line and then the simplest plan, starting with one of `first_moves`.
pub(crate) fn win_by_plan(
    board: &Bitboard,
    oracle: &mut Oracle,
    game: &Game,
    first_moves: &[usize],
) -> Result<Option<ForcedWin>, Error> {
    let empty_cells = game.rules().area() - game.moves().len();
    // A large board can have a plan while many cells are still empty, so it is always tried.
    // Any board but the classic one has a time limit, which will end the search.
    let is_timed = game.rules() != Rules::CLASSIC;
    let effort = match EFFORTS.into_iter().find(|&(most_empty, _)| empty_cells <= most_empty) {
        Some((_, effort)) => effort,
        None if is_timed => EFFORTS[1].1,
        None => return Ok(None),
    };
    let mut finder = PlanFinder::new(board, oracle, effort);
    let mut lines = winning_lines(&mut finder, game, &[], first_moves)?;
    for leading_moves in 1..=MOST_LEADING_MOVES {
        if leading_moves > 1 {
            lines = longer_lines(&mut finder, game, &lines)?;
        }
        let win = simplest_win(&mut finder, game, &lines)?;
        if win.is_some() || finder.is_spent() {
            return Ok(win);
        }
    }
    Ok(None)
}

/// Of the plans that start after one of `lines`, the one with the plainest picture, and then the
/// simplest.
fn simplest_win(
    finder: &mut PlanFinder,
    game: &Game,
    lines: &[Vec<usize>],
) -> Result<Option<ForcedWin>, Error> {
    if let Some(win) = lines.iter().find_map(|line| win_by_stack(finder, game, line)) {
        return played_out(finder.oracle, game, win).map(Some);
    }
    let mut wins = Vec::new();
    let mut most_first = Plan::MOST_FIRST_CELLS;
    for line in lines {
        let start = after_line(game, line);
        // Running out of time here must not lose a plan that was found after an earlier line.
        let Some(plan) = unless_stopped(finder.find(&start, most_first))?.flatten() else {
            continue;
        };
        let plan = finder.simplify(&start, plan);
        let (length, first) = (plan.length_in_words(&start), plan.first.clone());
        let win = played_out(finder.oracle, game, planned(line, None, first, plan))?;
        if win.has_plain_picture(game) {
            most_first = win.cells.len();
        }
        wins.push((win.aim(game).map(|aim| aim.obscurity()), length, win));
    }
    Ok(wins.into_iter().min_by_key(|it| (it.0, it.1)).map(|(.., win)| win))
}

/// `win`, which was found in `game`, with the sequel of its plan.
fn played_out(oracle: &mut Oracle, game: &Game, mut win: ForcedWin) -> Result<ForcedWin, Error> {
    if let Some(plan) = &win.plan {
        win.sequel = plainest_sequel(oracle, plan, &win.set_up(game))?;
    }
    Ok(win)
}

/// The win after `line`, if that leaves stacked threats and filling their column is enough.
fn win_by_stack(finder: &mut PlanFinder, game: &Game, line: &[usize]) -> Option<ForcedWin> {
    let winner = Side::after(game.moves().len());
    let start = after_line(game, line);
    for stack in stacked_threats(&start, winner) {
        let mut plan = Plan::of_safe_moves(game.rules());
        plan.columns[stack[0].column] = ColumnRule::Any;
        if finder.proves(&start, &plan) {
            let tactic = Tactic::of_stack(&start, winner, stack);
            return Some(planned(line, Some(tactic), stack.to_vec(), plan));
        }
    }
    None
}

fn planned(line: &[usize], tactic: Option<Tactic>, cells: Vec<Cell>, plan: Plan) -> ForcedWin {
    ForcedWin { tactic, plan: Some(plan), line: line.to_vec(), sequel: Vec::new(), cells }
}

/// Makes `lines` longer by two moves: a stubborn reply, and then each move that keeps the win.
fn longer_lines(
    finder: &mut PlanFinder,
    game: &Game,
    lines: &[Vec<usize>],
) -> Result<Vec<Vec<usize>>, Error> {
    let mut longer = Vec::new();
    for line in lines.iter().take(MOST_LINES_FOLLOWED) {
        for reply in stubborn_replies(finder.oracle, &after_line(game, line))? {
            let line = [&line[..], &[reply]].concat();
            let position = after_line(game, &line);
            let best = stubborn_move(finder.oracle, &position)?;
            longer.extend(winning_lines(finder, game, &line, &best_first(&position, best))?);
        }
    }
    Ok(longer)
}

/// A stubborn move, and a second one if another is as good. Both are worth trying, because there
/// may be a plan after only one of them.
fn stubborn_replies(oracle: &mut Oracle, game: &Game) -> Result<Vec<usize>, Error> {
    let first = stubborn_move(oracle, game)?;
    for other in game.legal_columns_from_centre() {
        if other != first && oracle.is_best(game, other)? {
            return Ok(vec![first, other]);
        }
    }
    Ok(vec![first])
}

/// Adds each of `columns` to `line`, and returns the results that keep the win without ending the game.
fn winning_lines(
    finder: &mut PlanFinder,
    game: &Game,
    line: &[usize],
    columns: &[usize],
) -> Result<Vec<Vec<usize>>, Error> {
    let mut lines = Vec::new();
    for &column in columns {
        let longer = [line, &[column]].concat();
        let position = after_line(game, &longer);
        if !position.is_over() && finder.is_lost(&position)? {
            lines.push(longer);
        }
    }
    Ok(lines)
}
