//! A hint, in its three steps. Each has one line under the status.

use connect4_coach::{ForcedWin, Hint, HintReason, Tactic};
use connect4_rules::{Game, Side};

use super::grammar::{count, sentence};
use super::reasons::{tactic_name, what_it_does};
use super::voice::Voice;
use crate::session::HintStep;

impl Voice {
    /// As much of the hint for `game` as `step` gives away.
    pub(crate) fn hint(&self, hint: &Hint, step: HintStep, game: &Game) -> String {
        match step {
            HintStep::WhereToLook => self.where_to_look(hint, game),
            HintStep::Move => format!("Play {}", self.column(hint.column)),
            HintStep::Why => {
                sentence(format_args!("{} {}", self.column(hint.column), self.why_play(hint, game)))
            }
        }
    }

    /// The whole hint for `game`, for a board that shows no marks.
    pub(crate) fn hint_without_marks(&self, hint: &Hint, game: &Game) -> String {
        let HintReason::Wins(ForcedWin { tactic, plan: Some(_), .. }) = &hint.reason else {
            return self.hint(hint, HintStep::Why, game);
        };
        let aim = match tactic {
            Some(tactic) => tactic_name(*tactic, game.rules()),
            None => "a plan that beats every defence".to_owned(),
        };
        sentence(format_args!("{} wins: it leads to {aim}", self.column(hint.column)))
    }

    fn where_to_look(&self, hint: &Hint, game: &Game) -> String {
        let opponent = self.short_name(!Side::after(game.moves().len()));
        let clue = match &hint.reason {
            HintReason::LostToTwoThreats | HintReason::LostToStackedThreats => {
                return format!(
                    "Look at the marked cells: {opponent} has two threats, places where one more disc wins"
                );
            }
            HintReason::Blocks | HintReason::BlocksInVain => {
                format!("{opponent} needs only one more")
            }
            HintReason::Prevents(..) => format!("{opponent} is setting a trap"),
            HintReason::Wins(ForcedWin { tactic: Some(tactic), .. }) => match tactic {
                Tactic::WinInOne => "you need only one more",
                Tactic::BothEndsOpen => "can you add one, and leave both ends open?",
                Tactic::TwoThreats => "can you make two places to win at once?",
                Tactic::Stacked | Tactic::Seven => {
                    "can you make two places to win, one on top of the other?"
                }
                Tactic::ForcingRun => "can you force one block after another?",
                Tactic::NoSafeMove | Tactic::QuietMove => "they can become a trap with no way out",
            }
            .to_owned(),
            _ => return "Look at the marked cells: one of them is the move".to_owned(),
        };
        let has_discs = hint.clue(game).iter().any(|&cell| game.get(cell).is_some());
        format!("Look at the marked {}: {clue}", if has_discs { "discs" } else { "cells" })
    }

    fn why_play(&self, hint: &Hint, game: &Game) -> String {
        let opponent = self.short_name(!Side::after(game.moves().len()));
        let text = match &hint.reason {
            HintReason::Wins(win) => return self.why_it_wins(hint, win, game),
            HintReason::Prevents(tactic, column) => {
                let trap = what_it_does(*tactic, game.rules());
                return format!(
                    "spoils {opponent}'s idea of {}, which {trap}",
                    self.column(*column)
                );
            }
            HintReason::Blocks => "blocks the threat to win there; any other move loses at once",
            HintReason::BlocksInVain => {
                "blocks the threat to win there, though perfect play would still beat you"
            }
            HintReason::LostToStackedThreats => {
                "blocks a threat, but the game is lost: a second is right on top of it"
            }
            HintReason::LostToTwoThreats => {
                "blocks one threat, but the game is lost: the other is still open"
            }
            HintReason::Draws { is_only: true } => "is the only one that holds the draw",
            HintReason::Draws { is_only: false } => "holds the draw, and nothing wins",
            HintReason::HoldsOut => "holds out longest, though perfect play would still beat you",
            HintReason::LooksBest => "looks best: an estimate, as there was no proof in time",
        };
        text.to_owned()
    }

    fn why_it_wins(&self, hint: &Hint, win: &ForcedWin, game: &Game) -> String {
        let after = if win.line.len() > 1 { "after the numbered moves, " } else { "" };
        match (win.tactic, &win.plan) {
            (Some(Tactic::WinInOne), _) => "wins at once".to_owned(),
            (Some(tactic), Some(_)) => format!(
                "wins: {after}you have {}, so fill {}",
                tactic_name(tactic, game.rules()),
                self.column(win.cells[0].column)
            ),
            (Some(tactic), None) => format!("wins: it {}", what_it_does(tactic, game.rules())),
            (None, Some(plan)) if plan.first.is_empty() => {
                format!("wins by a plan: {after}take a dot when you safely can")
            }
            (None, Some(_)) => {
                format!("wins by a plan: {after}take a star when you safely can, or else a dot")
            }
            (None, None) => match hint.most_open_lines(game) {
                Some(lines) => format!(
                    "is in {}, more than any other move. It wins, but the reason is deep",
                    count(lines, "possible line")
                ),
                None => {
                    "wins with perfect play, but the reason is deep: there is no short one to show"
                        .to_owned()
                }
            },
        }
    }
}
