//! The verdict on one move.

use connect4_engine::{Error, Estimate, Outcome, Score};
use connect4_rules::{Cell, Game, Side};
use serde::{Deserialize, Serialize};

use crate::moves::{after_line, best_first, unless_stopped};
use crate::plainest_win::plainest_win;
use crate::tactical_win::{any_win_by_threats, win_by_threats};
use crate::{Analysis, EngineContext, Explanation, ForcedWin, Kind, Leeway, Merit, is_in_opening};

/// An *oversight* is a move that keeps the result but still misses something. It passes over a win
/// at once, or it hastens a loss: to the very next move, or by at least this many of the winner's drops.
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
    /// Its name for programs.
    pub fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::MissedWin => "missed-win",
            Self::Blunder => "blunder",
            Self::Unknown => "unknown",
        }
    }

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

/// A move, judged. It is quick to make, and holds the tactics that explain it. A mistake
/// with no such tactic is [explained](Self::explained) afterwards.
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
    /// The columns that are proven to keep the result, from the left.
    pub keeping: Vec<usize>,
    /// How hard the better column is to play, for a mistake in the opening with no short reason.
    pub leeway: Option<Leeway>,
    /// A guess at it, where there is no proof.
    pub estimate: Option<Estimate>,
    /// What it did well.
    pub merit: Option<Merit>,
    /// Whether it is a mistake whose reason has not been looked for yet.
    pub awaits_reason: bool,
    /// The win that it gave the opponent, or hastened.
    allowed: Option<Explanation>,
    /// The win that it passed over.
    missed: Option<Explanation>,
}

impl Judgement {
    /// Judges the move `column` in the position `before`, from a finished `analysis` of that position.
    pub fn of(before: &Game, column: usize, analysis: &Analysis) -> Self {
        let scores = match (analysis.score(column), analysis.top_score()) {
            (Some(played), Some(top)) => Some(ProvenScores { played, top }),
            _ => None,
        };
        let keeps = |&it: &usize| {
            let result = scores.map(|scores| scores.top.outcome());
            result.is_some() && analysis.assess(before, it).outcome() == result
        };
        let mut judgement = Self {
            before: before.clone(),
            column,
            verdict: scores.map_or(Verdict::Unknown, ProvenScores::verdict),
            scores,
            best: analysis.best_columns(),
            keeping: before.legal_columns().filter(keeps).collect(),
            leeway: None,
            estimate: analysis.estimate(column),
            merit: None,
            awaits_reason: false,
            allowed: None,
            missed: None,
        };
        if let Some(scores) = scores {
            judgement.find_tactics(scores);
        }
        judgement.awaits_reason = judgement.verdict.is_mistake() && judgement.why().is_none();
        if scores.is_some() && !judgement.is_instructive() {
            judgement.merit = Merit::of(before, column, analysis);
        }
        judgement
    }

    /// Adds the reason to a judgement that [awaits one](Self::awaits_reason). That is a plan, if
    /// one is found in time, or else the leeway of a better opening move.
    pub fn explained(mut self, engine: &mut EngineContext) -> Result<Self, Error> {
        if !self.awaits_reason {
            return Ok(self);
        }
        let solver = engine.timed_solver(self.before.rules())?;
        if self.verdict == Verdict::Blunder {
            self.allowed = Explanation::of_allowed_win(solver, &self.before, self.column)?;
        } else if let Some(best) = self.most_central_best() {
            let win = plainest_win(solver, &self.before, &best_first(&self.before, best))?;
            self.missed = Some(self.explanation_by(win, true));
        }
        let is_deep = self.explanation().is_none_or(|it| it.win.kind() == Kind::Deep);
        if let Some(better) =
            self.better_column().filter(|_| is_deep && is_in_opening(&self.before))
        {
            self.leeway = unless_stopped(Leeway::of(solver, &self.before, better))?;
        }
        self.awaits_reason = false;
        Ok(self)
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
        self.verdict.is_mistake() || self.explanation().is_some()
    }

    /// What the verdict rests on: the win that a blunder allowed, or the one that was missed.
    pub fn why(&self) -> Option<&Explanation> {
        match self.verdict {
            Verdict::Blunder => self.allowed.as_ref(),
            Verdict::MissedWin => self.missed.as_ref(),
            Verdict::Best | Verdict::Good | Verdict::Unknown => None,
        }
    }

    /// The cells that the words for [`why`](Self::why) point at.
    pub fn cells_of_why(&self) -> Vec<Cell> {
        let Some(why) = self.why() else { return Vec::new() };
        let mut cells = why.win.cells.clone();
        if why.win.kind() == Kind::Deep {
            cells.extend(self.better_cell());
        }
        cells
    }

    /// The plainer of the win that the move missed and the one that it allowed. A forcing
    /// win is known with the verdict, and no reason that is found later displaces it.
    pub fn explanation(&self) -> Option<&Explanation> {
        let explanations = self.missed.iter().chain(&self.allowed);
        explanations.min_by_key(|it| (!it.win.is_forcing(), it.win.kind(), it.win.winner_drops()))
    }

    /// Of the columns with the top score, the one nearest the centre.
    pub fn most_central_best(&self) -> Option<usize> {
        self.before.legal_columns_from_centre().find(|column| self.best.contains(column))
    }

    /// The column to have played, for an instructive move: the one that starts the win
    /// that was missed, or else the most central of the best.
    pub fn better_column(&self) -> Option<usize> {
        match self.explanation() {
            Some(explanation) if explanation.was_missed => Some(explanation.win.line[0]),
            _ if self.is_instructive() => self.most_central_best(),
            _ => None,
        }
    }

    /// Where a disc in that column would have landed.
    pub fn better_cell(&self) -> Option<Cell> {
        self.before.landing_cell(self.better_column()?).ok()
    }

    /// The explanation that the rules alone prove. Unlike a plan, it is known from the start.
    pub(crate) fn forcing_explanation(&self) -> Option<&Explanation> {
        self.explanation().filter(|it| it.win.is_forcing())
    }

    /// The win that the move gave the opponent, as far as it is known.
    pub fn allowed_win(&self) -> Option<&Explanation> {
        self.allowed.as_ref()
    }

    /// Looks for the tactics behind a mistake, and behind an oversight that kept the result:
    /// a win at once that was passed over, or a loss that was still far off. Between people,
    /// this is how most games are decided.
    fn find_tactics(&mut self, scores: ProvenScores) {
        let drops = scores.played.winner_drops(&self.before);
        let best_drops = scores.top.winner_drops(&self.before);
        let is_sooner = match (drops, best_drops) {
            (Some(1), Some(best_drops)) => best_drops > 1,
            (Some(drops), Some(best_drops)) => best_drops >= drops + MUCH_SOONER,
            _ => false,
        };
        let is_mistake = self.verdict.is_mistake();
        let passed_over_a_win = best_drops == Some(1) && scores.played != scores.top;
        if scores.top.outcome() == Outcome::Win && (is_mistake || passed_over_a_win) {
            // The quickest win may be quiet where a slower one forces every reply.
            let win = win_by_threats(&self.before, &self.best)
                .or_else(|| any_win_by_threats(&self.before));
            self.missed = win.map(|win| self.explanation_by(win, true));
        }
        if scores.played.outcome() == Outcome::Loss && (is_mistake || is_sooner) {
            let win = any_win_by_threats(&after_line(&self.before, &[self.column]));
            self.allowed = win.map(|win| self.explanation_by(win, false));
        }
    }

    fn explanation_by(&self, win: ForcedWin, was_missed: bool) -> Explanation {
        Explanation { before: self.before.clone(), played: self.column, was_missed, win }
    }
}
