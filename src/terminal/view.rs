//! Lays out the full-screen game.

use connect4_rules::Status;
use connect4_session::{Coaching, Command, Cursor, words};
use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};

use super::board::{self, chip};
use super::panel;
use super::screen::Screen;

/// The coach's panel goes beside the board if it can be this wide, and otherwise under it.
const PANEL_WIDTHS: (u16, u16) = (30, 46);
const PANEL_GAP: u16 = 2;
const LEAST_PANEL_HEIGHT: u16 = 4;

/// Draws everything.
pub fn draw(frame: &mut Frame<'_>, screen: &Screen) {
    let (area, coaching) = (frame.area(), screen.session.coaching());
    let mut top = vec![status_line(screen)];
    top.extend(remark(screen, area.width));
    let keys = panel::flow(keys(screen, coaching.as_ref()).into_iter(), 2, area.width.into());
    let around = (top.len() + keys.len()) as u16;
    let room = Size::new(area.width, area.height.saturating_sub(around));

    let beside = Size::new(room.width.saturating_sub(PANEL_WIDTHS.0 + PANEL_GAP), room.height);
    let above = Size::new(room.width, room.height.saturating_sub(LEAST_PANEL_HEIGHT));
    let board = match &coaching {
        None => board::lines(screen, room),
        Some(_) => board::lines(screen, beside).or_else(|_| board::lines(screen, above)),
    };
    match board {
        Ok(board) => {
            let height = if coaching.is_some() {
                room.height.min(24.max(board.len() as u16))
            } else {
                room.height.min(board.len() as u16 + 1)
            };
            let rows = [top.len() as u16, height, keys.len() as u16];
            let [top_area, middle, keys_area] =
                Layout::vertical(rows).flex(Flex::Center).areas(area);
            frame.render_widget(Paragraph::new(top).centered(), top_area);
            draw_middle(frame, screen, board, coaching.as_ref(), middle);
            frame.render_widget(Paragraph::new(keys).centered(), keys_area);
        }
        Err(least) => {
            let height =
                least.height + around + if coaching.is_some() { LEAST_PANEL_HEIGHT } else { 0 };
            let advice = format!(
                "Too small for the board: enlarge to {} x {height}, or q to quit.",
                least.width.max(area.width)
            );
            let lines = vec![Line::from(screen.session.status()), Line::from(advice)];
            frame.render_widget(Paragraph::new(lines).wrap(Wrap { trim: true }), area);
        }
    }
    if let Some(overlay) = &screen.overlay {
        overlay.draw(frame, &screen.session);
    }
}

fn draw_middle(
    frame: &mut Frame<'_>,
    screen: &Screen,
    board: Vec<Line<'static>>,
    coaching: Option<&Coaching>,
    area: Rect,
) {
    let Some(coaching) = coaching else {
        return frame.render_widget(Paragraph::new(board).centered(), area);
    };
    let width = board.iter().map(Line::width).max().unwrap_or(0) as u16;
    let spare = area.width.saturating_sub(width + PANEL_GAP);
    let [board_area, panel_area] = if spare >= PANEL_WIDTHS.0 {
        Layout::horizontal([width, spare.min(PANEL_WIDTHS.1)])
            .spacing(PANEL_GAP)
            .flex(Flex::Center)
            .areas(area)
    } else {
        Layout::vertical([Constraint::Length(board.len() as u16), Constraint::Fill(1)]).areas(area)
    };
    frame.render_widget(Paragraph::new(board).centered(), board_area);
    frame.render_widget(
        Paragraph::new(panel::lines(&screen.session, coaching, panel_area.as_size())),
        panel_area,
    );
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

/// What there is to say under the status, and otherwise the tally.
fn remark(screen: &Screen, width: u16) -> Vec<Line<'static>> {
    let session = &screen.session;
    let offer = session.offer().map(|offer| offer + ": c continues it");
    if let Some(text) = session.notice().map(str::to_owned).or(session.hint()).or(offer) {
        let lines = words::wrap(&text, usize::from(width).saturating_sub(2)).into_iter();
        return lines.map(|line| format!(" {line} ").reversed().into()).collect();
    } else if session.activity().is_some() || !session.is_playing() {
        return vec![session.activity().unwrap_or_default().into()];
    }
    let sides = session.sides_by_seat();
    let [left, right] = sides.map(|side| session.player(side));
    let [left_wins, right_wins] = sides.map(|side| session.wins(side));
    vec![
        format!(
            "{left} ({})  {left_wins} – {right_wins}  ({}) {right}",
            left.symbol(),
            right.symbol()
        )
        .into(),
    ]
}

/// The keys that are of use now.
fn keys(screen: &Screen, coaching: Option<&Coaching>) -> Vec<Line<'static>> {
    let session = &screen.session;
    let (rules, notation) = (session.game().rules(), session.notation());
    let digits = format!("{}-{}", notation.number(0), notation.number(rules.columns() - 1));
    let entry = |key: &str, meaning: &str| {
        Line::from(vec![key.to_owned().bold(), format!(" {}", meaning.to_lowercase()).into()])
    };
    let lettered = |(meaning, command): (&str, Command)| {
        entry(&command.key().map(String::from).unwrap_or_default(), meaning)
    };

    let mut keys = if session.game().is_over() {
        Vec::new()
    } else if session.is_paused() || session.is_thinking() && session.is_watching() {
        vec![lettered((if session.is_paused() { "resume" } else { "pause" }, Command::TogglePause))]
    } else if Cursor::digits_drop(rules, notation) {
        vec![entry(&format!("{digits}, ←→ Enter"), "drop")]
    } else {
        vec![entry(&format!("{digits}, ←→"), "choose"), entry("Enter", "drop")]
    };
    if let Some(coaching) = coaching {
        let steps = [("back", Command::Undo), ("forward", Command::Redo)]
            .into_iter()
            .filter(|step| session.allows(step.1));
        keys.extend(steps.chain(coaching.choices.iter().copied()).map(lettered));
        keys.push(entry("Esc", "close"));
    } else {
        keys.extend(
            [
                ("undo", Command::Undo),
                ("redo", Command::Redo),
                ("new", Command::NewGame),
                ("rematch", Command::Rematch),
            ]
            .map(lettered),
        );
        keys.extend([
            entry("o", "opponent"),
            lettered((
                if session.game().is_over() { "review" } else { "analysis" },
                Command::Study,
            )),
        ]);
    }
    keys.extend([entry("?", "help"), entry("q", "quit")]);
    keys
}

#[cfg(test)]
mod tests;
