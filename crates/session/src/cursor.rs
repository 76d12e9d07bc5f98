//! Choosing a column by keyboard.

use connect4_rules::{Game, Notation, Rules};

use crate::{ColumnInput, Refusal};

/// The column that Enter would drop in.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    /// The centre, until one is chosen.
    column: Option<usize>,
    /// The number typed so far, on a board too wide for single digits.
    typed: usize,
}

/// Whether one digit names every column, so that a digit can drop at once.
pub fn digits_drop(rules: Rules, notation: Notation) -> bool {
    notation.number(rules.columns() - 1) <= 9
}

fn column_numbered(number: usize, rules: Rules, notation: Notation) -> Option<usize> {
    (0..rules.columns()).find(|&column| notation.number(column) == number)
}

impl Cursor {
    /// The chosen column on a board of this size.
    pub fn column(&self, rules: Rules) -> usize {
        self.column.filter(|&column| column < rules.columns()).unwrap_or(rules.columns() / 2)
    }

    pub(crate) fn select(&mut self, column: usize) {
        *self = Self { column: Some(column), typed: 0 };
    }

    /// The column that `input` drops in, which may not exist. `None` if it only moves the cursor.
    pub(crate) fn column_to_drop(
        &self,
        input: &ColumnInput,
        game: &Game,
        notation: Notation,
    ) -> Result<Option<usize>, Refusal> {
        let rules = game.rules();
        Ok(match input {
            ColumnInput::Enter => Some(self.column(rules)),
            ColumnInput::Digit(digit) if digits_drop(rules, notation) => {
                let past_the_edge = rules.columns();
                Some(column_numbered(usize::from(*digit), rules, notation).unwrap_or(past_the_edge))
            }
            ColumnInput::Text(text) => {
                Some(notation.parse_move(game, text).map_err(Refusal::UnreadableMove)?)
            }
            _ => None,
        })
    }

    /// Moves the cursor as `input` says. It stops at the edges.
    pub(crate) fn step(&mut self, input: &ColumnInput, rules: Rules, notation: Notation) {
        let column = self.column(rules);
        let last = rules.columns() - 1;
        match *input {
            ColumnInput::Left => self.select(column.saturating_sub(1)),
            ColumnInput::Right => self.select(last.min(column + 1)),
            ColumnInput::Home => self.select(0),
            ColumnInput::End => self.select(last),
            ColumnInput::Select(chosen) => self.select(last.min(chosen)),
            ColumnInput::Digit(digit) => self.type_digit(digit.into(), rules, notation),
            ColumnInput::Enter | ColumnInput::Text(_) => {}
        }
    }

    /// Adds the digit to the number typed so far or, if that names no column, starts a new one.
    fn type_digit(&mut self, digit: usize, rules: Rules, notation: Notation) {
        let longer = if digits_drop(rules, notation) { digit } else { self.typed * 10 + digit };
        for typed in [longer, digit] {
            if let Some(column) = column_numbered(typed, rules, notation) {
                *self = Self { column: Some(column), typed };
                return;
            }
        }
    }
}
