//! The verdict on one move.

use connect4_engine::{Error, Estimate, Outcome, Score};
use connect4_rules::{Game, Side};
use serde::{Deserialize, Serialize};

use crate::{Analysis, EngineContext, Explanation, ForcedWin};

/// A move that loses this many drops sooner than it had to is an oversight.
const MUCH_SOONER: usize = 3;

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// It has the top score.
    Best,
    /// It keeps the result.
    Good,
    /// It turns a win into a draw.
    MissedWin,
    /// It turns a win or a draw into a loss.
    Blunder,
    /// There was no proof in time.
    Unknown,
}

impl Verdict {
    /// Whether it changed the result.
    pub fn is_mistake(self) -> bool {
        matches!(self, Self::MissedWin | Self::Blunder)
    }
}

/// A move's score beside the best that its player had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProvenScores {
    /// The score of the move.
    pub played: Score,
    /// The score of the position.
    pub top: Score,
}

impl ProvenScores {
    fn verdict(self) -> Verdict {
        if self.played == self.top {
            Verdict::Best
        } else if self.played.outcome() == self.top.outcome() {
            Verdict::Good
        } else if self.played == Score::DRAW {
            Verdict::MissedWin
        } else {
            Verdict::Blunder
        }
    }
}

/// A move, judged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    /// The position before the move.
    pub before: Game,
    /// The move.
    pub column: usize,
    /// How good it was.
    pub verdict: Verdict,
    /// Its score, unless the verdict is unknown.
    pub scores: Option<ProvenScores>,
    /// The columns with the top score, from the left.
    pub best: Vec<usize>,
    /// A guess at it, where there is no proof.
    pub estimate: Option<Estimate>,
    /// Why it was a mistake or, for a move that kept the result, what it overlooked.
    pub explanation: Option<Explanation>,
}

impl Judgement {
    /// Judges `column` in `before`, of which `analysis` is final.
    pub fn of(
        engine: &mut EngineContext,
        before: &Game,
        column: usize,
        analysis: &Analysis,
    ) -> Result<Self, Error> {
        let scores = match (analysis.score(column), analysis.top_score()) {
            (Some(played), Some(top)) => Some(ProvenScores { played, top }),
            _ => None,
        };
        let mut judgement = Self {
            before: before.clone(),
            column,
            verdict: scores.map_or(Verdict::Unknown, ProvenScores::verdict),
            scores,
            best: analysis.best_columns(),
            estimate: analysis.estimate(column),
            explanation: None,
        };
        judgement.explanation = match scores {
            None => None,
            Some(scores) if judgement.verdict.is_mistake() => {
                judgement.explain_mistake(engine, scores)?
            }
            Some(scores) => judgement.explain_oversight(scores),
        };
        Ok(judgement)
    }

    /// Who made the move.
    pub fn mover(&self) -> Side {
        Side::after(self.before.moves().len())
    }

    /// The move's number in its game, from 1.
    pub fn move_number(&self) -> usize {
        self.before.moves().len() + 1
    }

    /// Whether there is something to learn from it: it is a mistake, or an oversight.
    pub fn is_instructive(&self) -> bool {
        self.verdict.is_mistake() || self.explanation.is_some()
    }

    /// Of the columns with the top score, the one nearest the centre.
    pub fn most_central_best(&self) -> Option<usize> {
        self.before.legal_columns_from_centre().find(|column| self.best.contains(column))
    }

    /// The column to have played, for an instructive move: the one that starts the win
    /// that was missed, or else the most central of the best.
    pub fn better_column(&self) -> Option<usize> {
        match &self.explanation {
            Some(explanation) if explanation.was_missed => Some(explanation.win.line[0]),
            _ if self.is_instructive() => self.most_central_best(),
            _ => None,
        }
    }

    /// The plainer of the win that the move missed and the one that it allowed.
    fn explain_mistake(
        &self,
        engine: &mut EngineContext,
        scores: ProvenScores,
    ) -> Result<Option<Explanation>, Error> {
        let solver = engine.timed_solver(self.before.rules())?;
        let mut allowed = None;
        if scores.played.outcome() == Outcome::Loss {
            allowed = Explanation::of_allowed_win(solver, &self.before, self.column)?;
        }
        let mut missed = None;
        if scores.top.outcome() == Outcome::Win {
            missed = Explanation::of_missed_win(solver, &self.before, self.column, &self.best)?;
        }
        // A pattern is plainer than none, and a short line than a long one.
        let explanations = [missed, allowed].into_iter().flatten();
        Ok(explanations.min_by_key(|it| (it.win.pattern.is_none(), it.win.line.len())))
    }

    /// What a move that kept the result overlooked: a win at once, or a forced loss
    /// that was still far off. Between people, this is how most games are decided.
    fn explain_oversight(&self, scores: ProvenScores) -> Option<Explanation> {
        let drops = scores.played.winner_drops(&self.before)?;
        let best_drops = scores.top.winner_drops(&self.before)?;
        let was_missed = scores.top.outcome() == Outcome::Win;
        let win = if was_missed && best_drops == 1 && drops > 1 {
            ForcedWin::by_threats(&self.before, None)?
        } else if !was_missed && best_drops >= drops + MUCH_SOONER {
            ForcedWin::by_threats(&self.before.after(self.column).ok()?, None)?
        } else {
            return None;
        };
        Some(Explanation { before: self.before.clone(), played: self.column, was_missed, win })
    }
}
