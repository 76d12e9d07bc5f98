//! The board as styled text, at the largest size that fits.
//!
//! It sets its own foreground and background everywhere, so it reads the same on
//! dark and light terminals.

use connect4_rules::Cell;
use connect4_view::{GameState, View};
use connect4_words::Catalogue;
use ratatui::layout::Size;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::board_scale::{Scale, has_label_lines};
use super::cell_look::CellLook;
use super::palette::{BLUE, WHITE, chip};

/// The board in lines that fit `room`, or the least room that it needs.
pub(super) fn lines(
    view: &View,
    has_colour: bool,
    room: Size,
    catalogue: Catalogue,
) -> Result<Vec<Line<'static>>, Size> {
    let scale = Scale::fitting(view, has_colour, room)?;
    Ok(Painter { view, has_colour, scale, catalogue }.lines())
}

struct Painter<'a> {
    view: &'a View,
    has_colour: bool,
    scale: Scale,
    catalogue: Catalogue,
}

impl Painter<'_> {
    fn lines(&self) -> Vec<Line<'static>> {
        let board = &self.view.board;
        let mut lines = Vec::new();
        if has_label_lines(self.view) {
            lines.push(self.label_line(0));
            lines.push(self.label_line(1));
        }
        lines.push(self.cursor_line());
        for row in 0..board.rules.rows() {
            lines.extend(self.row_lines(row));
        }
        let numbers =
            board.columns.iter().map(|column| self.cell(&column.number.to_string(), WHITE, BLUE));
        lines.push(self.between_gaps(numbers));
        lines
    }

    fn row_lines(&self, row: usize) -> Vec<Line<'static>> {
        let look =
            |column| CellLook::of(self.view, Cell { column, row }, self.scale, self.catalogue);
        let looks: Vec<CellLook> = (0..self.view.board.rules.columns()).map(look).collect();
        let middle =
            self.between_gaps(looks.iter().map(|look| self.cell(&look.text, look.ink, look.fill)));
        if !self.scale.is_round {
            return vec![middle];
        }
        let edge = |half_block: &str| {
            let arc = half_block.repeat(self.scale.width - 2);
            self.between_gaps(looks.iter().map(|look| self.cell(&arc, look.fill, BLUE)))
        };
        vec![edge("▄"), middle, edge("▀")]
    }

    /// The first or the second line of every column's label.
    fn label_line(&self, index: usize) -> Line<'static> {
        let width = self.scale.width;
        let gap = " ".repeat(self.scale.gap);
        let mut line = Line::default();
        for label in self.view.board.columns.iter().filter_map(|column| column.label.as_ref()) {
            let fits = label.lines[index].width() <= width;
            let text = if fits { &label.lines[index] } else { &label.short_lines[index] };
            let style = if label.is_best { Style::new().reversed().bold() } else { Style::new() };
            line.push_span(gap.clone());
            line.push_span(Span::styled(format!("{text:^width$}"), style));
        }
        line.push_span(gap);
        line
    }

    /// The disc that waits over the chosen column.
    fn cursor_line(&self) -> Line<'static> {
        let board = &self.view.board;
        let GameState::Playing(colour) = self.view.status.state else { return Line::default() };
        if board.is_waiting || board.cursor_row.is_some() {
            return Line::default();
        }
        let disc = if board.columns[board.cursor].can_drop {
            chip(self.view, colour, self.has_colour)
        } else {
            Span::raw(" - ")
        };
        let Scale { width, gap, .. } = self.scale;
        let before = board.cursor * (width + gap) + gap + (width - disc.width()) / 2;
        let after = usize::from(self.scale.board_size(self.view).width) - before - disc.width();
        Line::from(vec![Span::raw(" ".repeat(before)), disc, Span::raw(" ".repeat(after))])
    }

    fn cell(&self, text: &str, ink: Color, fill: Color) -> Span<'static> {
        let spare = self.scale.width.saturating_sub(text.width());
        let text = format!("{}{text}{}", " ".repeat(spare / 2), " ".repeat(spare - spare / 2));
        if self.has_colour {
            Span::styled(text, Style::new().fg(ink).bg(fill).bold())
        } else {
            Span::raw(text)
        }
    }

    fn between_gaps(&self, cells: impl Iterator<Item = Span<'static>>) -> Line<'static> {
        let gap = if self.has_colour {
            Span::styled(" ".repeat(self.scale.gap), Style::new().bg(BLUE))
        } else {
            Span::raw("|".repeat(self.scale.gap))
        };
        let mut line = Line::from(gap.clone());
        for cell in cells {
            line.extend([cell, gap.clone()]);
        }
        line
    }
}
