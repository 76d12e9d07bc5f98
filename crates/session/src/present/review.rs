//! The review of a whole game: its moves, its graph and its summary.

use connect4_coach::{Accuracy, Judgement, Standing, Verdict, finest_move, plainest_mistakes};
use connect4_rules::{Game, Side};

use super::markup::Markup;
use crate::Colour;
use crate::view::{Bar, Diagram, ReviewView, ReviewedMove, TurningPoint};
use crate::words::{self, Voice};

/// The review of `game` to print, from the judgement of each played move. It dwells on the
/// mistakes of `learner`, or of both sides.
pub fn printed_review(
    game: &Game,
    judgements: &[Judgement],
    learner: Option<Side>,
    voice: &Voice,
) -> ReviewView {
    let all: Vec<Option<&Judgement>> = judgements.iter().map(Some).collect();
    let turning_points = turning_points(&Vec::from_iter(judgements), learner, voice);
    ReviewView { turning_points, ..review_view(game, &all, None, learner, voice) }
}

/// The review of `game`, from the judgement of each played move as far as they are in. The move
/// with the `current` number, from 1, is marked.
pub(super) fn review_view(
    game: &Game,
    judgements: &[Option<&Judgement>],
    current: Option<usize>,
    learner: Option<Side>,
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
    let mut summary = summary(&judged, judgements.len(), learner, voice);
    if game.given_discs() > 0 {
        summary.push(words::review::unknown_order(game.given_discs()));
    }
    let sides = Colour::BOTH.map(|colour| voice.first_colour.side_of(colour));
    ReviewView {
        moves,
        summary,
        graph_legend: sides.map(|side| voice.standing(Standing::Winning(side))),
        graph_description: voice.graph_description(&changes_of_standing(&judged)),
        turning_points: Vec::new(),
    }
}

/// The plainest mistakes in full, and then a line for each of the others.
pub(super) fn turning_points(
    judged: &[&Judgement],
    learner: Option<Side>,
    voice: &Voice,
) -> Vec<TurningPoint> {
    let plainest = plainest_mistakes(judged, learner);
    let mut points: Vec<TurningPoint> = plainest.iter().map(|it| in_full(it, voice)).collect();
    for other in judged.iter().filter(|it| it.is_instructive() && !plainest.contains(it)) {
        points.push(TurningPoint {
            heading: voice.verdict(other),
            paragraphs: Vec::new(),
            diagram: None,
        });
    }
    points
}

fn in_full(judgement: &Judgement, voice: &Voice) -> TurningPoint {
    let game = match judgement.explanation() {
        Some(explanation) => explanation.start(),
        None => judgement.before.after(judgement.column).expect("the move was played"),
    };
    let mut markup = Markup::new(&game, voice);
    markup.add_mistake(judgement);
    let marks = markup.marks;
    let advice = voice.judged_move(judgement);
    let paragraphs = [vec![advice.text.clone()], advice.notes()].concat();
    let symbols = voice.players.each_ref().map(|player| player.symbol());
    let first_number = voice.notation.number(0);
    let first_colour = voice.first_colour;
    let just_played = (game != judgement.before).then_some(judgement.column);
    let diagram = Diagram { game, symbols, first_colour, first_number, marks, just_played };
    TurningPoint { heading: advice.heading, paragraphs, diagram: Some(diagram) }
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

/// The last best move of `side` where a worse one was to be had. Whoever loses quickly has
/// often done nothing finer.
fn last_best_choice<'a>(judged: &[&'a Judgement], side: Side) -> Option<&'a Judgement> {
    let had_choice = |it: &Judgement| it.best.len() < it.before.legal_columns().count();
    let own_moves = judged.iter().copied().filter(|it| it.mover() == side);
    own_moves.rev().find(|it| it.verdict == Verdict::Best && had_choice(it))
}

fn summary(
    judged: &[&Judgement],
    total: usize,
    learner: Option<Side>,
    voice: &Voice,
) -> Vec<String> {
    if judged.len() < total {
        return vec![words::review::progress(judged.len(), total)];
    }
    let mut lines = Vec::new();
    for side in Side::BOTH.into_iter().filter(|&side| learner.is_none_or(|it| it == side)) {
        let finest = finest_move(judged, side).or_else(|| last_best_choice(judged, side));
        lines.extend(finest.map(|finest| voice.praise(finest)));
    }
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
