//! How one cell looks. Symbols and brackets say all that the colours say.

use connect4_formats::Colour;
use connect4_rules::Cell;
use connect4_view::{CellView, Mark, Mood, View};
use connect4_words::Catalogue;
use ratatui::style::Color;

use super::board_scale::Scale;
use super::palette::{BLACK, BLUE, GOLD, GREEN, ORANGE, PALE_BLUE, WHITE, disc_colour};
use crate::signs::{main_mark, sign, signs};

pub(super) struct CellLook {
    pub text: String,
    pub ink: Color,
    pub fill: Color,
}

impl CellLook {
    pub fn of(view: &View, cell: Cell, scale: Scale, catalogue: Catalogue) -> Self {
        let contents = view.board.cell(cell);
        let look = match (contents.disc, main_mark(&contents.marks)) {
            (Some(colour), _) => Self::of_disc(view, contents, colour, scale, catalogue),
            (None, Some(main)) => Self::of_marks(view, contents, main, scale, catalogue),
            (None, None) => Self::of_empty(view, cell, scale),
        };
        if cell.column != view.board.cursor || view.board.cursor_row != Some(cell.row) {
            return look;
        }
        let symbol = contents.disc.map_or(' ', |colour| view.player(colour).symbol);
        let text = format!("[{symbol}]");
        if contents.disc.is_some() {
            Self { text, ..look }
        } else {
            Self { text, ink: BLACK, fill: GOLD }
        }
    }

    fn of_disc(
        view: &View,
        contents: &CellView,
        colour: Colour,
        scale: Scale,
        catalogue: Catalogue,
    ) -> Self {
        let symbol = view.player(colour).symbol;
        let text = match contents.marks.last() {
            Some(&mark @ Mark::Played) if scale.width > 3 => {
                format!("{symbol} {}", sign(mark, catalogue))
            }
            Some(&mark @ (Mark::Played | Mark::Step(..))) => {
                format!("{}{symbol}", sign(mark, catalogue))
            }
            Some(&mark) => format!("{0}{symbol}{0}", sign(mark, catalogue)),
            None if contents.is_winning => format!("*{symbol}*"),
            None if contents.is_last => format!("({symbol})"),
            None => symbol.to_string(),
        };
        // A line that has beaten the player gets no gold.
        let is_loss = view.finale.as_ref().is_some_and(|finale| finale.mood == Mood::Loss);
        if contents.is_winning && !is_loss {
            Self { text, ink: disc_colour(colour), fill: GOLD }
        } else {
            Self { text, ink: WHITE, fill: disc_colour(colour) }
        }
    }

    fn of_marks(
        view: &View,
        contents: &CellView,
        main: Mark,
        scale: Scale,
        catalogue: Catalogue,
    ) -> Self {
        let text =
            signs(&contents.marks, |colour| view.player(colour).symbol, scale.width, catalogue);
        match main {
            Mark::Best => Self { text, ink: BLACK, fill: GREEN },
            Mark::Reason | Mark::Star | Mark::Step(..) => Self { text, ink: BLACK, fill: ORANGE },
            _ if scale.is_round => Self { text, ink: BLACK, fill: PALE_BLUE },
            Mark::Dot => Self { text, ink: ORANGE, fill: BLUE },
            Mark::Threat(_) | Mark::Aim(_) | Mark::Under | Mark::Played => {
                Self { text, ink: WHITE, fill: BLUE }
            }
        }
    }

    fn of_empty(view: &View, cell: Cell, scale: Scale) -> Self {
        if !scale.is_round {
            return Self { text: "·".to_owned(), ink: PALE_BLUE, fill: BLUE };
        }
        let column = &view.board.columns[cell.column];
        let is_aimed_at = cell.column == view.board.cursor
            && view.board.cursor_row.is_none()
            && column.can_drop
            && column.landing_row == Some(cell.row);
        let text = if is_aimed_at { "v" } else { " " };
        Self { text: text.to_owned(), ink: BLUE, fill: PALE_BLUE }
    }
}
