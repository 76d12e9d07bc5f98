//! The choice of who plays in each seat.

use connect4_session::view::SeatChoice;
use connect4_session::words::terminal as text;
use connect4_session::{Command, DialogCommand, Seat};
use crossterm::event::KeyCode;
use ratatui::layout::Size;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

const SEAT_WIDTH: usize = 26;
/// The lines of the full menu beside its choices.
const OTHER_LINES: usize = 4;

pub(super) struct PlayersMenu {
    /// The seat that the arrows change.
    seat: Seat,
}

impl Default for PlayersMenu {
    /// Opens on the second seat, which is the one that most people want to change.
    fn default() -> Self {
        Self { seat: Seat::Two }
    }
}

impl PlayersMenu {
    pub fn press(&mut self, key: KeyCode, seats: &[SeatChoice; 2]) -> Option<Command> {
        let SeatChoice { options, chosen, .. } = &seats[self.seat.index()];
        let choose = |index: usize| Some(options[index % options.len()].command.clone());
        match key {
            KeyCode::Left | KeyCode::Right | KeyCode::Tab => {
                self.seat = self.seat.other();
                None
            }
            KeyCode::Up => choose(chosen + options.len() - 1),
            KeyCode::Down => choose(chosen + 1),
            KeyCode::Enter | KeyCode::Char(' ') => Some(DialogCommand::Confirm.into()),
            KeyCode::Esc | KeyCode::Char('q' | 'Q' | 'o' | 'O') => {
                Some(DialogCommand::Close.into())
            }
            _ => None,
        }
    }

    /// Every choice if there is `room`, and otherwise just the two that are made.
    pub fn lines(&self, seats: &[SeatChoice; 2], room: Size) -> Vec<Line<'static>> {
        // A seat that began with a bot has one choice more.
        let choices = seats[0].options.len().max(seats[1].options.len());
        if usize::from(room.width) < 2 * SEAT_WIDTH
            || usize::from(room.height) < choices + OTHER_LINES
        {
            return self.short_lines(seats);
        }
        let headings = seats.iter().map(|seat| format!("{:<SEAT_WIDTH$}", seat.heading).bold());
        let mut lines = vec![Line::from_iter(headings)];
        for index in 0..choices {
            let mut line = Line::default();
            for seat in Seat::BOTH {
                let entry = self.entry(seat, &seats[seat.index()], index);
                let padding = " ".repeat(SEAT_WIDTH.saturating_sub(entry.width()));
                line.extend([entry, Span::raw(padding)]);
            }
            lines.push(line);
        }
        let current = &seats[self.seat.index()];
        lines.push(Line::default());
        lines.push(current.options[current.chosen].description.clone().into());
        lines.push(text::PLAYERS_KEYS.bold().into());
        lines
    }

    fn entry(&self, seat: Seat, choice: &SeatChoice, index: usize) -> Span<'static> {
        let Some(option) = choice.options.get(index) else { return Span::default() };
        let title = &option.title;
        if index != choice.chosen {
            Span::raw(format!(" ( ) {title:<10}"))
        } else if seat != self.seat {
            Span::raw(format!(" (*) {title:<10}"))
        } else {
            Span::raw(format!(">(*) {title:<10}")).reversed()
        }
    }

    fn short_lines(&self, seats: &[SeatChoice; 2]) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        for seat in Seat::BOTH {
            let SeatChoice { heading, options, chosen } = &seats[seat.index()];
            let pointer = if seat == self.seat { '>' } else { ' ' };
            lines.push(format!("{pointer}{heading}: {}", options[*chosen].title).into());
        }
        lines.push(text::PLAYERS_KEYS_SHORT.bold().into());
        lines
    }
}
