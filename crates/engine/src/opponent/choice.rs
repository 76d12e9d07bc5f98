//! A chosen move, and what was known of it.

use super::estimate::Estimate;
use crate::Bounds;

/// A move, and the grounds for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Choice {
    /// The column, from 0.
    pub column: usize,
    /// What the player knew of it.
    pub grounds: Grounds,
}

/// What is known of a chosen move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Grounds {
    /// Nothing: it was picked at random.
    Chance,
    /// A search this many discs deep guessed at it.
    Estimated {
        /// The guess.
        estimate: Estimate,
        /// How many discs ahead the search looked.
        depth: u32,
    },
    /// Its score is proven to lie here.
    Proven(Bounds),
}
