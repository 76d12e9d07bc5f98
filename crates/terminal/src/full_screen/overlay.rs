//! The box that opens over the game.

use connect4_session::view::{DialogBody, DialogView, KeyHelp, ProgressSection};
use connect4_session::words::terminal as text;
use ratatui::Frame;
use ratatui::layout::{Constraint, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Wrap};

use super::link_menus;
use super::screen::Menus;
use super::scroll::Scroll;
use crate::plain::progress_lines;

const MOST_WIDTH: u16 = 72;
/// More lines than any terminal shows, and few enough to count in a `u16`.
const MOST_LINES: usize = 1000;

pub(super) fn draw_dialog(frame: &mut Frame<'_>, dialog: &DialogView, menus: &Menus) {
    let mut scroll = None;
    let lines = match &dialog.body {
        DialogBody::Help { paragraphs, keys } => {
            scroll = Some(&menus.scroll);
            help(paragraphs, keys)
        }
        DialogBody::Progress(sections) => {
            scroll = Some(&menus.scroll);
            progress(sections)
        }
        DialogBody::Menu(buttons) => menus.buttons.lines(buttons, room_for_text(frame)),
        DialogBody::Players(seats) => menus.players.lines(seats, room_for_text(frame)),
        DialogBody::Games(games) => menus.games.lines(games),
        DialogBody::Invitation(form) => link_menus::invitation_lines(form),
        DialogBody::GameLink(link) => link_menus::link_lines(link, room_for_text(frame)),
        DialogBody::Question { text, keys } => text_and_keys(text, keys),
        DialogBody::Problem(problem) => text_and_keys(problem, text::ANY_KEY),
        // No key of the terminal opens these.
        DialogBody::Settings(_) | DialogBody::Share(_) | DialogBody::Friend(_) => Vec::new(),
    };
    draw_box(frame, &dialog.title, lines, scroll);
}

pub(super) fn draw_copied(frame: &mut Frame<'_>, moves: &str) {
    draw_box(frame, text::COPIED_TITLE, text_and_keys(moves, text::ANY_KEY), None);
}

fn help(paragraphs: &[String], keys: &[KeyHelp]) -> Vec<Line<'static>> {
    let mut lines: Vec<Line<'static>> = paragraphs.iter().cloned().map(Line::from).collect();
    lines.push(Line::default());
    for KeyHelp { keys, meaning } in keys {
        lines.push(Line::from(vec![format!("{keys:<16}").bold(), meaning.clone().into()]));
    }
    lines
}

fn progress(sections: &[ProgressSection]) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for section in sections {
        lines.push(section.heading.clone().bold().into());
        lines.extend(progress_lines(section).into_iter().map(Line::from));
        lines.push(Line::default());
    }
    lines.push(text::ANY_KEY.bold().into());
    lines
}

fn text_and_keys(text: &str, keys: &str) -> Vec<Line<'static>> {
    vec![text.to_owned().into(), Line::default(), keys.to_owned().bold().into()]
}

fn box_width(frame: &Frame<'_>) -> u16 {
    frame.area().width.min(MOST_WIDTH)
}

/// What the largest box has inside its border and padding.
fn room_for_text(frame: &Frame<'_>) -> Size {
    Size::new(box_width(frame).saturating_sub(4), frame.area().height.saturating_sub(2))
}

/// If the lines don't fit, the box shows them from `scroll`. Without that it shows their
/// end, which holds the keys and whatever is being typed.
fn draw_box(
    frame: &mut Frame<'_>,
    title: &str,
    lines: Vec<Line<'static>>,
    scroll: Option<&Scroll>,
) {
    let paragraph = Paragraph::new(lines).wrap(Wrap { trim: false });
    let height = paragraph.line_count(room_for_text(frame).width).min(MOST_LINES) as u16 + 2;
    let area =
        frame.area().centered(Constraint::Length(box_width(frame)), Constraint::Length(height));
    let hidden_lines = height.saturating_sub(area.height);

    let mut block = Block::bordered()
        .border_type(BorderType::Rounded)
        .padding(Padding::horizontal(1))
        .title(format!(" {title} ").bold());
    if scroll.is_some() && hidden_lines > 0 {
        block = block.title_bottom(format!(" {} ", text::SCROLL));
    }
    let first_line = scroll.map_or(hidden_lines, |scroll| scroll.first_line(hidden_lines));
    frame.render_widget(Clear, area);
    frame.render_widget(paragraph.scroll((first_line, 0)).block(block), area);
}
