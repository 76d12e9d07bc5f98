//! Every column's chances: proven where that can be done, and otherwise estimated.

use std::cmp::Reverse;

use connect4_rules::Game;

use super::estimate::Estimate;
use crate::{Bounds, Score};

/// What is known of one legal column, for the side that would play it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Prospect {
    /// The column, from 0.
    pub column: usize,
    /// What is proven of its score.
    pub bounds: Bounds,
    /// A guess at it, which is `None` if its outcome is proven.
    pub estimate: Option<Estimate>,
}

impl Prospect {
    /// The expected score, from 0 to 1, where a draw counts a half. Only a proof gives 0 or 1.
    pub fn chances(&self) -> f64 {
        let points = |score: Score| f64::from(score.outcome() as i32 + 1) / 2.0;
        let guess = self.estimate.map_or(0.5, Estimate::chances);
        guess.clamp(points(self.bounds.low()), points(self.bounds.high()))
    }

    /// A better column's is greater.
    fn merit(&self) -> impl Ord + use<> {
        // Chances are never negative, so their bits are in the same order as they are.
        (self.chances().to_bits(), self.estimate, self.bounds.outcome().map(|_| self.bounds.low()))
    }
}

/// What [`Opponent::prospects`](crate::Opponent::prospects) has found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Prospects {
    /// Each legal column, the best first.
    pub columns: Vec<Prospect>,
    /// How many discs ahead the estimates have looked. It is 0 while there are none.
    pub depth: u32,
    /// Whether more time would add nothing.
    pub is_complete: bool,
}

impl Prospects {
    /// Whether every column's score is proven exactly.
    pub fn is_exact(&self) -> bool {
        self.columns.iter().all(|prospect| prospect.bounds.exact().is_some())
    }

    /// What is known of `column`, if it is legal.
    pub fn get(&self, column: usize) -> Option<&Prospect> {
        self.columns.iter().find(|prospect| prospect.column == column)
    }

    /// The place of `prospect` among the columns, from 1. Those that look alike share a place.
    pub fn rank(&self, prospect: &Prospect) -> usize {
        1 + self.columns.iter().filter(|other| other.merit() > prospect.merit()).count()
    }

    /// Adds what `other` knows of the same position: its proofs, and its estimates if they are no
    /// shallower.
    pub fn add(&mut self, other: &Self) {
        for prospect in &other.columns {
            self.add_bounds(prospect.column, prospect.bounds);
        }
        if other.depth >= self.depth {
            self.set_estimates(other.depth, |column| other.get(column)?.estimate);
        }
        self.is_complete |= other.is_complete;
    }

    /// What the rules show of `game` within two moves.
    pub(super) fn at_first_sight(game: &Game) -> Self {
        let prospect = |column| {
            let next = game.after(column).expect("the column is legal");
            let wins_at_once =
                next.to_move().is_some_and(|side| next.winning_columns(side).next().is_some());
            let score =
                Score::of_finished(&next).or(wins_at_once.then(|| Score::win_after(&next, 0)));
            let bounds = -score.map_or(Bounds::widest(&next), Bounds::from);
            Prospect { column, bounds, estimate: None }
        };
        let columns = game.legal_columns_from_centre().map(prospect).collect();
        let mut prospects = Self { columns, depth: 0, is_complete: false };
        prospects.sort();
        prospects
    }

    /// Says whether the `bounds` add anything.
    pub(super) fn add_bounds(&mut self, column: usize, bounds: Bounds) -> bool {
        let Some(prospect) = self.columns.iter_mut().find(|it| it.column == column) else {
            return false;
        };
        let narrower = prospect.bounds.within(bounds);
        let before = std::mem::replace(&mut prospect.bounds, narrower);
        prospect.estimate.take_if(|_| narrower.outcome().is_some());
        self.sort();
        narrower != before
    }

    pub(super) fn set_estimates(&mut self, depth: u32, of: impl Fn(usize) -> Option<Estimate>) {
        for prospect in self.columns.iter_mut().filter(|it| it.bounds.outcome().is_none()) {
            prospect.estimate = of(prospect.column);
        }
        self.depth = depth;
        self.sort();
    }

    fn sort(&mut self) {
        self.columns.sort_by_key(|prospect| Reverse(prospect.merit()));
    }
}
