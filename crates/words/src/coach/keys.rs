//! The keys by which the coach's messages choose a variant, as `[two-threats]` in `tactic-name`.

use connect4_coach::{Ease, Judgement, Merit, Tactic, Theme};
use connect4_engine::Outcome;

/// The `$tactic` of a message.
pub fn tactic(tactic: Tactic) -> &'static str {
    match tactic {
        Tactic::WinInOne => "win",
        Tactic::BothEndsOpen => "both-ends",
        Tactic::TwoThreats => "two-threats",
        Tactic::Stacked => "stacked",
        Tactic::Seven => "seven",
        Tactic::ForcingRun => "forcing",
        Tactic::NoSafeMove | Tactic::QuietMove => "trap",
    }
}

/// The `$theme` of a message.
pub fn theme(theme: Theme) -> &'static str {
    match theme {
        Theme::Win => "win",
        Theme::Block => "block",
        Theme::UnderThreat => "under-threat",
        Theme::BothEnds => "both-ends",
        Theme::TwoThreats => "two-threats",
        Theme::Stacked => "stacked",
        Theme::Forcing => "forcing",
        Theme::QuietMove => "quiet-move",
        Theme::Plan => "plan",
        Theme::Deep => "deep",
        Theme::Opening => "opening",
    }
}

/// The `$merit` of a message: what a move did well, if anything.
pub fn merit(judgement: &Judgement) -> Option<&'static str> {
    Some(match judgement.merit? {
        Merit::Starts(started) => tactic(started),
        Merit::OnlyMove(Outcome::Win) => "only-win",
        Merit::OnlyMove(_) => "only-move",
    })
}

/// The `$result` of a message.
pub fn result(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "win",
        Outcome::Draw => "draw",
        Outcome::Loss => "loss",
    }
}

/// The `$ease` of a message.
pub(super) fn ease(ease: Ease) -> &'static str {
    match ease {
        Ease::Easy => "easy",
        Ease::Tricky => "tricky",
        Ease::Hard => "hard",
    }
}
