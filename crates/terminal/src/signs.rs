//! The coach's marks, as text.

use connect4_formats::Colour;
use connect4_view::Mark;
use connect4_words::{Catalogue, msg};
use unicode_width::UnicodeWidthStr;

/// What stands for `mark` in a cell: at most two characters.
pub(crate) fn sign(mark: Mark, catalogue: Catalogue) -> String {
    match mark {
        Mark::Threat(_) => "!".to_owned(),
        Mark::Dot => "•".to_owned(),
        Mark::Star => "*".to_owned(),
        Mark::Reason => "?".to_owned(),
        Mark::Step(number, _) => number.to_string(),
        Mark::Played => catalogue.say(&msg!("mark-played")),
        Mark::Best => "+".to_owned(),
    }
}

/// A disc on a printed board that has marks. A symbol that is also a sign gets brackets.
pub(crate) fn disc_among_signs(symbol: char) -> String {
    let is_sign = symbol.is_ascii_digit() || "!•*?+".contains(symbol);
    if is_sign { format!("[{symbol}]") } else { symbol.to_string() }
}

/// The mark that a cell shows first. The better move gives way to a mark that the words point at.
pub(crate) fn main_mark(marks: &[Mark]) -> Option<Mark> {
    let pointed_at = marks.iter().filter(|mark| matches!(mark, Mark::Star | Mark::Step(..))).max();
    pointed_at.or(marks.iter().max()).copied()
}

/// The signs of a cell's `marks`: the main one, and beside it the next that matters. The symbol
/// of each side that will play or threatens there follows, if the whole fits in `width`.
pub(crate) fn signs(
    marks: &[Mark],
    symbol_of: impl Fn(Colour) -> char,
    width: usize,
    catalogue: Catalogue,
) -> String {
    let Some(main) = main_mark(marks) else { return String::new() };
    let mut text = sign(main, catalogue);
    let is_shown_too = |mark: &&Mark| match mark {
        Mark::Best | Mark::Threat(_) => true,
        Mark::Dot => main == Mark::Played,
        _ => false,
    };
    if let Some(&second) = marks.iter().filter(is_shown_too).max()
        && sign(second, catalogue) != text
    {
        text += &sign(second, catalogue);
    }
    let mut with_symbols = text.clone();
    for &mark in marks {
        match (mark, main) {
            (Mark::Threat(_), Mark::Step(..)) => {}
            (Mark::Step(_, colour) | Mark::Threat(colour), _) => {
                with_symbols.push(symbol_of(colour))
            }
            _ => {}
        }
    }
    if with_symbols.width() <= width { with_symbols } else { text }
}
