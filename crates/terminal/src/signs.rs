//! The coach's marks, as text.

use connect4_formats::Colour;
use connect4_view::{Mark, View};
use connect4_words::{Catalogue, msg};
use unicode_width::UnicodeWidthStr;

/// What stands for `mark` in a cell: at most two characters.
pub(crate) fn sign(mark: Mark, catalogue: Catalogue) -> String {
    match mark {
        Mark::Threat(_) => "!".to_owned(),
        Mark::Aim(_) => "=".to_owned(),
        Mark::Under => "^".to_owned(),
        Mark::Dot => "•".to_owned(),
        Mark::Star => "*".to_owned(),
        Mark::Reason => "?".to_owned(),
        Mark::Step(number, _) => number.to_string(),
        Mark::Played => catalogue.say(&msg!("mark-played")),
        Mark::Best => "+".to_owned(),
    }
}

/// Each sign that is on the board of `view`, and what it means.
pub(crate) fn legend(view: &View, catalogue: Catalogue) -> Vec<[String; 2]> {
    let mut marks =
        Vec::from_iter(view.board.rules.cells().flat_map(|it| &view.board.cell(it).marks));
    marks.sort_unstable();
    marks.dedup_by(|one, other| {
        one == other || matches!((one, other), (Mark::Step(..), Mark::Step(..)))
    });
    let entry = |&mark: &Mark| {
        let meaning = match mark {
            Mark::Threat(_) => msg!("sign-threat"),
            Mark::Aim(_) => msg!("sign-aim"),
            Mark::Under => msg!("sign-under"),
            Mark::Dot => msg!("sign-dot"),
            Mark::Star => msg!("sign-star"),
            Mark::Reason => msg!("sign-reason"),
            Mark::Step(..) => msg!("sign-step"),
            Mark::Played => msg!("sign-played"),
            Mark::Best => msg!("sign-best"),
        };
        let signs = signs(&[mark], |colour| view.player(colour).symbol, usize::MAX, catalogue);
        [signs, catalogue.say(&meaning)]
    };
    marks.into_iter().map(entry).collect()
}

/// A disc on a printed board that has marks. A symbol that is also a sign gets brackets.
pub(crate) fn disc_among_signs(symbol: char) -> String {
    let is_sign = symbol.is_ascii_digit() || "!=^•*?+".contains(symbol);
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
        Mark::Best | Mark::Threat(_) | Mark::Aim(_) | Mark::Under => true,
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
