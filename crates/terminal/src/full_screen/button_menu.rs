//! A menu of buttons, such as the lessons.

use connect4_session::view::Button;
use connect4_session::words::terminal as text;
use connect4_session::{Command, DialogCommand};
use crossterm::event::KeyCode;
use ratatui::layout::Size;
use ratatui::style::Stylize;
use ratatui::text::Line;

/// The blank line and the keys, under the entries.
const FOOT_HEIGHT: u16 = 2;

#[derive(Default)]
pub(super) struct ButtonMenu {
    /// The entry that the arrows have reached, once they are used.
    moved_to: Option<usize>,
}

impl ButtonMenu {
    pub fn press(&mut self, key: KeyCode, buttons: &[Button]) -> Option<Command> {
        let step = match key {
            KeyCode::Up => buttons.len() - 1,
            KeyCode::Down | KeyCode::Tab => 1,
            KeyCode::Enter | KeyCode::Char(' ') => {
                return Some(buttons[self.chosen(buttons)].command.clone());
            }
            // Entries may be numbered past 9, so a digit only goes to its entry.
            KeyCode::Char(digit @ '0'..='9') => {
                let is_named =
                    |button: &Button| button.is_enabled && button.label.starts_with(digit);
                self.moved_to = buttons.iter().position(is_named).or(self.moved_to);
                return None;
            }
            KeyCode::Esc | KeyCode::Char(_) => return Some(DialogCommand::Close.into()),
            _ => return None,
        };
        let start = self.chosen(buttons);
        let mut onward = (1..=buttons.len()).map(|count| (start + count * step) % buttons.len());
        self.moved_to = onward.find(|&index| buttons[index].is_enabled);
        None
    }

    /// As many entries as there is `room` for, with the chosen one among them.
    pub fn lines(&self, buttons: &[Button], room: Size) -> Vec<Line<'static>> {
        let chosen = self.chosen(buttons);
        let shown = usize::from(room.height.saturating_sub(FOOT_HEIGHT)).max(1);
        let first = (chosen + 1).saturating_sub(shown);
        let mut lines = Vec::new();
        for (index, button) in buttons.iter().enumerate().skip(first).take(shown) {
            lines.push(if index == chosen {
                format!("> {} ", button.label).reversed().into()
            } else if button.is_enabled {
                format!("  {}", button.label).into()
            } else {
                format!("  {}", button.label).dim().into()
            });
        }
        lines.push(Line::default());
        lines.push(text::MENU_KEYS.bold().into());
        lines
    }

    fn chosen(&self, buttons: &[Button]) -> usize {
        let suggested = buttons.iter().position(|button| button.is_suggested);
        self.moved_to.filter(|&index| index < buttons.len()).or(suggested).unwrap_or(0)
    }
}
