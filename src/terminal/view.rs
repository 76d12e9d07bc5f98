//! Lays out the full-screen game.

use connect4_rules::Status;
use connect4_session::{Cursor, words};
use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Wrap};

use super::board::{self, chip};
use super::screen::{Overlay, Screen};

/// Draws everything.
pub fn draw(frame: &mut Frame<'_>, screen: &Screen) {
    let area = frame.area();
    let keys = key_lines(&keys(screen), area.width);
    let around_board = 2 + keys.len() as u16;
    let mut lines = vec![status_line(screen), remark_line(screen)];
    match board::lines(screen, Size::new(area.width, area.height.saturating_sub(around_board))) {
        Ok(board) => {
            lines.extend(board);
            if lines.len() + keys.len() < usize::from(area.height) {
                lines.push(Line::default());
            }
            lines.extend(keys);
            let [middle] = Layout::vertical([lines.len() as u16]).flex(Flex::Center).areas(area);
            frame.render_widget(Paragraph::new(lines).centered(), middle);
        }
        Err(least) => {
            let (width, height) = (least.width.max(area.width), least.height + around_board);
            let advice =
                format!("Too small for the board: enlarge to {width} x {height}, or q to quit.");
            let lines = vec![Line::from(screen.session.status()), Line::from(advice)];
            frame.render_widget(Paragraph::new(lines).wrap(Wrap { trim: true }), area);
        }
    }
    if let Some(overlay) = &screen.overlay {
        let (title, lines) = overlay_text(screen, overlay);
        draw_box(frame, title, lines);
    }
}

fn status_line(screen: &Screen) -> Line<'static> {
    let status = Span::raw(screen.session.status()).bold();
    match screen.session.game().status() {
        Status::Playing(side) | Status::Won(side) => {
            vec![chip(screen, side), " ".into(), status].into()
        }
        Status::Tied => status.into(),
    }
}

/// The notice if there is one, and otherwise the tally.
fn remark_line(screen: &Screen) -> Line<'static> {
    let session = &screen.session;
    if let Some(notice) = session.notice() {
        return Line::from(format!(" {notice} ").reversed());
    }
    if let Some(activity) = session.activity() {
        return Line::from(activity);
    }
    let sides = session.sides_by_seat();
    let [left, right] = sides.map(|side| session.player(side));
    let [left_wins, right_wins] = sides.map(|side| session.wins(side));
    Line::from(format!(
        "{left} ({})  {left_wins} – {right_wins}  ({}) {right}",
        left.symbol(),
        right.symbol()
    ))
}

fn keys(screen: &Screen) -> Vec<(String, &'static str)> {
    let (rules, notation) = (screen.session.game().rules(), screen.session.notation());
    let digits = format!("{}-{}", notation.number(0), notation.number(rules.columns() - 1));
    let mut keys = if screen.session.game().is_over() {
        Vec::new()
    } else if screen.session.is_watching() || screen.session.is_paused() {
        vec![("p".to_owned(), if screen.session.is_paused() { "resume" } else { "pause" })]
    } else if Cursor::digits_drop(rules, notation) {
        vec![(format!("{digits}, ←→ Enter"), "drop")]
    } else {
        vec![(format!("{digits}, ←→"), "choose"), ("Enter".to_owned(), "drop")]
    };
    let letters = [
        ("u", "undo"),
        ("y", "redo"),
        ("n", "new"),
        ("r", "rematch"),
        ("o", "opponent"),
        ("?", "help"),
        ("q", "quit"),
    ];
    keys.extend(letters.map(|(key, meaning)| (key.to_owned(), meaning)));
    keys
}

/// The keys, in as few lines as hold them.
fn key_lines(keys: &[(String, &'static str)], width: u16) -> Vec<Line<'static>> {
    let mut lines: Vec<Line<'static>> = Vec::new();
    for (key, meaning) in keys {
        let entry = Line::from(vec![key.clone().bold(), format!(" {meaning}").into()]);
        match lines.last_mut().filter(|line| line.width() + 2 + entry.width() <= width.into()) {
            Some(line) => line.spans.extend([Span::raw("  ")].into_iter().chain(entry)),
            None => lines.push(entry),
        }
    }
    lines
}

fn overlay_text(screen: &Screen, overlay: &Overlay) -> (&'static str, Vec<Line<'static>>) {
    let then =
        |text: String, keys: &'static str| vec![text.into(), Line::default(), keys.bold().into()];
    match overlay {
        Overlay::Help => {
            let mut lines =
                vec![words::rules(screen.session.game().rules()).into(), Line::default()];
            let row = |(key, meaning): (&str, &'static str)| {
                Line::from(vec![format!("{key:<16}").bold(), meaning.into()])
            };
            lines.extend(HELP.iter().copied().map(row));
            ("How to play", lines)
        }
        Overlay::Players(menu) => ("Who plays?", menu.lines(&screen.session)),
        Overlay::ConfirmQuit => (
            "Quit this game?",
            then("The game is not finished.".into(), "y quits; any other key plays on"),
        ),
        Overlay::Warning(text) => ("Something went wrong", then(text.clone(), "Any key goes on")),
    }
}

const HELP: &[(&str, &str)] = &[
    ("digits", "drop there; on a wide board, go there"),
    ("← → Home End", "choose a column"),
    ("Enter Space ↓", "drop a disc"),
    ("u Ctrl-Z", "undo a move, or a new game"),
    ("y Ctrl-Y", "redo"),
    ("n", "new game, with the same sides"),
    ("r", "rematch, with the sides swapped"),
    ("o", "choose an opponent: a person or a level"),
    ("p", "pause or resume the computer"),
    ("q Ctrl-C", "quit"),
];

fn draw_box(frame: &mut Frame<'_>, title: &str, lines: Vec<Line<'static>>) {
    let width = frame.area().width.min(64);
    let block = Block::bordered().border_type(BorderType::Rounded).padding(Padding::horizontal(1));
    let text = Paragraph::new(lines).wrap(Wrap { trim: false });
    let height = text.line_count(width.saturating_sub(4)) as u16 + 2;
    let area: Rect = frame.area().centered(Constraint::Length(width), Constraint::Length(height));
    frame.render_widget(Clear, area);
    frame.render_widget(text.block(block.title(format!(" {title} ").bold())), area);
}

#[cfg(test)]
mod tests;
