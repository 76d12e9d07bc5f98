//! The review of a whole game: its moves, its graph and its summary.

use connect4_coach::{Accuracy, Judgement, Standing};
use connect4_rules::{Game, Side};

use crate::Colour;
use crate::view::{Bar, ReviewView, ReviewedMove, TurningPoint};
use crate::words::{self, Voice};

/// The review of `game`, from the judgement of each played move as far as they are in. The move
/// with the `current` number, from 1, is marked.
pub fn review_view(
    game: &Game,
    judgements: &[Option<&Judgement>],
    current: Option<usize>,
    voice: &Voice,
) -> ReviewView {
    let mut moves = Vec::new();
    let played = game.played_moves().iter().zip(judgements);
    for (number, (&column, &judgement)) in (game.given_discs() + 1..).zip(played) {
        moves.push(ReviewedMove {
            number,
            colour: voice.colour(Side::after(number - 1)),
            label: voice.move_label(column, judgement),
            description: voice.move_description(number, column, judgement),
            is_current: current == Some(number),
            is_mistake: judgement.is_some_and(|it| it.verdict.is_mistake()),
            is_instructive: judgement.is_some_and(Judgement::is_instructive),
            bar: judgement.map(|judgement| bar(judgement, voice)),
        });
    }

    let judged: Vec<&Judgement> = judgements.iter().flatten().copied().collect();
    let turning_point = |judgement: &&Judgement| TurningPoint {
        heading: voice.verdict(judgement),
        text: voice.reason_with_line(judgement),
    };
    let mut summary = summary(&judged, judgements.len(), voice);
    if game.given_discs() > 0 {
        summary.push(words::review::unknown_order(game.given_discs()));
    }
    let sides = Colour::BOTH.map(|colour| voice.first_colour.side_of(colour));
    ReviewView {
        moves,
        summary,
        graph_legend: sides.map(|side| voice.standing(Standing::Winning(side))),
        graph_description: voice.graph_description(&changes_of_standing(&judged)),
        turning_points: judged.iter().filter(|it| it.is_instructive()).map(turning_point).collect(),
    }
}

fn bar(judgement: &Judgement, voice: &Voice) -> Bar {
    let for_first_side = judgement.graph_height();
    Bar {
        height: if voice.first_colour == Colour::Black { for_first_side } else { -for_first_side },
        is_estimate: judgement.standing() == Standing::Unproven,
    }
}

/// The first move of each stretch in which the same side was winning, or neither.
fn changes_of_standing<'a>(judged: &[&'a Judgement]) -> Vec<&'a Judgement> {
    let mut changes = judged.to_vec();
    changes.dedup_by_key(|judgement| judgement.standing());
    changes
}

fn summary(judged: &[&Judgement], total: usize, voice: &Voice) -> Vec<String> {
    if judged.len() < total {
        return vec![words::review::progress(judged.len(), total)];
    }
    let mut lines = Vec::new();
    let mut unproven = total;
    for side in Side::BOTH {
        let accuracy = Accuracy::of(side, judged);
        unproven -= accuracy.proven;
        if accuracy.proven > 0 {
            lines.push(voice.accuracy(side, accuracy));
        }
    }
    if unproven > 0 {
        lines.push(words::review::unproven(unproven, total));
    }
    lines
}
