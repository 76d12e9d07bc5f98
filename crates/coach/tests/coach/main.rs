//! Everything that the coach claims, checked against the solver and the rules.

mod attempts;
mod checker;
mod claims;
mod context;
mod finish;
mod fit;
mod highlights;
mod hints;
mod large_boards;
mod openings;
mod puzzles;
mod reasons;
mod reports;
mod review;
mod tactics;

use std::time::Duration;

use connect4_coach::{Analysis, EngineContext, Judgement};
use connect4_engine::{Level, Options, Score, Solver};
use connect4_rules::{Cell, Game, Rules};

/// An engine that no clock stops, on any board.
fn engine() -> EngineContext {
    EngineContext::new(Options::default().threads(1), Some(Duration::MAX))
}

fn solver() -> Solver {
    Solver::new(Options::default().threads(1)).unwrap()
}

fn game(text: &str) -> Game {
    text.parse().unwrap()
}

fn after(game: &Game, moves: &[usize]) -> Game {
    Game::from_moves(game.rules(), [game.moves(), moves].concat()).unwrap()
}

/// The score of a move, by the solver alone.
fn score_of(solver: &mut Solver, game: &Game, column: usize) -> Score {
    solver.analyze(game).unwrap()[column].unwrap().exact().unwrap()
}

/// The cell of the classic board with these numbers, counted from 1 at the bottom left.
fn cell(column: usize, row: usize) -> Cell {
    Cell { column: column - 1, row: Rules::CLASSIC.rows() - row }
}

/// The game that two of the levels up to hard play for `seed`.
fn seeded_game(engine: &mut EngineContext, size: &str, seed: usize) -> Game {
    const LEVELS: [Level; 4] = [Level::Beginner, Level::Easy, Level::Medium, Level::Hard];
    let levels = [LEVELS[seed % 4], LEVELS[seed / 4 % 4]];
    engine.play_game(size.parse().unwrap(), levels, seed as u64).unwrap()
}

/// The verdict on the last move of `game`, before any plan is looked for.
fn judge_last_move(engine: &mut EngineContext, game: &Game) -> Judgement {
    let mut before = game.clone();
    let column = before.undo().unwrap();
    Judgement::of(&before, column, &Analysis::of(engine, &before, &mut |_| ()).unwrap())
}
