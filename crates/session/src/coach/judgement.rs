//! The verdict on one move.

use connect4_engine::{Estimate, Outcome, Score};
use connect4_rules::{Game, Side};

use super::{Analysis, Found, Lesson, Voice};
use crate::{Desk, words};

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        ["best", "good", "missed-win", "blunder", "unknown"][self as usize]
    }

    /// Whether it changed the result.
    pub fn is_mistake(self) -> bool {
        matches!(self, Self::MissedWin | Self::Blunder)
    }
}

/// A move, judged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// The position before the move.
    pub before: Game,
    /// The move.
    pub column: usize,
    /// How good it was.
    pub verdict: Verdict,
    /// Its score for its player and the top score, unless the verdict is unknown.
    pub scores: Option<[Score; 2]>,
    /// The columns with the top score.
    pub best: Vec<usize>,
    /// A guess at it, where there is no proof.
    pub estimate: Option<Estimate>,
    /// Why it was a mistake or, for a move that kept the result, what it overlooked.
    pub lesson: Option<Lesson>,
}

impl Judgement {
    /// Judges `column` in `before`, of which `analysis` is final.
    pub fn of(desk: &mut Desk, before: &Game, column: usize, analysis: &Analysis) -> Found<Self> {
        let (top, best) = analysis.best().unzip();
        let (scores, best) =
            (analysis.score(column).zip(top).map(<[Score; 2]>::from), best.unwrap_or_default());
        let verdict = match scores {
            None => Verdict::Unknown,
            Some([score, top]) if score == top => Verdict::Best,
            Some([score, top]) if score.outcome() == top.outcome() => Verdict::Good,
            Some([Score::DRAW, _]) => Verdict::MissedWin,
            Some(_) => Verdict::Blunder,
        };
        let lesson = if verdict.is_mistake() {
            let missed = top.is_some_and(|top| top.outcome() == Outcome::Win).then_some(&best[..]);
            Lesson::find(desk.solver(before)?, before, column, missed, verdict == Verdict::Blunder)?
        } else {
            scores.and_then(|scores| Lesson::of_oversight(before, column, scores))
        };
        Ok(Self {
            before: before.clone(),
            column,
            verdict,
            scores,
            best,
            estimate: analysis.estimate(column),
            lesson,
        })
    }

    /// Who made the move.
    pub fn mover(&self) -> Side {
        Side::after(self.before.moves().len())
    }

    /// The column to have played, for an instructive move: the one that its lesson shows, or the most central.
    pub fn better(&self) -> Option<usize> {
        let shown = self
            .lesson
            .as_ref()
            .filter(|lesson| lesson.was_missed)
            .map(|lesson| lesson.plan.line[0]);
        shown.or_else(|| most_central(&self.before, &self.best)).filter(|_| self.is_instructive())
    }

    /// Whether there is something to learn from it: it is a mistake, or an oversight.
    pub fn is_instructive(&self) -> bool {
        self.verdict.is_mistake() || self.lesson.is_some()
    }

    /// Its sign in a list of moves.
    pub fn sign(&self) -> &'static str {
        match self.verdict {
            Verdict::Blunder => "??",
            Verdict::MissedWin => "?",
            _ if self.is_instructive() => "?!",
            _ => "",
        }
    }

    /// "Move 12: Bo played column 4, a blunder"
    pub fn heading(&self, voice: Voice<'_>) -> String {
        let is_lost = self.scores.is_some_and(|[_, top]| top.outcome() == Outcome::Loss);
        let verdict = match self.verdict {
            Verdict::Best if is_lost => "the longest defence",
            Verdict::Good if is_lost => "in a game already lost",
            Verdict::Best => "a best move",
            Verdict::Good => "a good move",
            Verdict::MissedWin => "a missed win",
            Verdict::Blunder => "a blunder",
            Verdict::Unknown => "not proven",
        };
        let number = self.before.moves().len() + 1;
        format!(
            "Move {number}: {} played {}, {verdict}",
            voice.name(self.mover()),
            voice.column(self.column)
        )
    }

    /// What there is to say of the move. For a mistake, the reason and the better column.
    pub fn reason(&self, voice: Voice<'_>) -> String {
        let Some([score, top]) = self.scores else {
            return "There was no proof in time, so this move has no verdict.".to_owned();
        };
        let result = |score: Score| match score.winner_drops(&self.before) {
            None => "holds the draw".to_owned(),
            Some(1) if score > Score::DRAW => "wins at once".to_owned(),
            Some(_) => score.in_words(&self.before),
        };
        let Some(better) = self.better() else {
            return match most_central(&self.before, &self.best).filter(|_| score != top) {
                Some(best) => {
                    format!("It {}; {} {}.", result(score), voice.column(best), result(top))
                }
                None => format!("It {}.", result(score)),
            };
        };
        let why = self
            .lesson
            .as_ref()
            .map_or_else(|| format!("It {}.", result(score)), |lesson| lesson.text(voice));
        let how = if self.verdict.is_mistake() {
            "better"
        } else if top > Score::DRAW {
            "quicker"
        } else {
            "more stubborn"
        };
        format!("{why} {} was {how}: it {}.", words::sentence(voice.column(better)), result(top))
    }
}

pub(super) fn most_central(game: &Game, columns: &[usize]) -> Option<usize> {
    columns.iter().copied().min_by_key(|column| (2 * column + 1).abs_diff(game.rules().columns()))
}
