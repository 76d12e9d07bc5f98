//! What is known of every column of a position.

use std::time::Duration;

use connect4_engine::{Bounds, Error, Outcome, Prospect, Prospects, Score, Solver};
use connect4_rules::{Game, Rules};
use serde::{Deserialize, Serialize};

use crate::EngineContext;

/// A board with more cells is *large*: a second would prove little of its opening.
const MOST_CELLS_TO_PROVE: usize = 49;
/// The time for a first look at every move of a game that fills a large board.
const GLANCES_TIME: Duration = Duration::from_millis(1600);
/// An analysis is deepened a step at a time, so that other work never waits long.
const STEP_TIME: Duration = Duration::from_millis(100);
/// Two minutes, after which a position that was left on the screen costs no more power.
const MOST_STEPS: usize = 1200;

/// Proofs for the columns that have them, and estimates for the others.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    prospects: Prospects,
    is_final: bool,
    /// How often it has been deepened.
    steps: usize,
}

/// Whether a review under `rules` rests mostly on estimates.
pub(crate) fn is_large(rules: Rules) -> bool {
    rules.area() > MOST_CELLS_TO_PROVE || !Solver::can_solve(rules)
}

/// The chances of `prospect`, in a hundred.
pub(crate) fn percent(prospect: &Prospect) -> u8 {
    (100.0 * prospect.chances()).round() as u8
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
    /// There is only an estimate.
    Estimated {
        /// Its chances, from 1 to 99.
        percent: u8,
        /// Its place among the columns, from 1.
        rank: usize,
    },
}

impl Assessment {
    /// What `prospects` know of a column of `game`.
    pub fn of(prospects: &Prospects, game: &Game, column: usize) -> Self {
        let Some(prospect @ Prospect { bounds, estimate, .. }) = prospects.get(column) else {
            return Self::Pending;
        };
        let winner_drops = bounds.exact().and_then(|score| score.winner_drops(game));
        match (bounds.outcome(), estimate) {
            (Some(outcome), _) => Self::Proven { outcome, winner_drops },
            (None, None) => Self::Pending,
            _ => Self::Estimated { percent: percent(prospect), rank: prospects.rank(prospect) },
        }
    }

    /// The outcome, if it is proven.
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Proven { outcome, .. } => Some(outcome),
            Self::Pending | Self::Estimated { .. } => None,
        }
    }
}

impl Analysis {
    /// Analyses an unfinished game on any board, showing `progress` what it finds on the way.
    pub fn of(
        engine: &mut EngineContext,
        game: &Game,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Result<Self, Error> {
        Self::within(engine, game, engine.time_for_position(game.rules()), progress)
    }

    /// The same for one of a game's many positions. On a large board it is only a glance.
    pub fn for_review(
        engine: &mut EngineContext,
        game: &Game,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Result<Self, Error> {
        if !is_large(game.rules()) {
            return Self::of(engine, game, progress);
        }
        let time = engine.at_most(GLANCES_TIME / game.rules().area() as u32);
        Self::within(engine, game, Some(time), &mut |_| ())
    }

    /// Analyses an unfinished game with no regard to any time limit.
    pub(crate) fn exact(engine: &mut EngineContext, game: &Game) -> Result<Self, Error> {
        let analysis = Self::within(engine, game, None, &mut |_| ())?;
        // Only a search that was cancelled leaves a range.
        let range = analysis.all_bounds().find(|bounds| bounds.exact().is_none());
        range.map_or(Ok(analysis), |bounds| Err(Error::Stopped(bounds)))
    }

    fn within(
        engine: &mut EngineContext,
        game: &Game,
        time: Option<Duration>,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Result<Self, Error> {
        let mut show = |so_far: &Prospects| {
            progress(&Self { prospects: so_far.clone(), is_final: false, steps: 0 });
        };
        Ok(Self { prospects: engine.prospects(game, time, &mut show)?, is_final: true, steps: 0 })
    }

    /// Whether it is worth [deepening](Self::deepened).
    pub fn may_deepen(&self) -> bool {
        self.is_final && !self.prospects.is_complete && self.steps < MOST_STEPS
    }

    /// This analysis of `game`, after a little more work.
    pub fn deepened(mut self, engine: &mut EngineContext, game: &Game) -> Result<Self, Error> {
        // The engine may be another than the last, so what it finds is added to what is known.
        self.prospects.add(&engine.prospects(
            game,
            Some(engine.at_most(STEP_TIME)),
            &mut |_| (),
        )?);
        self.steps += 1;
        Ok(self)
    }

    /// Whether the work on it has ended.
    pub fn is_final(&self) -> bool {
        self.is_final
    }

    /// Whether the work on it has ended, with every score proven.
    pub fn is_exact(&self) -> bool {
        self.is_final && self.prospects.is_exact()
    }

    /// Whether some column has only an estimate.
    pub fn has_estimates(&self) -> bool {
        self.ranked().iter().any(|prospect| prospect.estimate.is_some())
    }

    /// How a legal column of `game` stands.
    pub fn assess(&self, game: &Game, column: usize) -> Assessment {
        Assessment::of(&self.prospects, game, column)
    }

    /// Each legal column, the best first as far as that is known.
    pub fn ranked(&self) -> &[Prospect] {
        &self.prospects.columns
    }

    /// The columns that are proven to have the top score, from the left.
    pub fn best_columns(&self) -> Vec<usize> {
        let Some(top) = self.top_score() else { return Vec::new() };
        let best = self.ranked().iter().filter(|prospect| prospect.bounds.exact() == Some(top));
        let mut columns = Vec::from_iter(best.map(|prospect| prospect.column));
        columns.sort_unstable();
        columns
    }

    /// The position's score, if it is proven that no column can beat it.
    pub(crate) fn top_score(&self) -> Option<Score> {
        self.top_bounds()?.exact()
    }

    /// What is proven of the position's score, once the work on it has ended.
    pub(crate) fn top_bounds(&self) -> Option<Bounds> {
        self.all_bounds().reduce(Bounds::best_of).filter(|_| self.is_final)
    }

    /// A column's exact score, if it is proven.
    pub(crate) fn score(&self, column: usize) -> Option<Score> {
        self.prospect(column)?.bounds.exact()
    }

    pub(crate) fn prospect(&self, column: usize) -> Option<&Prospect> {
        self.prospects.get(column)
    }

    fn all_bounds(&self) -> impl Iterator<Item = Bounds> {
        self.ranked().iter().map(|prospect| prospect.bounds)
    }
}
