//! What a move was worth.

use connect4_coach::{Judgement, Standing, Verdict};
use connect4_engine::{Outcome, Score};
use connect4_rules::Side;

use super::{keys, reasons};
use crate::{Naming, Phrase, msg};

/// "Move 12: Bo played column 4, a blunder"
pub fn heading(naming: &Naming, judgement: &Judgement) -> Phrase {
    let was_lost = judgement.had == Some(Outcome::Loss);
    let verdict = match judgement.verdict {
        Verdict::Good if judgement.is_instructive() => "oversight",
        _ if judgement.is_likely_mistake() => "likely-mistake",
        Verdict::Best if was_lost => "longest-defence",
        Verdict::Good if was_lost => "already-lost",
        verdict => verdict.name(),
    };
    msg!(
        "verdict-heading",
        number = judgement.move_number(),
        player = naming.name(judgement.mover()),
        column = naming.number(judgement.column),
        verdict = verdict,
    )
}

/// What there is to say of a move. For a mistake it is the plainest reason, and the better column.
pub fn comment(naming: &Naming, judgement: &Judgement) -> Phrase {
    if judgement.is_instructive() {
        return reasons::mistake(naming, judgement, judgement.explanation());
    }
    let Some(scores) = judgement.scores else {
        return match judgement.result {
            Some(result) => msg!("verdict-outcome", result = keys::result(result)),
            None => msg!(
                "verdict-unproven",
                player = naming.short_name(judgement.mover()),
                percent = usize::from(judgement.chances.played),
            ),
        };
    };
    let turns = |score: Score| score.winner_drops(&judgement.before).unwrap_or(0);
    let result = keys::result(scores.played.outcome());
    match (judgement.verdict != Verdict::Best).then(|| judgement.best_column()) {
        Some(best) => msg!(
            "verdict-result-beside-best",
            result = result,
            turns = turns(scores.played),
            best = naming.number(best),
            best_result = keys::result(scores.top.outcome()),
            best_turns = turns(scores.top),
        ),
        None => msg!("verdict-result", result = result, turns = turns(scores.played)),
    }
}

/// Like [`comment`], but a mistake gets the reason that its verdict rests on, which may be less
/// plain. This is the `reason` in JSON and in Python.
pub fn reason(naming: &Naming, judgement: &Judgement) -> Phrase {
    match judgement.why() {
        Some(why) => reasons::mistake(naming, judgement, Some(why)),
        None => comment(naming, judgement),
    }
}

/// "Well played, Ann: move 9 made two threats at once." A move with no merit gets none.
pub fn praise(naming: &Naming, judgement: &Judgement) -> Option<Phrase> {
    Some(msg!(
        "review-praise",
        player = naming.name(judgement.mover()),
        number = judgement.move_number(),
        merit = keys::merit(judgement)?,
    ))
}

/// "Move 4: red in column 5, blunder", for the move with this `number`, from 1.
pub fn description(
    naming: &Naming,
    number: usize,
    column: usize,
    judgement: Option<&Judgement>,
) -> Phrase {
    let verdict = match judgement {
        None => "pending",
        Some(it) if it.verdict == Verdict::Good && it.is_instructive() => "oversight",
        Some(it) if it.is_likely_mistake() => "likely-mistake",
        Some(it) => it.verdict.name(),
    };
    msg!(
        "review-move",
        number = number,
        colour = naming.colour_name(naming.colour(Side::after(number - 1))),
        column = naming.number(column),
        verdict = verdict,
    )
}

/// "Ann winning", "drawn" or "not proven"
pub fn standing(naming: &Naming, standing: Standing) -> Phrase {
    match standing {
        // Two computers of one level have the same name.
        Standing::Winning(side) if naming.name(side) == naming.name(!side) => {
            msg!("standing-winning", player = naming.colour_name(naming.colour(side)))
        }
        Standing::Winning(side) => msg!("standing-winning", player = naming.name(side)),
        Standing::Drawn => msg!("standing-drawn"),
        Standing::Unproven => msg!("standing-unproven"),
    }
}
