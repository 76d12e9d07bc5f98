//! The graph of who was winning, in plain characters.

use connect4_view::ReviewedMove;

/// The graph, at most `width` wide and `half_height` lines on each side of its axis, with
/// the move numbers under it. The axis marks mistakes, and the current move if asked to.
pub(crate) fn lines(
    moves: &[ReviewedMove],
    width: usize,
    half_height: usize,
    marks_current: bool,
) -> Vec<String> {
    // A short game gets two columns for a move, and a long one several moves in a column.
    let count = moves.len();
    let width = if 2 * count <= width { 2 * count } else { count.min(width) };
    let columns: Vec<&[ReviewedMove]> = (0..width)
        .map(|column| &moves[column * count / width..((column + 1) * count).div_ceil(width)])
        .collect();

    let mut lines = Vec::new();
    for level in (0..half_height).rev() {
        lines.push(bars(&columns, half_height as f32, level));
    }
    lines.push(columns.iter().map(|moves| axis_mark(moves, marks_current)).collect());
    for level in 0..half_height {
        lines.push(bars(&columns, -(half_height as f32), level));
    }
    lines.push(move_numbers(moves, width));
    lines
}

/// The line of bars at `level` from the axis. `scale` turns a bar's height into lines,
/// and is negative below the axis.
fn bars(columns: &[&[ReviewedMove]], scale: f32, level: usize) -> String {
    // A bar must reach a little into a line to be drawn in it.
    let threshold = level as f32 + 0.05;
    let mut line = String::new();
    for moves in columns {
        let bar = moves.last().and_then(|last| last.bar);
        line.push(match bar.filter(|bar| bar.height * scale > threshold) {
            None => ' ',
            Some(bar) if bar.is_estimate => ':',
            Some(_) => '#',
        });
    }
    line.trim_end().to_owned()
}

fn axis_mark(moves: &[ReviewedMove], marks_current: bool) -> char {
    if marks_current && moves.iter().any(|it| it.is_current) {
        '@'
    } else if moves.iter().any(|it| it.is_mistake) {
        '?'
    } else {
        '-'
    }
}

/// The first and every fifth number, each under its move if there is room.
fn move_numbers(moves: &[ReviewedMove], width: usize) -> String {
    let mut line = String::new();
    for (index, ReviewedMove { number, .. }) in moves.iter().enumerate() {
        let column = index * width / moves.len();
        if index == 0 || (number % 5 == 0 && column > line.len()) {
            line = format!("{line:<column$}{number}");
        }
    }
    line
}
