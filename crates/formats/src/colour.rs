//! The colours of the discs.

use connect4_rules::Side;
use serde::{Deserialize, Serialize};

/// A disc's colour. A `Side` is first or second to move, and a `Colour` is black or red. Black
/// usually moves first, but an entered position may have been begun by red, so they are two types.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Colour {
    /// Black.
    #[default]
    Black,
    /// Red.
    Red,
}

impl Colour {
    /// Both colours, in order.
    pub const BOTH: [Colour; 2] = [Colour::Black, Colour::Red];

    /// 0 or 1, to index a pair.
    pub fn index(self) -> usize {
        self as usize
    }

    /// The other colour.
    pub fn other(self) -> Colour {
        match self {
            Self::Black => Self::Red,
            Self::Red => Self::Black,
        }
    }

    /// The colour of `side`, in a game that this colour began.
    pub fn of_side(self, side: Side) -> Colour {
        if side == Side::First { self } else { self.other() }
    }

    /// The side that has `colour`, in a game that this colour began.
    pub fn side_of(self, colour: Colour) -> Side {
        if colour == self { Side::First } else { Side::Second }
    }
}
