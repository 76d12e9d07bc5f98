//! Why a move was a mistake, in at most three sentences.

use connect4_coach::{Explanation, ForcedWin, Judgement, Kind, Tactic, Theme, Verdict};
use connect4_engine::Score;
use connect4_rules::{Game, Rules, Side};

use super::grammar::{count, in_words};
use super::voice::Voice;

/// A reason is never longer than this.
pub(super) const MOST_SENTENCES: usize = 3;

/// "two threats at once", for what a move makes.
pub(super) fn tactic_name(tactic: Tactic, rules: Rules) -> String {
    match tactic {
        Tactic::WinInOne => format!("{} in a row", in_words(rules.connect())),
        Tactic::BothEndsOpen => {
            format!("{} in a row with both ends open", in_words(rules.connect() - 1))
        }
        Tactic::TwoThreats => "two threats at once".to_owned(),
        Tactic::Stacked => "one threat on top of another".to_owned(),
        Tactic::Seven => "the 7 trap, with one threat on top of another".to_owned(),
        Tactic::ForcingRun => "a run of forcing moves".to_owned(),
        Tactic::NoSafeMove | Tactic::QuietMove => "a trap with no way out".to_owned(),
    }
}

/// "makes two threats at once"
pub(super) fn what_it_does(tactic: Tactic, rules: Rules) -> String {
    let verb = match tactic {
        Tactic::Stacked => "puts",
        Tactic::ForcingRun => "starts",
        Tactic::NoSafeMove | Tactic::QuietMove => "sets",
        _ => "makes",
    };
    format!("{verb} {}", tactic_name(tactic, rules))
}

impl Voice {
    /// The reason for an instructive move, by `explanation` if that is a short one, and the better column.
    pub(super) fn mistake(
        &self,
        judgement: &Judgement,
        explanation: Option<&Explanation>,
    ) -> String {
        let Some(explanation) = explanation.filter(|it| it.win.kind() != Kind::Deep) else {
            return self.deep_mistake(judgement);
        };
        let sentences = self.explanation(explanation);
        let Some(better) = judgement.better_column().filter(|_| !explanation.was_missed) else {
            return sentences.join(" ");
        };
        let was_lost = judgement.scores.is_some_and(|scores| scores.top < Score::DRAW);
        // Both sides may want the same column, so the words say whose move it was.
        let how = if was_lost { "would have held out longer in" } else { "should have played" };
        let better = format!("{} {how} {}", self.subject(judgement.mover()), self.column(better));
        if sentences.len() < MOST_SENTENCES {
            return format!("{} {better}.", sentences.join(" "));
        }
        self.explanation_after(&format!("{better}, because now"), explanation).join(" ")
    }

    /// The sentences for a win that was missed or allowed.
    pub(super) fn explanation(&self, explanation: &Explanation) -> Vec<String> {
        self.explanation_after("Now", explanation)
    }

    /// The same, where `lead` comes before what the winner can do after the mistake.
    fn explanation_after(&self, lead: &str, explanation: &Explanation) -> Vec<String> {
        let Explanation { before, was_missed, win, .. } = explanation;
        let side = explanation.winner();
        let winner = self.short_name(side);
        let first = self.column(win.line[0]);
        let can = if *was_missed {
            format!("{} could", self.subject(side))
        } else {
            format!("{lead} {winner} can")
        };
        let opening = match (explanation.theme(), win.tactic) {
            (Theme::Win, _) => format!("{can} win at once, in {first}."),
            (Theme::Block, _) => format!("This leaves {winner}'s threat in {first} unblocked."),
            (Theme::UnderThreat, _) => {
                format!("This disc is right under a threat, so {winner} wins on top, in {first}.")
            }
            (_, Some(tactic)) if win.plan.is_some() && win.line.len() > 1 => format!(
                "{can} win: the numbered moves lead to {}.",
                tactic_name(tactic, before.rules())
            ),
            (_, Some(tactic)) => {
                format!("{can} play {first}, which {}.", what_it_does(tactic, before.rules()))
            }
            (Theme::Plan, _) if win.line.len() > 1 => {
                format!("{can} win by a plan, which starts after the numbered moves.")
            }
            (Theme::Plan, _) => format!("{can} play {first}, and then win by a plan."),
            _ => format!("{can} win, but the coach found no short reason."),
        };
        [vec![opening], self.how_it_wins(win, &explanation.start())].concat()
    }

    /// What makes `win`, which begins in `start`, impossible to stop.
    pub(super) fn how_it_wins(&self, win: &ForcedWin, start: &Game) -> Vec<String> {
        let side = Side::after(start.moves().len());
        let (winner, loser) = (self.short_name(side), self.short_name(!side));
        let how = match (win.tactic, &win.plan) {
            (None, Some(plan)) => return self.plan(plan, &win.set_up(start)),
            (None | Some(Tactic::WinInOne), None) => return Vec::new(),
            (Some(_), Some(_)) => format!(
                "{} then fills {}: if {loser} blocks the lower threat, the upper one wins.",
                self.subject(side),
                self.column(win.cells[0].column)
            ),
            (Some(Tactic::BothEndsOpen), _) => {
                format!("{} can block only one end.", self.subject(!side))
            }
            (Some(Tactic::TwoThreats), _) => format!("{} can block only one.", self.subject(!side)),
            (Some(Tactic::Stacked | Tactic::Seven), _) => {
                format!("When {loser} blocks the lower one, {winner} wins right above it.")
            }
            (Some(Tactic::ForcingRun), _) => {
                format!(
                    "Follow the numbers: {loser} must block each threat, until {winner} has two."
                )
            }
            (Some(Tactic::NoSafeMove), _) => {
                format!("Every move that {loser} has left lets {winner} win at once.")
            }
            (Some(Tactic::QuietMove), _) => {
                format!(
                    "Whatever {loser} replies, {winner} wins by threats, and the numbers show one way."
                )
            }
        };
        vec![how]
    }

    /// Only what is true: the result, that there is no short reason, and the lines that were open.
    fn deep_mistake(&self, judgement: &Judgement) -> String {
        let result = match judgement.verdict {
            Verdict::MissedWin => "This lets a win slip to a draw",
            _ => "This loses against perfect play",
        };
        let column = self.column(judgement.better_column().unwrap_or_default());
        let better = format!("{} should have played {column}", self.subject(judgement.mover()));
        if judgement.awaits_reason {
            return format!("{result}. {better}. Looking for the reason…");
        }
        let lines = match judgement.open_lines() {
            Some([more, fewer]) => format!(
                ", because {} could still run through its cell, and {} through the one played",
                count(more, "winning line"),
                if fewer == 0 { "none".to_owned() } else { format!("only {fewer}") }
            ),
            None => String::new(),
        };
        format!("{result}, but the reason is deep: the coach found no short one. {better}{lines}.")
    }
}
