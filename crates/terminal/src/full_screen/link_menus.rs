//! The invitation to a game by link, and its link.

use connect4_session::view::{GameLinkView, InvitationForm};
use connect4_session::words::{online, terminal as text};
use connect4_session::{Command, DialogCommand};
use crossterm::event::KeyCode;
use ratatui::layout::Size;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::palette::{BLACK, WHITE};
use crate::plain::wrap;
use crate::qr_code;

/// Far past the session's limit, which it then names.
const MOST_NAME_BYTES: usize = 200;

pub(super) fn invitation_lines(form: &InvitationForm) -> Vec<Line<'static>> {
    let name = connect4_session::text::printable(&form.name);
    let mut lines = vec![form.text.clone().into(), Line::default()];
    lines.push(format!("{}: {name}_", online::YOUR_NAME).into());
    if let Some(problem) = &form.problem {
        lines.push(problem.clone().reversed().into());
    }
    lines.extend([Line::default(), online::INVITATION_KEYS.bold().into()]);
    lines
}

pub(super) fn press_in_invitation(key: KeyCode, form: &InvitationForm) -> Option<Command> {
    let mut name = form.name.clone();
    match key {
        KeyCode::Enter => return Some(DialogCommand::Confirm.into()),
        KeyCode::Esc => return Some(DialogCommand::Close.into()),
        KeyCode::Char(letter) if name.len() < MOST_NAME_BYTES => name.push(letter),
        KeyCode::Backspace => {
            name.pop();
        }
        _ => return None,
    }
    Some(DialogCommand::EditName(name).into())
}

/// It has the QR code too, if there is `room`.
pub(super) fn link_lines(link: &GameLinkView, room: Size) -> Vec<Line<'static>> {
    let mut lines: Vec<Line<'static>> = Vec::new();
    for paragraph in [&link.text].into_iter().chain(&link.warning) {
        lines.extend(wrap(paragraph, room.width.into()).into_iter().map(Line::from));
    }
    lines.extend([Line::default(), link.url.clone().bold().into(), Line::default()]);

    let picture = qr_code::picture(&link.url).unwrap_or_default();
    let code: Vec<Line<'static>> = picture
        .lines()
        .map(|row| Line::from(row.to_owned().fg(BLACK).bg(WHITE)).centered())
        .collect();
    let fits_across = code.iter().all(|row| row.width() <= room.width.into());
    if fits_across && lines.len() + code.len() < room.height.into() {
        lines.extend(code);
    }
    lines.push(text::ANY_KEY.bold().into());
    lines
}
