//! Choosing a column by keyboard, the same way in every front end.

use connect4_rules::{Notation, Rules};

/// A key that moves the cursor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CursorKey {
    /// One column left.
    Left,
    /// One column right.
    Right,
    /// The leftmost column.
    Home,
    /// The rightmost column.
    End,
}

/// The column that Enter would drop in.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    /// The centre, until one is chosen.
    column: Option<usize>,
    /// The number typed so far, on a board too wide for single digits.
    typed: usize,
}

impl Cursor {
    /// The chosen column on a board of this size.
    pub fn column(&self, rules: Rules) -> usize {
        self.column.filter(|&column| column < rules.columns()).unwrap_or(rules.columns() / 2)
    }

    /// Puts the cursor on `column`.
    pub fn select(&mut self, column: usize) {
        *self = Self { column: Some(column), typed: 0 };
    }

    /// Moves the cursor. It stops at the edges.
    pub fn step(&mut self, key: CursorKey, rules: Rules) {
        let (column, last) = (self.column(rules), rules.columns() - 1);
        self.select(match key {
            CursorKey::Left => column.saturating_sub(1),
            CursorKey::Right => last.min(column + 1),
            CursorKey::Home => 0,
            CursorKey::End => last,
        });
    }

    /// Whether one digit names every column, so that a digit can drop at once.
    pub fn digits_drop(rules: Rules, notation: Notation) -> bool {
        notation.number(rules.columns() - 1) <= 9
    }

    /// Takes a digit, and returns the column to drop in now, which may not exist.
    /// On a wider board digits only move the cursor: 1 then 2 goes to column 12.
    pub fn type_digit(&mut self, digit: usize, rules: Rules, notation: Notation) -> Option<usize> {
        let column_of = |number| (0..rules.columns()).find(|&c| notation.number(c) == number);
        if Self::digits_drop(rules, notation) {
            return Some(column_of(digit).unwrap_or(rules.columns()));
        }
        let typed =
            [self.typed * 10 + digit, digit].into_iter().find(|&n| column_of(n).is_some())?;
        *self = Self { column: column_of(typed), typed };
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_spell_a_column_on_a_wide_board() {
        let wide = Rules::new(6, 12, 4).unwrap();
        let mut cursor = Cursor::default();
        for (digit, column) in [(1, 0), (2, 11), (1, 0), (5, 4), (0, 4)] {
            assert_eq!(cursor.type_digit(digit, wide, Notation::ONE_BASED), None);
            assert_eq!(cursor.column(wide), column);
        }
        assert_eq!(cursor.type_digit(0, Rules::default(), Notation::ZERO_BASED), Some(0));
    }
}
