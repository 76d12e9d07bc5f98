//! What is known of every column of a position.

use std::time::Duration;

use connect4_engine::{Bounds, Estimate, Limits, Opponent, Outcome, Score, Solver};
use connect4_rules::{Game, Rules};

use super::Found;
use crate::{Desk, words};

/// The time for a proof on a board where one may be out of reach, and then for an estimate.
const PROOF_TIME: Duration = Duration::from_secs(1);
const ESTIMATE_TIME: Duration = Duration::from_millis(150);
/// An estimate nearer to zero than this is called even.
const EVEN: i32 = 60;

/// Proofs for the columns that have them, and estimates if any lacks one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Analysis {
    /// By column. `None` for a full one, or one of which nothing is proven.
    pub proven: Vec<Option<Bounds>>,
    /// By column. Empty if they were not needed.
    pub estimates: Vec<Option<Estimate>>,
    /// Whether the work on it has ended.
    pub is_final: bool,
}

/// What to write over a column.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Label {
    /// Two short lines: "wins" over "in 5", or "looks" over "good" for an estimate.
    pub lines: [String; 2],
    /// The result, if it is proven.
    pub outcome: Option<Outcome>,
    /// Whether no column is better.
    pub is_best: bool,
}

impl Label {
    /// The label on one line.
    pub fn text(&self) -> String {
        self.lines.join(" ").trim().to_owned()
    }
}

impl Desk {
    /// The solver, under this task's watch and the time for one position of `game`.
    pub(crate) fn solver(&mut self, game: &Game) -> Found<&mut Solver> {
        let solver = self.opponent.solver()?;
        solver.set_watch(self.watch.clone());
        solver
            .set_time_limit(self.time.or((game.rules() != Rules::default()).then_some(PROOF_TIME)));
        Ok(solver)
    }
}

impl Analysis {
    /// Analyses an unfinished game on any board, showing `progress` each proof as it arrives.
    pub fn of(desk: &mut Desk, game: &Game, progress: &dyn Fn(&Analysis)) -> Found<Self> {
        let mut analysis = Self { proven: vec![None; game.rules().columns()], ..Self::default() };
        if Solver::can_solve(game.rules()) {
            analysis.proven = desk.solver(game)?.analyze_with(game, &mut |column, score| {
                analysis.proven[column] = Some(score.into());
                progress(&analysis);
            })?;
        }
        if game.legal_columns().any(|column| analysis.score(column).is_none()) {
            let time = desk.time.map_or(ESTIMATE_TIME, |time| time.min(ESTIMATE_TIME));
            analysis.estimates =
                Opponent::estimate(game, &Limits::default().watch(desk.watch.clone()).time(time));
        }
        Ok(Self { is_final: true, ..analysis })
    }

    /// A column's exact score, if it is proven.
    pub fn score(&self, column: usize) -> Option<Score> {
        self.proven.get(column).copied()??.exact()
    }

    /// The top score and the columns that are proven to have it, if no other can beat it.
    pub fn best(&self) -> Option<(Score, Vec<usize>)> {
        let top = self
            .proven
            .iter()
            .flatten()
            .copied()
            .reduce(Bounds::best_of)?
            .exact()
            .filter(|_| self.is_final)?;
        Some((
            top,
            (0..self.proven.len()).filter(|&column| self.score(column) == Some(top)).collect(),
        ))
    }

    /// A column's estimate, if it has one.
    pub fn estimate(&self, column: usize) -> Option<Estimate> {
        self.estimates.get(column).copied()?
    }

    /// What to write over each column of `game`.
    pub fn labels(&self, game: &Game) -> Vec<Label> {
        let best = self.best().map(|(_, columns)| columns).unwrap_or_default();
        let label = |column: usize| {
            let proven = self
                .proven
                .get(column)
                .copied()
                .flatten()
                .filter(|bounds| bounds.outcome().is_some());
            let lines = match (proven, self.estimate(column).map(Estimate::value)) {
                _ if game.landing_cell(column).is_err() => Default::default(),
                (Some(bounds), _) => words::bounds_label(bounds, game),
                (None, Some(value)) if value.abs() < EVEN => ["looks", "even"].map(str::to_owned),
                (None, Some(value)) => {
                    ["looks", if value > 0 { "good" } else { "bad" }].map(str::to_owned)
                }
                (None, None) => ["…", ""].map(str::to_owned),
            };
            Label {
                lines,
                outcome: proven.and_then(Bounds::outcome),
                is_best: best.contains(&column),
            }
        };
        (0..game.rules().columns()).map(label).collect()
    }
}
