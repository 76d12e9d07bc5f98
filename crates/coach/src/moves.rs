//! Playing a line of moves, and choosing the moves of a side that defends as well as it can.

use connect4_engine::coaching::Oracle;
use connect4_engine::{Error, Outcome, Solver};
use connect4_rules::{Game, Status};

use crate::Plan;

/// `game`, after the legal moves of `line`.
pub(crate) fn after_line(game: &Game, line: &[usize]) -> Game {
    let mut game = game.clone();
    for &column in line {
        game.play(column).expect("the line is legal");
    }
    game
}

/// The columns of `game` that do not let the opponent win at once.
pub(crate) fn safe_columns(game: &Game) -> Vec<usize> {
    let is_safe = |&column: &usize| {
        let next = after_line(game, &[column]);
        next.to_move().is_none_or(|opponent| next.winning_columns(opponent).next().is_none())
    };
    game.legal_columns().filter(is_safe).collect()
}

/// What a legal `column` of `game` leads to, for the side that plays it.
pub(crate) fn outcome_of(
    solver: &mut Solver,
    game: &Game,
    column: usize,
) -> Result<Outcome, Error> {
    let next = after_line(game, &[column]);
    Ok(match next.status() {
        Status::Won(_) => Outcome::Win,
        Status::Tied => Outcome::Draw,
        Status::Playing(_) => opposite(solver.solve_weak(&next)?),
    })
}

/// The same outcome, for the other side.
pub(crate) fn opposite(outcome: Outcome) -> Outcome {
    match outcome {
        Outcome::Win => Outcome::Loss,
        Outcome::Draw => Outcome::Draw,
        Outcome::Loss => Outcome::Win,
    }
}

/// The legal columns of `game`: `best`, and then the others from the centre out.
pub(crate) fn best_first(game: &Game, best: usize) -> Vec<usize> {
    let others = game.legal_columns_from_centre().filter(|&column| column != best);
    [best].into_iter().chain(others).collect()
}

/// A *stubborn* move is a best one, which for a side that is lost puts the loss off longest. Where
/// every move loses at once, it is one that blocks a threat, as a person would play.
pub(crate) fn stubborn_move(oracle: &mut Oracle, game: &Game) -> Result<usize, Error> {
    let side = game.to_move().ok_or(Error::GameOver(game.status()))?;
    match game.winning_columns(side).chain(game.winning_columns(!side)).next() {
        Some(column) => Ok(column),
        None => oracle.best_move(game),
    }
}

/// A [`stubborn_move`] or, where the solver has no answer in time, any that is safe.
pub(crate) fn stubborn_or_safe_move(oracle: &mut Oracle, game: &Game) -> Result<usize, Error> {
    let safe_move = || Plan::of_safe_moves(game.rules()).choices(game).1[0];
    if !Solver::can_solve(game.rules()) {
        return Ok(safe_move());
    }
    Ok(unless_stopped(stubborn_move(oracle, game))?.unwrap_or_else(safe_move))
}

/// Turns the error of a search that ran out of time, or was cancelled, into `None`.
pub(crate) fn unless_stopped<T>(result: Result<T, Error>) -> Result<Option<T>, Error> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Error::Stopped(_)) => Ok(None),
        Err(error) => Err(error),
    }
}
