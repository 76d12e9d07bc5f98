//! The sizes that the board can be drawn at.

use connect4_formats::text::symbol_width;
use connect4_view::{ModeKind, View};
use ratatui::layout::Size;

#[derive(Clone, Copy)]
pub(super) struct Scale {
    /// The width of a cell, without the gap after it.
    pub width: usize,
    pub gap: usize,
    /// Whether a disc has a rounded line above and below its symbol.
    pub is_round: bool,
}

impl Scale {
    /// The largest at which the board fits `room`, or else the least room that it needs.
    pub fn fitting(view: &View, has_colour: bool, room: Size) -> Result<Self, Size> {
        let [first, second] = view.players.each_ref().map(|player| symbol_width(player.symbol));
        let symbol = first.max(second);
        let smallest = Self { width: symbol + 2, gap: 0, is_round: false };

        let mut scales = Vec::new();
        if has_colour {
            scales.push(Self { width: symbol + 4, gap: 1, is_round: true });
        }
        if has_label_lines(view) {
            scales.push(Self { width: symbol + 4, gap: 1, is_round: false });
        }
        scales.push(Self { gap: 1, ..smallest });
        scales.push(smallest);

        let fits = |scale: &Self| {
            let size = scale.board_size(view);
            size.width <= room.width && size.height <= room.height
        };
        scales.into_iter().find(fits).ok_or(smallest.board_size(view))
    }

    /// The whole board, with the lines above it and the line of numbers.
    pub fn board_size(self, view: &View) -> Size {
        let rules = view.board.rules;
        let width = rules.columns() * (self.width + self.gap) + self.gap;
        let lines_above = if has_label_lines(view) { 3 } else { 1 };
        let lines_per_row = if self.is_round { 3 } else { 1 };
        let height = lines_above + rules.rows() * lines_per_row + 1;
        Size::new(width as u16, height as u16)
    }
}

/// In study the two lines for labels are always there, so that the board never jumps.
pub(super) fn has_label_lines(view: &View) -> bool {
    view.mode == ModeKind::Study || view.board.columns.iter().any(|it| it.label.is_some())
}
