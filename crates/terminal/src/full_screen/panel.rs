//! The coach's panel, beside or under the board.

use connect4_view::{CoachPanel, ReviewView, ReviewedMove};
use ratatui::layout::Size;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::graph;
use crate::plain::wrap;

const GRAPH_HALF_HEIGHT: usize = 2;

/// The panel's lines. Where `room` is short, the move list is left out first, and then the graph.
pub(super) fn lines(panel: &CoachPanel, room: Size) -> Vec<Line<'static>> {
    let width = usize::from(room.width);
    let mut lines: Vec<Line<'static>> = wrapped(&panel.heading, width).map(Stylize::bold).collect();
    lines.extend(wrapped(&panel.text, width));
    for paragraph in &panel.instructions {
        lines.push(Line::default());
        lines.extend(wrapped(paragraph, width));
    }
    let Some(review) = panel.review.as_ref().filter(|review| !review.moves.is_empty()) else {
        return lines;
    };

    let move_list = flow(review.moves.iter().map(move_entry), 1, width);
    for part in [overview(review, width), move_list] {
        if lines.len() + part.len() < usize::from(room.height) {
            lines.push(Line::default());
            lines.extend(part);
        }
    }
    lines
}

fn wrapped(text: &str, width: usize) -> impl Iterator<Item = Line<'static>> {
    wrap(text, width).into_iter().map(Line::from)
}

/// The graph, and how each player did.
fn overview(review: &ReviewView, width: usize) -> Vec<Line<'static>> {
    let graph = graph::lines(&review.moves, width, GRAPH_HALF_HEIGHT, true);
    let mut lines: Vec<Line<'static>> = graph.into_iter().map(Line::from).collect();
    for sentence in &review.summary {
        lines.extend(wrapped(sentence, width));
    }
    lines
}

fn move_entry(reviewed: &ReviewedMove) -> Line<'static> {
    if reviewed.is_current {
        Span::raw(format!("[{}]", reviewed.label)).reversed().into()
    } else {
        Span::raw(reviewed.label.clone()).into()
    }
}

/// A key, and what it does.
pub(super) fn key_entry(keys: &str, meaning: &str) -> Line<'static> {
    // Only the first letter loses its capital, since a name may follow.
    let mut letters = meaning.chars();
    let first: String = letters.next().into_iter().flat_map(char::to_lowercase).collect();
    Line::from(vec![keys.to_owned().bold(), format!(" {first}{}", letters.as_str()).into()])
}

/// Styled `entries` with `gap` spaces between them, in as few lines of `width` as hold them whole.
pub(super) fn flow(
    entries: impl Iterator<Item = Line<'static>>,
    gap: usize,
    width: usize,
) -> Vec<Line<'static>> {
    let mut lines: Vec<Line<'static>> = Vec::new();
    for entry in entries {
        match lines.last_mut() {
            Some(line) if line.width() + gap + entry.width() <= width => {
                line.push_span(" ".repeat(gap));
                line.extend(entry);
            }
            _ => lines.push(entry),
        }
    }
    lines
}
