//! The review of a whole game: its moves, its graph and its summary.

use connect4_coach::{Accuracy, Judgement, Standing};
use connect4_rules::{Game, Side};

use crate::view::{Bar, ReviewView, ReviewedMove, TurningPoint};
use crate::words::{self, Voice};

/// The review of `game`, from the judgement of each move as far as they are in. The move
/// with the `current` number, from 1, is marked.
pub fn review_view(
    game: &Game,
    judgements: &[Option<&Judgement>],
    current: Option<usize>,
    voice: &Voice,
) -> ReviewView {
    let mut moves = Vec::new();
    for (index, (&column, &judgement)) in game.moves().iter().zip(judgements).enumerate() {
        let number = index + 1;
        moves.push(ReviewedMove {
            side: Side::after(index),
            label: voice.move_label(column, judgement),
            description: voice.move_description(number, column, judgement),
            is_current: current == Some(number),
            is_mistake: judgement.is_some_and(|it| it.verdict.is_mistake()),
            is_instructive: judgement.is_some_and(Judgement::is_instructive),
            bar: judgement.map(bar),
        });
    }

    let judged: Vec<&Judgement> = judgements.iter().flatten().copied().collect();
    let turning_point = |judgement: &&Judgement| TurningPoint {
        heading: voice.verdict(judgement),
        text: voice.reason_with_line(judgement),
    };
    ReviewView {
        moves,
        summary: summary(&judged, judgements.len(), voice),
        graph_legend: Side::BOTH.map(|side| voice.standing(Standing::Winning(side))),
        graph_description: voice.graph_description(&changes_of_standing(&judged)),
        turning_points: judged.iter().filter(|it| it.is_instructive()).map(turning_point).collect(),
    }
}

fn bar(judgement: &Judgement) -> Bar {
    Bar {
        height: judgement.graph_height(),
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
