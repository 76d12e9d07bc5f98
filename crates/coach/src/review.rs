//! A whole game, judged.

use std::iter::Sum;
use std::time::Duration;

use connect4_engine::{Error, Outcome};
use connect4_rules::{Game, Side};
use serde::{Deserialize, Serialize};

use crate::analysis::is_large;
use crate::{Analysis, EngineContext, Judgement};

/// The height of the slowest proven win, which keeps it plain to see beside a draw.
const LEAST_WINNING_HEIGHT: f32 = 0.25;
/// Unless the user gives a time, a review on a large board takes a closer look at only so many
/// costly moves, with so long for each of the questions that it asks about one. It takes the last,
/// which are the likeliest to be proven.
const CLOSER_LOOKS: usize = 6;
const CLOSER_LOOK_TIME: Duration = Duration::from_millis(120);

/// Judges and explains every move of `game`, calling `progress` after each. It works back from the
/// end, because each position's search then helps the one before.
pub fn judge_every_move(
    engine: &mut EngineContext,
    game: &Game,
    progress: &mut dyn FnMut(),
) -> Result<Vec<Judgement>, Error> {
    let is_hurried = is_large(game.rules()) && engine.time.is_none();
    let mut judgements = Vec::new();
    let mut before = game.clone();
    while let Some(column) = before.undo() {
        judgements.push(if is_hurried {
            Judgement::of(&before, column, &Analysis::for_review(engine, &before, &mut |_| ())?)
        } else {
            let analysis = Analysis::of(engine, &before, &mut |_| ())?;
            Judgement::of(&before, column, &analysis).explained(engine)?
        });
        progress();
    }

    for judgement in judgements.iter_mut().filter(|it| it.awaits_reason).take(CLOSER_LOOKS) {
        let usual_time = engine.time.replace(CLOSER_LOOK_TIME);
        let explained = judgement.clone().explained(engine);
        engine.time = usual_time;
        *judgement = explained?;
    }
    judgements.reverse();
    Ok(judgements)
}

/// Who was winning after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// This side had a forced win.
    Winning(Side),
    /// Neither had.
    Drawn,
    /// There was no proof in time.
    Unproven,
}

impl Judgement {
    /// Who was winning after this move.
    pub fn standing(&self) -> Standing {
        match self.result {
            None => Standing::Unproven,
            Some(Outcome::Draw) => Standing::Drawn,
            Some(Outcome::Win) => Standing::Winning(self.mover()),
            Some(Outcome::Loss) => Standing::Winning(!self.mover()),
        }
    }

    /// The move's bar in a graph: from 1, the first side about to win, through 0, a
    /// draw, to -1. Without an exact score it follows the chances, and so does every bar on a large
    /// board, to be on one scale.
    pub fn graph_height(&self) -> f32 {
        let for_mover = match self.scores.filter(|_| !is_large(self.before.rules())) {
            None => f32::from(self.chances.played) / 50.0 - 1.0,
            Some(scores) => {
                let Some(drops) = scores.played.winner_drops(&self.before) else { return 0.0 };
                let most_drops = self.before.rules().area().div_ceil(2);
                let nearness = 1.0 - (drops - 1) as f32 / most_drops as f32;
                let height =
                    LEAST_WINNING_HEIGHT + (1.0 - LEAST_WINNING_HEIGHT) * nearness * nearness;
                if scores.played.outcome() == Outcome::Win { height } else { -height }
            }
        };
        if self.mover() == Side::First { for_mover } else { -for_mover }
    }
}

/// How one side did, over those of its moves that were proven to have a win or a draw to keep.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "[usize; 2]", into = "[usize; 2]")]
pub struct Accuracy {
    /// How many there are.
    pub proven: usize,
    /// How many of them kept the result.
    pub kept: usize,
}

impl Accuracy {
    /// Counts the moves of `side` among `judgements`.
    pub fn of(side: Side, judgements: &[&Judgement]) -> Self {
        let mut accuracy = Self::default();
        for judgement in judgements.iter().filter(|it| it.mover() == side) {
            if let Some((had, result)) = judgement.had.zip(judgement.result) {
                accuracy.count(had, result);
            }
        }
        accuracy
    }

    /// How many of them were mistakes.
    pub fn mistakes(self) -> usize {
        self.proven.saturating_sub(self.kept)
    }

    /// How many in a hundred kept the result, if there were any.
    pub fn percent(self) -> Option<usize> {
        self.kept.saturating_mul(100).saturating_add(self.proven / 2).checked_div(self.proven)
    }

    /// Counts a move that led from one outcome to another.
    pub(crate) fn count(&mut self, before: Outcome, after: Outcome) {
        if before != Outcome::Loss {
            self.proven += 1;
            self.kept += usize::from(after == before);
        }
    }
}

impl Sum for Accuracy {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |sum, part| Self {
            proven: sum.proven.saturating_add(part.proven),
            kept: sum.kept.saturating_add(part.kept),
        })
    }
}

impl From<[usize; 2]> for Accuracy {
    fn from([kept, proven]: [usize; 2]) -> Self {
        Self { proven, kept: kept.min(proven) }
    }
}

impl From<Accuracy> for [usize; 2] {
    fn from(accuracy: Accuracy) -> Self {
        [accuracy.kept, accuracy.proven]
    }
}
