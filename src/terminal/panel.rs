//! The coach's panel, beside or under the board.

use connect4_session::{Coaching, Session, words};
use ratatui::layout::Size;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::graph;

/// The panel's lines. Where `room` is short, the move list goes first and then the graph.
pub fn lines(session: &Session, coaching: &Coaching, room: Size) -> Vec<Line<'static>> {
    let (width, height) = (usize::from(room.width), usize::from(room.height));
    let wrapped = |text: &str| words::wrap(text, width).into_iter().map(Line::from);
    let mut lines: Vec<Line<'static>> = wrapped(&coaching.heading).map(Stylize::bold).collect();
    lines.extend(wrapped(&coaching.text));
    let Some(review) = session.review().filter(|review| !review.moves.is_empty()) else {
        return lines;
    };

    let mut overview: Vec<Line<'static>> = graph::lines(&review, width, 2, Some(session.place()))
        .into_iter()
        .map(Line::from)
        .collect();
    overview.extend(review.summary(session.voice()).iter().flat_map(|line| wrapped(line)));
    let entry = |(index, &column): (usize, &usize)| {
        let sign = review.moves[index].map_or("", |judgement| judgement.sign());
        let text = format!("{}{sign}", session.notation().number(column));
        if index + 1 == session.place() {
            Span::raw(format!("[{text}]")).reversed()
        } else {
            Span::raw(text)
        }
    };
    let moves =
        flow(session.played().moves().iter().enumerate().map(entry).map(Line::from), 1, width);
    for part in [overview, moves] {
        if lines.len() + part.len() < height {
            lines.push(Line::default());
            lines.extend(part);
        }
    }
    lines
}

/// `entries` with `gap` spaces between them, in as few lines of `width` as hold them.
pub fn flow(
    entries: impl Iterator<Item = Line<'static>>,
    gap: usize,
    width: usize,
) -> Vec<Line<'static>> {
    let mut lines: Vec<Line<'static>> = Vec::new();
    for entry in entries {
        match lines.last_mut().filter(|line| line.width() + gap + entry.width() <= width) {
            Some(line) => line.spans.extend([Span::raw(" ".repeat(gap))].into_iter().chain(entry)),
            None => lines.push(entry),
        }
    }
    lines
}
