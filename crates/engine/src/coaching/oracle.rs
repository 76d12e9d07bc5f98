//! Many questions to the solver, under one time limit.

use connect4_rules::Game;

use crate::limits::Deadline;
use crate::search::Goal;
use crate::{Error, Solver};

/// A solver whose time limit, from when this is made, is for all questions together.
pub struct Oracle<'a> {
    solver: &'a mut Solver,
    deadline: Deadline,
}

impl<'a> Oracle<'a> {
    /// Starts the clock.
    pub fn new(solver: &'a mut Solver) -> Self {
        let deadline = solver.own_limits().deadline(None);
        Self { solver, deadline }
    }

    /// Whether the time is up, or the work was cancelled.
    pub fn has_stopped(&self) -> bool {
        self.deadline.has_passed()
    }

    /// Whether the side to move in an unfinished game loses.
    pub fn is_lost(&mut self, game: &Game) -> Result<bool, Error> {
        self.solver.prepare(game, &self.deadline)?;
        let bounds = self.solver.answer(game, Goal::Reaches(0), &self.deadline)?;
        Ok(bounds.reaches(0) == Some(false))
    }

    /// Whether `column` keeps the score of `game`, as a best move does.
    pub fn is_best(&mut self, game: &Game, column: usize) -> Result<bool, Error> {
        self.solver.prepare(game, &self.deadline)?;
        let score = self.solver.answer(game, Goal::Score, &self.deadline)?.low().value();
        let Ok(next) = game.after(column) else { return Ok(false) };
        let reply = self.solver.answer(&next, Goal::Reaches(1 - score), &self.deadline)?;
        Ok((-reply).reaches(score) == Some(true))
    }

    /// As [`Solver::best_move`].
    pub fn best_move(&mut self, game: &Game) -> Result<usize, Error> {
        self.solver.prepare(game, &self.deadline)?;
        self.solver.best_move_by(game, &self.deadline)
    }
}
