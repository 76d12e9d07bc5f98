//! What is said while a position is being set up.

use connect4_rules::{Impossible, Rules};

use super::grammar::sentence;
use super::voice::{Voice, colour_name};
use crate::view::KeyHelp;
use crate::{Colour, Flaw, FrontEnd};

pub(crate) const HEADING: &str = "Set up a position";

/// "Red to move"
pub(crate) fn status(mover: Colour) -> String {
    format!("{} to move", sentence(colour_name(mover)))
}

/// Of a position with these `counts`, by colour, that a game can reach.
pub(crate) fn legal(counts: [usize; 2], is_over: bool) -> String {
    match counts {
        [0, 0] => "The board is empty.".to_owned(),
        [black, red] if is_over => format!("{black} black and {red} red: a finished game."),
        [black, red] => format!("{black} black and {red} red: ready."),
    }
}

/// How to put discs in, with these letters for black and red.
pub(crate) fn instructions(front_end: FrontEnd, [black, red]: [char; 2]) -> Vec<String> {
    match front_end {
        FrontEnd::Window => vec![
            "Click a hole for black, again for red, and again to empty it. A right click \
             gives red at once."
                .to_owned(),
            "Or type each column's number, and then B or R for each of its discs from the \
             bottom. Backspace takes one out."
                .to_owned(),
        ],
        FrontEnd::Terminal | FrontEnd::Lines => vec![format!(
            "Type each column's number, and then its discs from the bottom, as in 4{black}{red}{black}."
        )],
    }
}

/// The keys that put discs in, with these letters for black and red.
pub(crate) fn keys(voice: &Voice, rules: Rules, [black, red]: [char; 2]) -> Vec<KeyHelp> {
    let help = |keys: String, meaning: &str| KeyHelp { keys, meaning: meaning.to_owned() };
    let last = voice.notation.number(rules.columns() - 1);
    vec![
        help(format!("{}-{last}, ←→↑↓", voice.notation.number(0)), "choose"),
        help(black.to_string(), "black"),
        help(red.to_string(), "red"),
        help("Backspace".to_owned(), "take out"),
    ]
}

impl Voice {
    /// What is wrong with the discs, and how to mend it.
    pub(crate) fn flaw(&self, flaw: Flaw, rules: Rules) -> String {
        match flaw {
            Flaw::Counts([black, red]) => format!(
                "{black} black and {red} red: the sides take turns, so they are at most one \
                 disc apart."
            ),
            Flaw::WrongMover(colour) => format!(
                "No game reaches this with {} to move. Let {} move instead.",
                colour_name(colour),
                colour_name(colour.other())
            ),
            Flaw::Impossible(Impossible::Floating(cell)) => format!(
                "The disc in {}, row {} is floating. Fill the hole under it, or take it out.",
                self.column(cell.column),
                rules.row_number(cell)
            ),
            Flaw::Impossible(other) => sentence(format_args!("{other}.")),
        }
    }
}
