//! The verdict on one move.

use connect4_engine::{Error, Outcome, Prospect, Solver};
use connect4_rules::{Cell, Game, Side};
use serde::{Deserialize, Serialize};

use crate::analysis::percent;
use crate::moves::{after_line, best_first, outcome_of, unless_stopped};
use crate::plainest_win::plainest_win;
use crate::tactical_win::{any_win_by_threats, win_by_threats};
use crate::{
    Analysis, Chances, EngineContext, Explanation, ForcedWin, Kind, Leeway, Merit, ProvenScores,
    Verdict, is_in_opening,
};

/// An *oversight* is a move that keeps the result but still misses something. It passes over a win
/// at once, or it hastens a loss: to the very next move, or by at least this many of the winner's drops.
const MUCH_SOONER: usize = 3;
/// A move with no proof is a *likely mistake* if it costs this many points of its player's chances.
/// Quick estimates of two equal moves seldom differ by as much.
const LIKELY_MISTAKE: u8 = 15;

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
    /// What it leads to for its player, if that is proven.
    pub result: Option<Outcome>,
    /// What its player was sure of before it, unless the verdict is unknown.
    pub had: Option<Outcome>,
    /// Its score and the best, if both are proven exactly.
    pub scores: Option<ProvenScores>,
    /// The columns with the top score, from the left.
    pub best: Vec<usize>,
    /// The columns that are proven to keep the result, from the left.
    pub keeping: Vec<usize>,
    /// How hard the better column is to play, for a mistake in the opening with no short reason.
    pub leeway: Option<Leeway>,
    /// Its chances and the best, which are guesses where there is no proof.
    pub chances: Chances,
    /// The column with the best chances.
    top_column: usize,
    /// What it did well.
    pub merit: Option<Merit>,
    /// Whether it is a mistake whose reason has not been looked for yet, or a likely one whose proof
    /// has not.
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
        let top = &analysis.ranked()[0];
        let played = analysis.prospect(column).expect("the move is legal");
        let result = played.bounds.outcome();
        // The verdict is certain if some column is sure of more, or if none could have more.
        let had = analysis.top_bounds().zip(result).and_then(|(bounds, result)| {
            let (least, most) = (bounds.low().outcome(), bounds.high().outcome());
            (least > result || most == result).then_some(least)
        });
        let keeps = |&it: &usize| had.is_some() && analysis.assess(before, it).outcome() == had;
        let verdict = match result.zip(had) {
            _ if scores.is_some_and(|scores| scores.played == scores.top) => Verdict::Best,
            Some((result, had)) => Verdict::of_outcomes(result, had),
            None => Verdict::Unknown,
        };
        // A column that is sure of a draw explains a blunder better than one that only looks good.
        let is_sure = |it: &&Prospect| had.is_none_or(|had| it.bounds.low().outcome() == had);
        let mut judgement = Self {
            before: before.clone(),
            column,
            verdict,
            result,
            had,
            scores,
            best: analysis.best_columns(),
            keeping: before.legal_columns().filter(keeps).collect(),
            leeway: None,
            chances: Chances { played: percent(played), top: percent(top) },
            top_column: analysis.ranked().iter().find(is_sure).unwrap_or(top).column,
            merit: None,
            awaits_reason: false,
            allowed: None,
            missed: None,
        };
        judgement.find_tactics();
        judgement.awaits_reason = judgement.is_costly() && judgement.why().is_none();
        if had.is_some() && !judgement.is_instructive() {
            judgement.merit = Merit::of(before, column, analysis);
        }
        judgement
    }

    /// Adds the reason to a judgement that [awaits one](Self::awaits_reason). That is a plan, if
    /// one is found in time, or else the leeway of a better opening move. A likely mistake must be
    /// proven first.
    pub fn explained(mut self, engine: &mut EngineContext) -> Result<Self, Error> {
        if !std::mem::take(&mut self.awaits_reason) || !Solver::can_solve(self.before.rules()) {
            return Ok(self);
        }
        let solver = engine.timed_solver(self.before.rules())?;
        if self.verdict == Verdict::Unknown {
            unless_stopped(self.prove(solver))?;
        }
        if !self.verdict.is_mistake() || self.why().is_some() {
            return Ok(self);
        }
        if self.verdict == Verdict::Blunder {
            self.allowed = Explanation::of_allowed_win(solver, &self.before, self.column)?;
        } else {
            let first_moves = best_first(&self.before, self.best_column());
            let win = plainest_win(solver, &self.before, &first_moves)?;
            self.missed = Some(self.explanation_by(win, true));
        }
        let is_deep = self.explanation().is_none_or(|it| it.win.kind() == Kind::Deep);
        if let Some(better) =
            self.better_column().filter(|_| is_deep && is_in_opening(&self.before))
        {
            self.leeway = unless_stopped(Leeway::of(solver, &self.before, better))?;
        }
        Ok(self)
    }

    /// Solves the move and the column that looked best, which costs far less than solving them all.
    fn prove(&mut self, solver: &mut Solver) -> Result<(), Error> {
        let percent_of = |outcome: Outcome| (50 * (outcome as i32 + 1)) as u8;
        let result = outcome_of(solver, &self.before, self.column)?;
        self.top_column = self.better_column().unwrap_or(self.top_column);
        (self.result, self.chances.played) = (Some(result), percent_of(result));
        let had = match result {
            Outcome::Win => result,
            _ => outcome_of(solver, &self.before, self.top_column)?,
        };
        self.chances.top = percent_of(had.max(result));
        if had > result || result == Outcome::Win {
            (self.verdict, self.had) = (Verdict::of_outcomes(result, had), Some(had));
        }
        if had <= result {
            // The column that looked better is not, so there is nothing to learn from the move.
            (self.allowed, self.missed) = (None, None);
        }
        Ok(())
    }

    /// Whether it has no verdict, but by the estimates gave much away.
    pub fn is_likely_mistake(&self) -> bool {
        self.verdict == Verdict::Unknown && self.chances.cost() >= LIKELY_MISTAKE
    }

    /// Whether it is a mistake, proven or likely.
    pub fn is_costly(&self) -> bool {
        self.verdict.is_mistake() || self.is_likely_mistake()
    }

    /// Who made the move.
    pub fn mover(&self) -> Side {
        Side::after(self.before.moves().len())
    }

    /// The move's number in its game, from 1.
    pub fn move_number(&self) -> usize {
        self.before.moves().len() + 1
    }

    /// Whether there is something to learn from it: it is a mistake, a likely one, or an oversight.
    pub fn is_instructive(&self) -> bool {
        self.is_costly() || self.explanation().is_some()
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

    /// Of the columns with the top score, the one nearest the centre. If that score is not known,
    /// the one with the best chances.
    pub fn best_column(&self) -> usize {
        let mut columns = self.before.legal_columns_from_centre();
        columns.find(|column| self.best.contains(column)).unwrap_or(self.top_column)
    }

    /// The column to have played, for an instructive move: the one that starts the win
    /// that was missed, or else the most central of the best.
    pub fn better_column(&self) -> Option<usize> {
        match self.explanation() {
            Some(explanation) if explanation.was_missed => Some(explanation.win.line[0]),
            _ if self.is_instructive() => Some(self.best_column()),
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
    fn find_tactics(&mut self) {
        let after = || after_line(&self.before, &[self.column]);
        let Some(scores) = self.scores else {
            if self.is_costly() {
                let (missed, allowed) =
                    (any_win_by_threats(&self.before), any_win_by_threats(&after()));
                let missed = missed.filter(|win| win.line[0] != self.column);
                self.missed = missed.map(|win| self.explanation_by(win, true));
                self.allowed = allowed.map(|win| self.explanation_by(win, false));
            }
            return;
        };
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
            let win = any_win_by_threats(&after());
            self.allowed = win.map(|win| self.explanation_by(win, false));
        }
    }

    fn explanation_by(&self, win: ForcedWin, was_missed: bool) -> Explanation {
        Explanation { before: self.before.clone(), played: self.column, was_missed, win }
    }
}
