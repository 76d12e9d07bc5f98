//! A chosen move, and what was known of it.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::RngCore;

use super::estimate::Estimate;
use crate::Bounds;
use crate::estimator::{Candidate, Ranking};

/// A move, and the grounds for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Choice {
    /// The column, from 0.
    pub column: usize,
    /// What the player knew of it.
    pub grounds: Grounds,
}

impl Choice {
    /// Any of `columns`, which all have the same `grounds`.
    pub(super) fn among(columns: &[usize], rng: &mut ChaCha8Rng, grounds: Grounds) -> Self {
        Self { column: columns[rng.next_u32() as usize % columns.len()], grounds }
    }

    /// The best move of `ranking`.
    pub(super) fn of_ranking(ranking: &Ranking) -> Self {
        let Candidate { column, value, .. } = ranking.candidates[0];
        Self {
            column,
            grounds: Grounds::Estimated { estimate: Estimate(value), depth: ranking.depth },
        }
    }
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
