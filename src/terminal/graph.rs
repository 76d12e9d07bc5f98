//! The graph of who was winning, in plain characters.

use connect4_session::coach::{Judgement, Review};

/// The graph, at most `width` wide and `half` lines on each side of its axis, with
/// the move numbers under it. Mistakes are marked on the axis, and so is `place`.
pub fn lines(review: &Review<'_>, width: usize, half: usize, place: Option<usize>) -> Vec<String> {
    let count = review.moves.len();
    // A short game gets two columns for a move, and a long one several moves in a column.
    let columns = if 2 * count <= width { 2 * count } else { count.min(width) };
    let moves_in =
        |column: usize| column * count / columns..((column + 1) * count).div_ceil(columns);
    let last_in = |column: usize| review.moves[moves_in(column).end - 1];
    let bars = |level: f32, sign: f32| -> String {
        let bar = |column: usize| match last_in(column).map(Judgement::standing) {
            Some(standing) if standing.height * sign * half as f32 > level + 0.05 => {
                if standing.is_estimate { ':' } else { '#' }
            }
            _ => ' ',
        };
        (0..columns).map(bar).collect::<String>().trim_end().to_owned()
    };
    let axis = |column: usize| {
        let is_mistake = review.moves[moves_in(column)]
            .iter()
            .flatten()
            .any(|judgement| judgement.verdict.is_mistake());
        let is_place = place.is_some_and(|place| moves_in(column).contains(&place.wrapping_sub(1)));
        if is_place {
            '@'
        } else if is_mistake {
            '?'
        } else {
            '-'
        }
    };
    let mut numbers = String::new();
    for number in (1..=count).filter(|number| *number == 1 || number % 5 == 0) {
        let column = (number - 1) * columns / count;
        if column > numbers.len() || number == 1 {
            numbers = format!("{numbers:<column$}{number}");
        }
    }
    let mut lines: Vec<String> = (0..half).rev().map(|level| bars(level as f32, 1.0)).collect();
    lines.push((0..columns).map(axis).collect());
    lines.extend((0..half).map(|level| bars(level as f32, -1.0)));
    lines.push(numbers);
    lines
}
