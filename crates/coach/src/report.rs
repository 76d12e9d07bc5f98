//! One game in a few numbers, for adding up many.
//!
//! It needs only the outcome of each position, and so takes far less time than a review.

use connect4_engine::{Error, Outcome, Solver};
use connect4_rules::{Game, Side, Status};
use serde::{Deserialize, Serialize};

use crate::moves::{after_line, opposite, outcome_of, unless_stopped};
use crate::tactical_win::any_win_by_threats;
use crate::{Accuracy, EngineContext, Explanation, OPENING_DISCS, Theme, finish};

/// A part of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The first eight discs.
    Opening,
    /// From there until the board is half full.
    Middle,
    /// The rest.
    End,
}

impl Phase {
    /// All of them, in order.
    pub const ALL: [Self; 3] = [Self::Opening, Self::Middle, Self::End];

    /// The part that the next move of `game` is in.
    fn of(game: &Game) -> Self {
        match game.moves().len() {
            ..OPENING_DISCS => Self::Opening,
            discs if 2 * discs < game.rules().area() => Self::Middle,
            _ => Self::End,
        }
    }

    /// Its name for programs.
    pub fn name(self) -> &'static str {
        match self {
            Self::Opening => "opening",
            Self::Middle => "middle",
            Self::End => "end",
        }
    }
}

/// How one side played one game. The field names are keys in the file of progress.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Report {
    /// How often it kept its result, in each [`Phase`].
    pub kept: [Accuracy; 3],
    /// The kind of mistake that the game is charged to, if this side lost or tied it.
    pub cost: Option<Theme>,
}

impl Report {
    /// The report of each side of `game`. Moves that are not proven in time are not counted.
    pub fn of(engine: &mut EngineContext, game: &Game) -> Result<[Self; 2], Error> {
        let mut reports = Self::of_finish(game);
        if Solver::can_solve(game.rules()) {
            unless_stopped(count_moves(engine.timed_solver(game.rules())?, game, &mut reports))?;
        }
        Ok(reports)
    }

    /// The same with every move counted, for reports that are stored. It has no time limit.
    pub fn whole(engine: &mut EngineContext, game: &Game) -> Result<[Self; 2], Error> {
        let mut reports = Self::of_finish(game);
        count_moves(engine.untimed_solver()?, game, &mut reports)?;
        Ok(reports)
    }

    /// A trap that could have been avoided says more than the theory of an earlier move.
    fn of_finish(game: &Game) -> [Self; 2] {
        let finish = finish(game).filter(could_be_avoided);
        Side::BOTH.map(|side| Self {
            cost: finish.as_ref().filter(|it| it.winner() != side).map(Explanation::theme),
            ..Self::default()
        })
    }
}

/// Works back from the end, where each search helps the next. A side that has no charge yet gets
/// its last mistake or, in a tie, the last win that it gave up.
fn count_moves(solver: &mut Solver, game: &Game, reports: &mut [Report; 2]) -> Result<(), Error> {
    let mut before = game.clone();
    let mut next_had = None;
    while let Some(column) = before.undo() {
        let left = match next_had {
            Some(outcome) => opposite(outcome),
            None => outcome_of(solver, &before, column)?,
        };
        let had = if left == Outcome::Win { left } else { solver.solve_weak(&before)? };
        let report = &mut reports[Side::after(before.moves().len()).index()];
        report.kept[Phase::of(&before) as usize].count(had, left);
        let has_cost = left < had && (had == Outcome::Win || game.status() != Status::Tied);
        if has_cost && report.cost.is_none() {
            report.cost = Some(theme_of_mistake(&before, column));
        }
        next_had = Some(had);
    }
    Ok(())
}

fn theme_of_mistake(before: &Game, column: usize) -> Theme {
    let missed = any_win_by_threats(before).map(|win| win.theme());
    let allowed = || Explanation::of_allowed_tactic(before, column).map(|it| it.theme());
    let quiet = if Phase::of(before) == Phase::Opening { Theme::Opening } else { Theme::Plan };
    missed.or_else(allowed).unwrap_or(quiet)
}

fn could_be_avoided(finish: &Explanation) -> bool {
    let before = &finish.before;
    before.legal_columns().any(|it| any_win_by_threats(&after_line(before, &[it])).is_none())
}
