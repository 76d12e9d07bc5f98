//! The board's colours.

use connect4_formats::Colour;
use connect4_view::View;
use ratatui::style::{Color, Style};
use ratatui::text::Span;

pub(super) const BLUE: Color = Color::Indexed(26);
pub(super) const WHITE: Color = Color::Indexed(231);
pub(super) const BLACK: Color = Color::Indexed(16);
pub(super) const PALE_BLUE: Color = Color::Indexed(153);
pub(super) const ORANGE: Color = Color::Indexed(214);
pub(super) const GREEN: Color = Color::Indexed(77);
pub(super) const GOLD: Color = Color::Indexed(220);
const RED: Color = Color::Indexed(160);
const DARK_GREY: Color = Color::Indexed(238);

pub(super) fn disc_colour(colour: Colour) -> Color {
    match colour {
        Colour::Black => BLACK,
        Colour::Red => RED,
    }
}

/// A player's symbol on their colour, to stand in a line of text.
pub(super) fn chip(view: &View, colour: Colour, has_colour: bool) -> Span<'static> {
    let symbol = view.player(colour).symbol;
    if !has_colour {
        return Span::raw(format!("({symbol})"));
    }
    // Off the board, true black would vanish into a dark terminal.
    let fill = if colour == Colour::Black { DARK_GREY } else { disc_colour(colour) };
    Span::styled(format!(" {symbol} "), Style::new().fg(WHITE).bg(fill).bold())
}
