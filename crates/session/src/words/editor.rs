//! What is said while a position is being set up.

use connect4_rules::{Impossible, Rules};

use super::grammar::sentence;
use super::voice::Voice;
use crate::view::KeyHelp;
use crate::{Colour, Flaw, FrontEnd};

impl Voice {
    /// "Red to move"
    pub(crate) fn editor_status(&self, mover: Colour) -> String {
        format!("{} to move", sentence(self.colour_name(mover)))
    }

    pub(crate) fn let_move(&self, colour: Colour) -> String {
        format!("Let {} move", self.colour_name(colour))
    }

    /// Of a position with these `counts`, by colour, that a game can reach.
    pub(crate) fn legal_position(&self, counts: [usize; 2], is_over: bool) -> String {
        if counts == [0, 0] {
            return "The board is empty.".to_owned();
        }
        let state = if is_over { "a finished game" } else { "ready" };
        format!("{}: {state}.", self.disc_counts(counts))
    }

    /// How to put discs in, with these `letters` by colour.
    pub(crate) fn editor_instructions(
        &self,
        front_end: FrontEnd,
        letters: [char; 2],
    ) -> Vec<String> {
        let first = self.colour_name(Colour::Black);
        let taps = format!("a hole for {first}, again for red, and again to empty it.");
        let by_keys = format!(
            "Or type each column's number, and then {} or R for each of its discs from the \
             bottom. Backspace takes one out.",
            first[..1].to_uppercase()
        );
        let [black, red] = letters;
        match front_end {
            FrontEnd::Window => {
                vec![format!("Click {taps} A right click gives red at once."), by_keys]
            }
            FrontEnd::Page => {
                vec![format!("Tap {taps} The buttons on top drop discs in turn."), by_keys]
            }
            FrontEnd::Terminal | FrontEnd::Lines => vec![format!(
                "Type each column's number, and then its discs from the bottom, as in 4{black}{red}{black}."
            )],
        }
    }

    /// The keys that put discs in, with these letters by colour.
    pub(crate) fn editor_keys(&self, rules: Rules, [black, red]: [char; 2]) -> Vec<KeyHelp> {
        let help = |keys: String, meaning: &str| KeyHelp { keys, meaning: meaning.to_owned() };
        let last = self.notation.number(rules.columns() - 1);
        vec![
            help(format!("{}-{last}, ←→↑↓", self.notation.number(0)), "choose"),
            help(black.to_string(), self.colour_name(Colour::Black)),
            help(red.to_string(), self.colour_name(Colour::Red)),
            help("Backspace".to_owned(), "take out"),
        ]
    }

    /// "3 black and 2 red"
    fn disc_counts(&self, [black, red]: [usize; 2]) -> String {
        format!("{black} {} and {red} red", self.colour_name(Colour::Black))
    }

    /// What is wrong with the discs, and how to mend it.
    pub(crate) fn flaw(&self, flaw: Flaw, rules: Rules) -> String {
        match flaw {
            Flaw::Counts(counts) => format!(
                "{}: the sides take turns, so they are at most one disc apart.",
                self.disc_counts(counts)
            ),
            Flaw::WrongMover(colour) => format!(
                "No game reaches this with {} to move. Let {} move instead.",
                self.colour_name(colour),
                self.colour_name(colour.other())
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
