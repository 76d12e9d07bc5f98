//! The fields of a dialog, as lines of text.

use std::ptr;

use connect4_formats::Colour;
use connect4_formats::text::printable;
use connect4_view::{Button, Choice, DialogView, Field, GameRow};
use ratatui::layout::Size;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::form::Stop;
use super::palette::{BLACK, WHITE};
use crate::plain::{table_lines, wrap};
use crate::qr_code;

/// The lines that a choice has beside a list of its options: its label, and the chosen one's tip.
const LINES_BESIDE_OPTIONS: usize = 2;

/// A dialog's fields as lines, none wider than the room.
pub(super) struct FormLines<'a> {
    pub lines: Vec<Line<'static>>,
    /// The last line of whatever has the focus, which must stay in sight.
    pub focused_line: Option<usize>,
    focus: Option<Stop<'a>>,
    room: Size,
}

impl<'a> FormLines<'a> {
    pub fn new(dialog: &'a DialogView, focus: Option<Stop<'a>>, room: Size) -> Self {
        let mut form = Self { lines: Vec::new(), focused_line: None, focus, room };
        dialog.unfolded_fields().filter(|it| !it.is_empty()).for_each(|it| form.add_field(it));
        form
    }

    fn add_field(&mut self, field: &'a Field) {
        match field {
            Field::Heading(text) => self.add_heading(text),
            Field::Paragraph(text, _) => self.add(text, Style::new()),
            Field::Text { label, value, .. } => {
                self.add_gap();
                self.add_value(field, label, &format!("{}_", printable(value)));
            }
            Field::Number { label, value, .. } => self.add_value(field, label, &value.to_string()),
            Field::Switch { label, is_on, .. } => {
                self.add_value(field, label, if *is_on { "[x]" } else { "[ ]" });
            }
            Field::Choice(it) if self.has_focus(field) && self.has_room_for(it) => {
                self.add_options(it)
            }
            Field::Choice(it) => self.add_value(field, &it.label, &it.options[it.chosen]),
            Field::List { buttons, .. } => buttons.iter().for_each(|row| self.add_row(row)),
            Field::Games(games) => games.iter().for_each(|game| self.add_game(game)),
            Field::Table { rows, keys_heading } => {
                keys_heading.iter().for_each(|heading| self.add_heading(heading));
                self.lines
                    .extend(table_lines(rows, self.room.width.into()).into_iter().map(Line::from));
            }
            Field::Link { url, qr_label, .. } => {
                self.add_gap();
                self.add(url, Style::new().bold());
                if qr_label.is_some() {
                    self.add_qr_code(url);
                }
            }
            // Their buttons are among the keys at the foot, and folds have been opened.
            Field::Entry(_) | Field::Actions(_) | Field::Fold { .. } => {}
        }
    }

    fn has_room_for(&self, choice: &Choice) -> bool {
        choice.options.len() + LINES_BESIDE_OPTIONS <= self.room.height.into()
    }

    /// Lists every option of the choice that has the focus.
    fn add_options(&mut self, choice: &Choice) {
        self.add(&format!(" {}", choice.label), Style::new().bold());
        for (place, title) in choice.options.iter().enumerate() {
            if place == choice.chosen {
                self.add(&format!(" >(*) {title}"), Style::new().reversed());
            } else {
                self.add(&format!("  ( ) {title}"), Style::new());
            }
        }
        if !choice.tips[choice.chosen].is_empty() {
            self.add(&format!("  {}", choice.tips[choice.chosen]), Style::new());
        }
        self.focused_line = Some(self.lines.len() - 1);
    }

    fn add_value(&mut self, field: &'a Field, label: &str, value: &str) {
        let has_focus = self.has_focus(field);
        self.add(&format!("{}{label}: {value}", if has_focus { '>' } else { ' ' }), Style::new());
        if has_focus {
            self.focused_line = Some(self.lines.len() - 1);
        }
    }

    fn add_row(&mut self, row: &'a Button) {
        // Two rows may look the same, so they are told apart by where they are.
        if matches!(self.focus, Some(Stop::Row(focus)) if ptr::eq(focus, row)) {
            self.add(&format!("> {}", row.label), Style::new().reversed());
            self.focused_line = Some(self.lines.len() - 1);
        } else {
            let style = if row.is_enabled { Style::new() } else { Style::new().dim() };
            self.add(&format!("  {}", row.label), style);
        }
    }

    /// The game that has the focus also shows its board, if that fits.
    fn add_game(&mut self, game: &'a GameRow) {
        let text = game.lines.join(", ");
        if !matches!(self.focus, Some(Stop::Game(focus)) if ptr::eq(focus, game)) {
            return self.add(&format!("  {text}"), Style::new());
        }
        self.add(&format!("> {text}"), Style::new().reversed());
        let rows = &game.thumbnail.rows;
        if rows.len() < self.room.height.into() && 2 * rows[0].len() + 4 <= self.room.width.into() {
            let mut lines = vec![Line::from("    "); rows.len()];
            for (cell, disc) in game.thumbnail.cells() {
                lines[cell.row].push_span(match disc {
                    Some(Colour::Black) => "x ".into(),
                    Some(Colour::Red) => "o ".bold(),
                    None => "· ".dim(),
                });
            }
            self.lines.extend(lines);
        }
        self.focused_line = Some(self.lines.len() - 1);
    }

    /// A code that is cut off could not be scanned, so it is left out unless all of it fits.
    fn add_qr_code(&mut self, url: &str) {
        let picture = qr_code::picture(url).unwrap_or_default();
        let rows = picture.lines().map(|row| Line::from(row.to_owned().fg(BLACK).bg(WHITE)));
        let rows: Vec<Line<'static>> = rows.map(Line::centered).collect();
        let fits_across = rows.iter().all(|row| row.width() <= self.room.width.into());
        if fits_across && self.lines.len() + rows.len() <= self.room.height.into() {
            self.lines.extend(rows);
        }
    }

    fn add_heading(&mut self, text: &str) {
        self.add_gap();
        self.add(text, Style::new().bold());
    }

    fn add_gap(&mut self) {
        if !self.lines.is_empty() {
            self.lines.push(Line::default());
        }
    }

    fn add(&mut self, text: &str, style: Style) {
        let lines = wrap(text, self.room.width.into()).into_iter();
        self.lines.extend(lines.map(|line| Span::styled(line, style).into()));
    }

    fn has_focus(&self, field: &Field) -> bool {
        matches!(self.focus, Some(Stop::Field(focus)) if ptr::eq(focus, field))
    }
}
