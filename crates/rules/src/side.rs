//! The two sides of a game.

/// One of the two sides, named for the order in which they move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Side {
    /// The side that starts.
    First,
    /// The side that replies.
    Second,
}

impl Side {
    /// Both sides, in the order in which they move.
    pub const BOTH: [Side; 2] = [Side::First, Side::Second];

    /// The side that drops the next disc when `discs` are on the board.
    ///
    /// ```
    /// use connect4_rules::Side;
    ///
    /// assert_eq!(Side::after(0), Side::First);
    /// assert_eq!(Side::after(7), Side::Second);
    /// ```
    pub fn after(discs: usize) -> Side {
        Self::BOTH[discs % 2]
    }

    /// The other side.
    pub fn opponent(self) -> Side {
        Self::after(self.index() + 1)
    }

    /// 0 for the first side and 1 for the second, to index a pair.
    pub fn index(self) -> usize {
        self as usize
    }
}
