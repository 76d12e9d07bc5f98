//! The choice of who plays in each seat.

use connect4_session::{Controller, Session, Settings};
use crossterm::event::KeyCode;
use ratatui::layout::Size;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

/// The choice being made. Nothing takes effect until Enter.
pub struct PlayersMenu {
    chosen: [Controller; 2],
    seat: usize,
}

impl PlayersMenu {
    /// Opens on the second seat, which is the one that most people want to change.
    pub fn new(session: &Session) -> Self {
        Self { chosen: session.settings().controllers(), seat: 1 }
    }

    /// Acts on a key, and returns the menu if it stays open.
    pub fn press(mut self, key: KeyCode, session: &mut Session) -> Option<Self> {
        let all: Vec<Controller> = Controller::all().collect();
        let at =
            all.iter().position(|&controller| controller == self.chosen[self.seat]).unwrap_or(0);
        match key {
            KeyCode::Left | KeyCode::Right | KeyCode::Tab => self.seat = 1 - self.seat,
            KeyCode::Up => self.chosen[self.seat] = all[(at + all.len() - 1) % all.len()],
            KeyCode::Down => self.chosen[self.seat] = all[(at + 1) % all.len()],
            KeyCode::Enter | KeyCode::Char(' ') => {
                let [player1, player2] = self.chosen;
                // The other settings are already in force, so they can't be refused.
                let _ = session.change_settings(Settings {
                    player1,
                    player2,
                    ..session.settings().clone()
                });
                return None;
            }
            KeyCode::Esc | KeyCode::Char('q' | 'o') => return None,
            _ => {}
        }
        Some(self)
    }

    /// The menu's text: every choice if there is `room`, and otherwise just the two that are made.
    pub fn lines(&self, session: &Session, room: Size) -> Vec<Line<'static>> {
        const FULL: Size = Size::new(52, 11);
        if room.width < FULL.width || room.height < FULL.height {
            let line = |(seat, heading): (usize, String)| {
                let pointer = if seat == self.seat { '>' } else { ' ' };
                Line::from(format!("{pointer}{heading}: {}", self.chosen[seat].title()))
            };
            let keys = "↑↓ choose  ←→ seat  Enter play".bold().into();
            return session
                .seat_headings()
                .into_iter()
                .enumerate()
                .map(line)
                .chain([keys])
                .collect();
        }
        let mut lines = vec![Line::from_iter(
            session.seat_headings().map(|heading| format!("{heading:<26}").bold()),
        )];
        for controller in Controller::all() {
            let entry = |seat: usize| {
                let is_chosen = self.chosen[seat] == controller;
                let (pointer, mark) = (
                    if is_chosen && seat == self.seat { '>' } else { ' ' },
                    if is_chosen { '*' } else { ' ' },
                );
                let text = Span::raw(format!("{pointer}({mark}) {:<10}", controller.title()));
                [if pointer == '>' { text.reversed() } else { text }, Span::raw(" ".repeat(11))]
            };
            lines.push([0, 1].into_iter().flat_map(entry).collect());
        }
        lines.extend([Line::default(), self.chosen[self.seat].description().into()]);
        lines.push("↑↓ choose   ←→ seat   Enter play   Esc cancel".bold().into());
        lines
    }
}
