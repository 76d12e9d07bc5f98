//! The coach's panel, beside or under the board.

use connect4_view::{CoachPanel, ReviewView, ReviewedMove, View};
use connect4_words::{Catalogue, msg};
use ratatui::layout::Size;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::graph;
use crate::plain::wrap;
use crate::signs::legend;

const GRAPH_HALF_HEIGHT: usize = 2;

/// The panel's lines. Where `room` is short, the move list is left out first, and then the graph.
pub(super) fn lines(
    view: &View,
    panel: &CoachPanel,
    room: Size,
    catalogue: Catalogue,
) -> Vec<Line<'static>> {
    let width = usize::from(room.width);
    let mut lines: Vec<Line<'static>> = wrapped(&panel.heading, width).map(Stylize::bold).collect();
    lines.extend(wrapped(&panel.text, width));
    let signs =
        legend(view, catalogue).into_iter().map(|[sign, meaning]| key_entry(&sign, &meaning));
    let small_print = panel.instructions.iter().flat_map(|paragraph| wrapped(paragraph, width));
    for part in [small_print.collect(), flow(signs, 3, width)] {
        lines.extend((!part.is_empty()).then(Line::default));
        lines.extend(part);
    }
    let Some(review) = panel.review.as_ref().filter(|review| !review.moves.is_empty()) else {
        return lines;
    };

    let mut move_list = Vec::from_iter(wrapped(&catalogue.say(&msg!("moves-key")), width));
    move_list.extend(flow(review.moves.iter().map(move_entry), 1, width));
    for part in [overview(review, width, catalogue), move_list] {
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
fn overview(review: &ReviewView, width: usize, catalogue: Catalogue) -> Vec<Line<'static>> {
    let graph = graph::lines(&review.moves, width, GRAPH_HALF_HEIGHT, true);
    let mut lines: Vec<Line<'static>> = graph.into_iter().map(Line::from).collect();
    let [black, red] = &review.graph_legend;
    lines.extend(wrapped(&catalogue.say(&msg!("graph-key", black = black, red = red)), width));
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
