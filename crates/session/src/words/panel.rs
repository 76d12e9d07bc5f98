//! What the coach's panel says in study.

use connect4_coach::{Analysis, Assessment, Explanation, Judgement, Kind, Plan, Verdict};
use connect4_engine::{Outcome, Score};
use connect4_rules::{Game, Side};

use super::grammar::{count, sentence};
use super::plans::notes;
use super::verdicts::merit;
use super::voice::Voice;
use crate::view::{Button, CoachPanel, ReviewView};

const ESTIMATES_CAVEAT: &str =
    "This position is too large to prove in time, so \"looks\" marks an estimate.";

/// A heading, and the text under it.
pub(crate) struct Advice {
    pub heading: String,
    pub text: String,
    /// The plan that is drawn on the board with it.
    pub plan: Option<Plan>,
}

impl Advice {
    /// What its terms and its marks mean.
    pub fn notes(&self) -> Vec<String> {
        notes(&self.text, self.plan.as_ref())
    }

    pub fn into_panel(self, buttons: Vec<Button>, review: Option<ReviewView>) -> CoachPanel {
        let instructions = self.notes();
        CoachPanel { heading: self.heading, text: self.text, instructions, buttons, review }
    }

    fn with_plan_of(self, explanation: Option<&Explanation>) -> Self {
        Self { plan: explanation.and_then(|it| it.win.plan.clone()), ..self }
    }
}

pub(super) fn advice(heading: impl Into<String>, text: impl Into<String>) -> Advice {
    Advice { heading: heading.into(), text: text.into(), plan: None }
}

pub(crate) fn given_position() -> Advice {
    advice("The position as given", "Drop discs to try a line, or play on from here.")
}

pub(crate) fn judging(move_number: usize) -> Advice {
    advice(format!("Move {move_number}"), "Judging…")
}

impl Voice {
    pub(crate) fn judged_move(&self, judgement: &Judgement) -> Advice {
        advice(self.verdict(judgement), self.comment(judgement))
            .with_plan_of(judgement.explanation())
    }

    /// The words under a row of scores, which are the next player's. Of the `last` move they
    /// name no column, since the score over that column is no longer its own.
    pub(crate) fn scored_position(
        &self,
        game: &Game,
        analysis: Option<&Analysis>,
        last: Option<&Judgement>,
    ) -> Advice {
        let discs = game.moves().len();
        let side = Side::after(discs);
        let heading = match discs {
            0 => "The empty board".to_owned(),
            _ if discs == game.given_discs() => given_position().heading,
            _ => format!("After move {discs}"),
        };
        let mut sentences =
            vec![format!("The scores over the columns are {}'s.", self.short_name(side))];
        if let Some(analysis) = analysis {
            sentences.extend(self.best_columns(game, analysis));
        }
        if analysis.is_some_and(Analysis::has_estimates) {
            sentences.push(ESTIMATES_CAVEAT.to_owned());
        } else if let Some(last) = last {
            let remark = if last.is_instructive() { Some("was a mistake") } else { merit(last) };
            sentences.extend(remark.map(|it| format!("{}'s last move {it}.", self.subject(!side))));
        } else if discs == game.given_discs() {
            sentences.push("Drop discs to try a line.".to_owned());
        }
        advice(heading, sentences.join(" "))
    }

    fn best_columns(&self, game: &Game, analysis: &Analysis) -> Option<String> {
        let best =
            game.legal_columns_from_centre().find(|it| analysis.best_columns().contains(it))?;
        let Assessment::Proven { outcome, winner_drops } = analysis.assess(game, best) else {
            return None;
        };
        let best = sentence(self.column(best));
        Some(match (outcome, winner_drops) {
            (Outcome::Win, Some(1)) => format!("{best} wins at once."),
            (Outcome::Win, Some(drops)) => {
                format!("{best} wins within {}.", count(drops, "turn"))
            }
            (Outcome::Loss, _) => format!("{best} holds out longest."),
            _ => format!("{best} holds the draw."),
        })
    }

    /// One step of an explanation, whose moves so far are in `game`.
    pub(crate) fn why(&self, explanation: &Explanation, game: &Game) -> Advice {
        let start = explanation.start();
        let step = game.moves().len() - start.moves().len();
        let number = explanation.before.moves().len() + 1;
        let subject = if explanation.was_missed {
            format!("The win that move {number} missed")
        } else {
            format!("Why move {number} loses")
        };
        let heading = format!("{subject}: step {step} of {}", explanation.win.moves().len());
        advice(heading, self.step_of_win(&explanation.win, &start, game))
            .with_plan_of(Some(explanation))
    }

    pub(crate) fn try_again(&self, side: Side) -> Advice {
        advice("Try again", format!("Find a better move for {}.", self.short_name(side)))
    }

    pub(crate) fn right_retry(&self, judgement: &Judgement) -> Advice {
        let merit = merit(judgement).map(|merit| format!("That move {merit}. "));
        let is_lost = judgement.scores.is_some_and(|scores| scores.played < Score::DRAW);
        let worth = if is_lost {
            "It holds out longer, though perfect play would still beat you.".to_owned()
        } else {
            self.comment(judgement)
        };
        advice("You found it", merit.unwrap_or_default() + &worth)
    }

    /// It never names the win that was missed, which would give the answer away.
    pub(crate) fn wrong_retry(&self, judgement: &Judgement) -> Advice {
        let allowed = judgement.allowed_win().filter(|it| it.win.kind() != Kind::Deep);
        let text = match (allowed, judgement.verdict) {
            (Some(explanation), _) => self.explanation(explanation).join(" "),
            (_, Verdict::Blunder) => "That loses against perfect play.".to_owned(),
            (_, Verdict::MissedWin) => "That only draws.".to_owned(),
            _ => "There is a quicker win.".to_owned(),
        };
        advice("Not that one", text).with_plan_of(allowed)
    }
}
