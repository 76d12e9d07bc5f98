//! The few moves of a game that are most worth a player's attention.

use std::cmp::Reverse;

use connect4_engine::Outcome;
use connect4_rules::Side;

use crate::{Judgement, Merit, Tactic};

/// The most mistakes that a review dwells on.
const MOST_MISTAKES: usize = 3;
/// Before this move, only theory tells a mistake that no tactic punishes.
const FIRST_MOVE_PAST_THEORY: usize = 8;

/// The mistakes of `learner`, or of both sides, that could most have been seen, the plainest
/// first. They follow from the verdicts, so they stay the same as the reasons come in.
pub fn plainest_mistakes<'a>(
    judgements: &[&'a Judgement],
    learner: Option<Side>,
) -> Vec<&'a Judgement> {
    let mut mistakes = judgements.to_vec();
    mistakes.retain(|it| it.is_instructive() && learner.is_none_or(|side| it.mover() == side));
    mistakes.sort_by_key(|it| (obscurity(it), !it.verdict.is_mistake(), Reverse(it.move_number())));

    let mut chosen: Vec<&Judgement> = Vec::new();
    for mistake in mistakes {
        let threats = |it: &Judgement| it.forcing_explanation().map(|it| it.win.cells.clone());
        let is_theory =
            threats(mistake).is_none() && mistake.move_number() < FIRST_MOVE_PAST_THEORY;
        let is_repeat =
            threats(mistake).is_some() && chosen.iter().any(|it| threats(it) == threats(mistake));
        if chosen.is_empty() || !(is_theory || is_repeat) {
            chosen.push(mistake);
        }
    }
    chosen.truncate(MOST_MISTAKES);
    chosen
}

/// How hard a mistake is to see: a forcing win is plainer than any other, and a near win
/// is plainer than a far one.
fn obscurity(judgement: &Judgement) -> (bool, usize) {
    if let Some(explanation) = judgement.forcing_explanation() {
        return (false, explanation.win.winner_drops());
    }
    let drops = judgement.scores.and_then(|scores| {
        let deciding =
            if scores.played.outcome() == Outcome::Loss { scores.played } else { scores.top };
        deciding.winner_drops(&judgement.before)
    });
    (true, drops.unwrap_or(usize::MAX))
}

/// The move of `side` that most deserves praise.
pub fn finest_move<'a>(judgements: &[&'a Judgement], side: Side) -> Option<&'a Judgement> {
    let rank = |judgement: &Judgement| match judgement.merit? {
        Merit::Starts(Tactic::WinInOne) => Some(3),
        Merit::Starts(_) => Some(0),
        Merit::OnlyMove(_) if judgement.move_number() >= FIRST_MOVE_PAST_THEORY => Some(1),
        Merit::OnlyMove(_) => Some(4),
        Merit::Blocks => Some(2),
    };
    let own_moves = judgements.iter().copied().filter(|it| it.mover() == side);
    own_moves.filter(|it| it.merit.is_some()).min_by_key(|it| rank(it))
}
