//! Judging a try at a puzzle, and answering it.

use connect4_engine::coaching::Oracle;
use connect4_engine::{Bounds, Error, Outcome, Score, Solver};
use connect4_rules::Game;
use serde::{Deserialize, Serialize};

use super::{Puzzle, PuzzleGoal};
use crate::moves::{after_line, stubborn_move, stubborn_or_safe_move};
use crate::tactical_win::{any_win_by_threats, win_by_tactic};
use crate::{Analysis, EngineContext, Explanation, ForcedWin, Judgement, PlanStep};

/// How a try at a puzzle went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attempt {
    /// It finishes the puzzle.
    Solved,
    /// The puzzle goes on, with this reply.
    Answered(usize),
    /// It loses, for this reason.
    Loses(Box<Explanation>),
    /// It draws, or wins too slowly.
    FallsShort {
        /// The try's score.
        score: Score,
        /// Best play after it, from the reply on.
        line: Vec<usize>,
    },
    /// It is not what was asked, and no more is known of it.
    Misses,
    /// It is not what this part of the plan says.
    Departs(PlanStep),
}

impl Puzzle {
    /// Judges `column` in `game`, which is this puzzle's position or a later one on a right line.
    pub fn attempt(
        &self,
        engine: &mut EngineContext,
        game: &Game,
        column: usize,
    ) -> Result<Attempt, Error> {
        match &self.goal {
            PuzzleGoal::Win(_) | PuzzleGoal::Save => {
                self.attempt_at_best(engine.untimed_solver()?, game, column)
            }
            PuzzleGoal::Improve => attempt_to_improve(engine, game, column),
            PuzzleGoal::Choose(answers) if answers.contains(&column) => Ok(Attempt::Solved),
            PuzzleGoal::Choose(_) => Ok(miss(game, column)),
            PuzzleGoal::Force => Ok(match win_by_tactic(game, &[column]) {
                Some(win) => {
                    win.moves().get(1).map_or(Attempt::Solved, |&it| Attempt::Answered(it))
                }
                None => miss(game, column),
            }),
            PuzzleGoal::Follow(win) => self.attempt_to_follow(engine, win, game, column),
            PuzzleGoal::Defend(win) => {
                let plan = win.plan.as_ref().expect("only a plan is defended against");
                let (_, replies) = plan.choices(&after_line(game, &[column]));
                // A plan answers on top where it may, which is the easiest to see.
                let reply = replies.iter().find(|&&reply| reply == column).or(replies.first());
                Ok(reply.map_or(Attempt::Solved, |&reply| Attempt::Answered(reply)))
            }
        }
    }

    fn attempt_at_best(
        &self,
        solver: &mut Solver,
        game: &Game,
        column: usize,
    ) -> Result<Attempt, Error> {
        let score = exact_score(solver, game, column)?;
        if score != solver.solve(game)? {
            return failure(solver, game, column, score);
        }
        let next = after_line(game, &[column]);
        if next.is_over() || self.goal == PuzzleGoal::Save {
            return Ok(Attempt::Solved);
        }
        Ok(Attempt::Answered(stubborn_move(&mut Oracle::new(solver), &next)?))
    }

    fn attempt_to_follow(
        &self,
        engine: &mut EngineContext,
        win: &ForcedWin,
        game: &Game,
        column: usize,
    ) -> Result<Attempt, Error> {
        let moves_made = game.moves().len() - self.game.moves().len();
        match (win.line.get(moves_made..).unwrap_or_default(), &win.plan) {
            ([wanted, ..], _) if *wanted != column => return Ok(Attempt::Misses),
            ([_, reply, ..], _) => return Ok(Attempt::Answered(*reply)),
            ([], Some(plan)) => {
                let (step, columns) = plan.choices(game);
                if !columns.contains(&column) {
                    return Ok(Attempt::Departs(step));
                }
            }
            _ => {}
        }
        let next = after_line(game, &[column]);
        if next.is_over() {
            return Ok(Attempt::Solved);
        }
        let mut oracle = Oracle::new(engine.timed_solver(game.rules())?);
        Ok(Attempt::Answered(stubborn_or_safe_move(&mut oracle, &next)?))
    }
}

fn attempt_to_improve(
    engine: &mut EngineContext,
    game: &Game,
    column: usize,
) -> Result<Attempt, Error> {
    let judgement = Judgement::of(game, column, &Analysis::of(engine, game, &mut |_| ())?);
    match judgement.scores {
        Some(_) if !judgement.is_instructive() => Ok(Attempt::Solved),
        Some(scores) => failure(engine.untimed_solver()?, game, column, scores.played),
        None => Ok(unproven_attempt_to_improve(game, column)),
    }
}

/// With no proof in time, a try is refused only for what the rules alone show: it allows a
/// win by threats, or passes one over. Otherwise the right answer could never be given.
fn unproven_attempt_to_improve(game: &Game, column: usize) -> Attempt {
    if win_by_tactic(game, &[column]).is_some() {
        return Attempt::Solved;
    }
    match miss(game, column) {
        Attempt::Misses if any_win_by_threats(game).is_none() => Attempt::Solved,
        refusal => refusal,
    }
}

fn exact_score(solver: &mut Solver, game: &Game, column: usize) -> Result<Score, Error> {
    let bounds: Bounds = solver.analyze(game)?[column].expect("the try is legal");
    bounds.exact().ok_or(Error::Stopped(bounds))
}

/// What the solver says of a wrong try that has this `score`.
fn failure(
    solver: &mut Solver,
    game: &Game,
    column: usize,
    score: Score,
) -> Result<Attempt, Error> {
    if score.outcome() == Outcome::Loss
        && let Some(explanation) = Explanation::of_allowed_win(solver, game, column)?
    {
        return Ok(Attempt::Loses(Box::new(explanation)));
    }
    // The try did not end the game: that would have been a win, or the only move.
    Ok(Attempt::FallsShort { score, line: solver.best_line(&after_line(game, &[column]))? })
}

/// What the rules alone say of a wrong try.
fn miss(game: &Game, column: usize) -> Attempt {
    let Some(win) = any_win_by_threats(&after_line(game, &[column])) else {
        return Attempt::Misses;
    };
    let explanation = Explanation { before: game.clone(), played: column, was_missed: false, win };
    Attempt::Loses(Box::new(explanation))
}
