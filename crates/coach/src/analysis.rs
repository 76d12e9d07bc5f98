//! What is known of every column of a position.

use std::time::Duration;

use connect4_engine::{Bounds, Error, Estimate, Limits, Opponent, Outcome, Score, Solver};
use connect4_rules::Game;
use serde::{Deserialize, Serialize};

use crate::EngineContext;

/// The time for estimates, once the time for proofs has run out.
const ESTIMATE_TIME: Duration = Duration::from_millis(150);
/// An estimate nearer to zero than this is called even.
const LEAST_ADVANTAGE: i32 = 60;

/// Proofs for the columns that have them, and estimates if any lacks one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// By column. `None` for a full one, or one of which nothing is proven yet.
    proven: Vec<Option<Bounds>>,
    /// By column. Empty if they were not needed.
    estimates: Vec<Option<Estimate>>,
    is_final: bool,
}

/// How a column stands, for the side that would play it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assessment {
    /// Nothing is known yet.
    Pending,
    /// The outcome is proven, and perhaps the exact score.
    Proven {
        /// Who wins.
        outcome: Outcome,
        /// How many discs the winner drops, if there is a winner and that is proven too.
        winner_drops: Option<usize>,
    },
    /// An estimate favours this side.
    LooksGood,
    /// An estimate favours neither side.
    LooksEven,
    /// An estimate favours the opponent.
    LooksBad,
}

impl Assessment {
    /// What `bounds` on a column of `game` prove, if they settle the outcome.
    pub fn of_bounds(bounds: Bounds, game: &Game) -> Option<Self> {
        let winner_drops = bounds.exact().and_then(|score| score.winner_drops(game));
        Some(Self::Proven { outcome: bounds.outcome()?, winner_drops })
    }

    /// The outcome, if it is proven.
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Proven { outcome, .. } => Some(outcome),
            Self::Pending | Self::LooksGood | Self::LooksEven | Self::LooksBad => None,
        }
    }
}

impl Analysis {
    /// Analyses an unfinished game on any board, showing `progress` each proof as it arrives.
    pub fn of(
        engine: &mut EngineContext,
        game: &Game,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Result<Self, Error> {
        let mut analysis = Self { proven: vec![None; game.rules().columns()], ..Self::default() };
        if Solver::can_solve(game.rules()) {
            let solver = engine.timed_solver(game.rules())?;
            analysis.proven = solver.analyze_with(game, &mut |column, score| {
                analysis.proven[column] = Some(score.into());
                progress(&analysis);
            })?;
        }
        if game.legal_columns().any(|column| analysis.score(column).is_none()) {
            let time = engine.time.map_or(ESTIMATE_TIME, |time| time.min(ESTIMATE_TIME));
            let limits = Limits::default().watch(engine.watch.clone()).time(time);
            analysis.estimates = Opponent::estimate(game, &limits);
        }
        analysis.is_final = true;
        Ok(analysis)
    }

    /// Analyses an unfinished game with no regard to any time limit.
    pub(crate) fn exact(engine: &mut EngineContext, game: &Game) -> Result<Self, Error> {
        let proven = engine.untimed_solver()?.analyze(game)?;
        let analysis = Self { proven, estimates: Vec::new(), is_final: true };
        // Only a search that was cancelled leaves a range.
        match analysis.proven.iter().flatten().find(|bounds| bounds.exact().is_none()) {
            Some(&bounds) => Err(Error::Stopped(bounds)),
            None => Ok(analysis),
        }
    }

    /// Whether the work on it has ended.
    pub fn is_final(&self) -> bool {
        self.is_final
    }

    /// Whether some column could not be proven in time.
    pub fn has_estimates(&self) -> bool {
        !self.estimates.is_empty()
    }

    /// How a legal column of `game` stands.
    pub fn assess(&self, game: &Game, column: usize) -> Assessment {
        if let Some(proven) = self.bounds(column).and_then(|it| Assessment::of_bounds(it, game)) {
            return proven;
        }
        match self.estimate(column).map(Estimate::value) {
            None => Assessment::Pending,
            Some(LEAST_ADVANTAGE..) => Assessment::LooksGood,
            Some(value) if value <= -LEAST_ADVANTAGE => Assessment::LooksBad,
            Some(_) => Assessment::LooksEven,
        }
    }

    /// The columns that are proven to have the top score, from the left.
    pub fn best_columns(&self) -> Vec<usize> {
        let Some(top) = self.top_score() else { return Vec::new() };
        (0..self.proven.len()).filter(|&column| self.score(column) == Some(top)).collect()
    }

    /// The position's score, if it is proven that no column can beat it.
    pub(crate) fn top_score(&self) -> Option<Score> {
        if !self.is_final {
            return None;
        }
        self.proven.iter().flatten().copied().reduce(Bounds::best_of)?.exact()
    }

    /// A column's exact score, if it is proven.
    pub(crate) fn score(&self, column: usize) -> Option<Score> {
        self.bounds(column)?.exact()
    }

    pub(crate) fn estimate(&self, column: usize) -> Option<Estimate> {
        *self.estimates.get(column)?
    }

    fn bounds(&self, column: usize) -> Option<Bounds> {
        *self.proven.get(column)?
    }
}
