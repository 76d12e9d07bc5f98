//! Everything that the coach claims, checked against the solver and the rules.

mod context;
mod hints;
mod puzzles;
mod reasons;
mod review;

use connect4_coach::EngineContext;
use connect4_engine::{Options, Score, Solver};
use connect4_rules::Game;

fn engine() -> EngineContext {
    EngineContext::new(Options::default(), None)
}

fn solver() -> Solver {
    Solver::new(Options::default()).unwrap()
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
