//! Judging a try at a puzzle, and answering it.

use connect4_engine::coaching::Oracle;
use connect4_engine::{Bounds, Error, Outcome, Score, Solver};
use connect4_rules::Game;
use serde::{Deserialize, Serialize};

use super::{Puzzle, PuzzleGoal};
use crate::moves::{
    after_line, outcome_of, safe_columns, stubborn_move, stubborn_or_safe_move, unless_stopped,
};
use crate::tactical_win::{any_win_by_threats, win_by_tactic};
use crate::{Analysis, Drill, EngineContext, Explanation, ForcedWin, Judgement};

/// How a try at a puzzle went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attempt {
    /// It finishes the puzzle.
    Solved,
    /// The puzzle goes on, with this reply.
    Answered(usize),
    /// The line of the opening goes on, with this reply and this question.
    Drilled(usize, Drill),
    /// It loses, to this tactic.
    Loses(Box<Explanation>),
    /// It draws, wins too slowly, or loses to no short tactic.
    FallsShort {
        /// The try's score.
        score: Score,
        /// Best play after it, from the reply on.
        line: Vec<usize>,
    },
    /// It is not what was asked, and no more is known of it.
    Misses,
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
            PuzzleGoal::StaySafe if safe_columns(game).contains(&column) => Ok(Attempt::Solved),
            PuzzleGoal::StaySafe => Ok(miss(game, column)),
            PuzzleGoal::Open(drill) if drill.answers.contains(&column) => {
                let next = drill.next(engine, &after_line(game, &[column]))?;
                Ok(next.map_or(Attempt::Solved, |(reply, drill)| Attempt::Drilled(reply, drill)))
            }
            PuzzleGoal::Open(_) => Ok(miss(game, column)),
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
        let is_planned = self.planned_columns(game).is_some_and(|it| it.contains(&column));
        let step = game.moves().len() - self.game.moves().len();
        if let Some(&reply) = win.line.get(step + 1).filter(|_| is_planned) {
            return Ok(Attempt::Answered(reply));
        }
        if !is_planned && !keeps_win(engine, game, column)? {
            return Ok(miss(game, column));
        }
        let next = after_line(game, &[column]);
        if next.is_over() {
            return Ok(Attempt::Solved);
        }
        let mut oracle = Oracle::new(engine.timed_solver(game.rules())?);
        Ok(Attempt::Answered(stubborn_or_safe_move(&mut oracle, &next)?))
    }
}

/// Whether `column` is proven in time to win.
fn keeps_win(engine: &mut EngineContext, game: &Game, column: usize) -> Result<bool, Error> {
    let is_tactic = win_by_tactic(game, &[column]).is_some();
    if is_tactic || !Solver::can_solve(game.rules()) {
        return Ok(is_tactic);
    }
    let outcome = unless_stopped(outcome_of(engine.timed_solver(game.rules())?, game, column))?;
    Ok(outcome == Some(Outcome::Win))
}

fn attempt_to_improve(
    engine: &mut EngineContext,
    game: &Game,
    column: usize,
) -> Result<Attempt, Error> {
    if !Solver::can_solve(game.rules()) {
        return Ok(unproven_attempt_to_improve(game, column));
    }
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
    if let Some(explanation) = Explanation::of_allowed_tactic(game, column) {
        return Ok(Attempt::Loses(Box::new(explanation)));
    }
    // The try did not end the game: that would have been a win, or the only move.
    Ok(Attempt::FallsShort { score, line: solver.best_line(&after_line(game, &[column]))? })
}

/// What the rules alone say of a wrong try.
fn miss(game: &Game, column: usize) -> Attempt {
    let explanation = Explanation::of_allowed_tactic(game, column);
    explanation.map_or(Attempt::Misses, |it| Attempt::Loses(Box::new(it)))
}
