//! The few moves of a game that are most worth a player's attention.

use std::cmp::Reverse;

use connect4_engine::Outcome;
use connect4_rules::Side;

use crate::analysis::is_large;
use crate::{Explanation, Judgement, Merit, Verdict, is_in_opening};

/// The most moments that a review dwells on.
const MOST_MOMENTS: usize = 3;

/// The mistakes of `learner`, or of both sides, that are worth showing, the plainest first. After
/// a `finish` they start with the move that lost the game, and tell nothing that the finish does.
pub fn turning_points<'a>(
    judgements: &[&'a Judgement],
    learner: Option<Side>,
    finish: Option<&Explanation>,
) -> Vec<&'a Judgement> {
    let mut mistakes = judgements.to_vec();
    mistakes.retain(|it| it.is_instructive() && learner.is_none_or(|side| it.mover() == side));
    mistakes.retain(|it| finish.is_none_or(|finish| finish.before != it.before));
    let losing_move = finish.and_then(|finish| lost_since(judgements, finish));
    let has_lost = |it: &Judgement| Some(it.move_number()) == losing_move;
    mistakes.sort_by_key(|it| {
        (
            !has_lost(it),
            clarity(it),
            Reverse(it.chances.cost() * u8::from(clarity(it) == Clarity::Costly)),
            length(it),
            !it.verdict.is_mistake(),
            Reverse(it.move_number()),
        )
    });

    let mut told = Vec::from_iter(finish.map(|it| &it.win.cells));
    let mut chosen: Vec<&Judgement> = Vec::new();
    for mistake in mistakes {
        let is_worth_showing = match clarity(mistake) {
            Clarity::Forcing | Clarity::Pictured | Clarity::Costly => true,
            Clarity::Faint | Clarity::Opening => chosen.is_empty(),
            Clarity::Obscure => chosen.is_empty() && finish.is_none(),
        };
        let threats = mistake.forcing_explanation().map(|it| &it.win.cells);
        if is_worth_showing && threats.is_none_or(|threats| !told.contains(&threats)) {
            told.extend(threats);
            chosen.push(mistake);
        }
    }
    chosen.truncate(MOST_MOMENTS - usize::from(finish.is_some()));
    chosen
}

/// What a learner can be shown of a mistake, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Clarity {
    Forcing,
    /// A quiet trap, or a plan with a plain picture.
    Pictured,
    /// How the chances fell, on a board where little more can be had.
    Costly,
    /// A plan whose line still lacks several cells.
    Faint,
    /// The columns that keep the result, which the explorer has.
    Opening,
    Obscure,
}

fn clarity(judgement: &Judgement) -> Clarity {
    match judgement.explanation() {
        Some(it) if it.win.is_forcing() => Clarity::Forcing,
        Some(it) if it.win.has_plain_picture(&it.start()) => Clarity::Pictured,
        _ if judgement.is_likely_mistake() || is_large(judgement.before.rules()) => Clarity::Costly,
        Some(it) if it.win.has_picture(&it.start()) => Clarity::Faint,
        _ if is_in_opening(&judgement.before) => Clarity::Opening,
        _ => Clarity::Obscure,
    }
}

/// How many discs the win takes that decides a mistake. A near win is plainer than a far one.
fn length(judgement: &Judgement) -> Option<usize> {
    if let Some(explanation) = judgement.forcing_explanation() {
        return Some(explanation.win.winner_drops());
    }
    // Of the mistakes in an opening, the last is the one that was never given back.
    let scores = judgement.scores.filter(|_| clarity(judgement) != Clarity::Opening)?;
    let deciding =
        if scores.played.outcome() == Outcome::Loss { scores.played } else { scores.top };
    deciding.winner_drops(&judgement.before)
}

/// The move of `side` that most deserves praise.
pub fn finest_move<'a>(judgements: &[&'a Judgement], side: Side) -> Option<&'a Judgement> {
    let rank = |judgement: &Judgement| match judgement.merit? {
        Merit::Starts(_) => Some(0),
        Merit::OnlyMove(_) if is_in_opening(&judgement.before) => Some(2),
        Merit::OnlyMove(_) => Some(1),
    };
    let own_moves = judgements.iter().copied().filter(|it| it.mover() == side);
    own_moves.filter(|it| it.merit.is_some()).min_by_key(|it| rank(it))
}

/// The number of the move since which the loser had been lost in theory at the `finish`, or 0 if
/// that was so from the start. `None` while a move in between has no proof.
pub fn lost_since(judgements: &[&Judgement], finish: &Explanation) -> Option<usize> {
    let numbers = finish.before.given_discs() + 1..finish.move_number();
    for number in numbers.rev().filter(|number| Side::after(number - 1) != finish.winner()) {
        match judgements.iter().find(|it| it.move_number() == number)?.verdict {
            Verdict::Unknown => return None,
            Verdict::Blunder => return Some(number),
            _ => {}
        }
    }
    Some(0)
}
