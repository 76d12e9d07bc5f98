//! A stack of counters under gravity.

use std::fmt;

use crate::Counter;

/// One column of a board. Row 0 is the top, and counters fall to the bottom.
///
/// It displays a row a line.
///
/// ```
/// use connect4_rules::{Column, Counter, Player};
///
/// let players = [Player::new("Sharon", 'o'), Player::new("Clive", 'x')];
/// let mut column = Column::new(6);
/// for player in players.iter().cycle().take(6) {
///     column.add(Counter::new(player));
/// }
/// assert!(column.is_full());
/// assert_eq!(column.to_string(), "x\no\nx\no\nx\no\n");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Column {
    rows: usize,
    bottom_up: Vec<Counter>,
}

impl Column {
    /// An empty column with room for `rows` counters.
    pub fn new(rows: usize) -> Self {
        let bottom_up = Vec::new();
        Self { rows, bottom_up }
    }

    /// How many counters the column can hold.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// Whether there is no room for another counter.
    pub fn is_full(&self) -> bool {
        self.bottom_up.len() == self.rows
    }

    /// Drops a counter in, and says whether it fitted.
    ///
    /// ```
    /// use connect4_rules::{Column, Counter, Player};
    ///
    /// let counter = Counter::new(&Player::new("Clive", 'x'));
    /// let mut column = Column::new(4);
    /// let fitted: Vec<bool> = (0..5).map(|_| column.add(counter.clone())).collect();
    /// assert_eq!(fitted, [true, true, true, true, false]);
    /// ```
    pub fn add(&mut self, counter: Counter) -> bool {
        let fits = !self.is_full();
        if fits {
            self.bottom_up.push(counter);
        }
        fits
    }

    /// The counter in `row`, if the row exists and holds one.
    pub fn get(&self, row: usize) -> Option<&Counter> {
        let height = self.rows.checked_sub(row)?.checked_sub(1)?;
        self.bottom_up.get(height)
    }

    /// How `row` displays: its counter's symbol, or a space.
    ///
    /// ```
    /// use connect4_rules::{Column, Counter, Player};
    ///
    /// let mut column = Column::new(2);
    /// column.add(Counter::new(&Player::new("Clive", 'x')));
    /// assert_eq!([column.display_row(0), column.display_row(1)], [' ', 'x']);
    /// ```
    pub fn display_row(&self, row: usize) -> char {
        self.get(row).map_or(' ', |counter| counter.player().symbol())
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.rows {
            writeln!(f, "{}", self.display_row(row))?;
        }
        Ok(())
    }
}
