//! What a search to a limited depth is asked for, and what it has found.

use connect4_rules::Game;

use super::value::WON;

/// A search goes on to this depth after it has seen a win or a loss, in case there is a quicker win
/// or a slower loss.
const DEPTH_WHEN_SURE: u32 = 9;

/// A move at the root.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    pub column: usize,
    /// Added to its value when moves are compared: noise for variety, or another opinion of it.
    pub bonus: i32,
    pub value: i32,
}

/// Which values must be exact. The others may be only upper bounds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    BestMove,
    EveryValue,
}

/// What a search is asked for.
#[derive(Clone, Copy)]
pub(crate) struct Request {
    pub wanted: Wanted,
    /// The last round, and the last if what is wanted is a sure win or loss by then.
    pub depth: u32,
    pub depth_when_sure: u32,
}

impl Request {
    /// A search of `game` to at most the depth `limit`.
    pub fn new(game: &Game, wanted: Wanted, limit: Option<u32>) -> Self {
        // Unlikely moves use up more than a disc of depth each, so the end of the game is further
        // off than its number of discs.
        let end = 2 * (game.rules().area() - game.moves().len()) as u32;
        let depth = limit.unwrap_or(u32::MAX).min(end).max(1);
        Self { wanted, depth, depth_when_sure: DEPTH_WHEN_SURE }
    }
}

/// How far a search has come.
#[derive(Clone, Debug)]
pub(crate) struct Ranking {
    /// The best first.
    pub candidates: Vec<Candidate>,
    /// The deepest round that was finished.
    pub depth: u32,
    /// Whether the search ended by itself, since a deeper one could change nothing.
    pub is_final: bool,
}

impl Ranking {
    /// The start of a search of `candidates`.
    pub fn of(candidates: Vec<Candidate>) -> Self {
        Self { candidates, depth: 0, is_final: false }
    }

    /// The start of a search of `columns`. Among equals, the first of them is kept.
    pub fn new(columns: impl Iterator<Item = usize>, mut noise: impl FnMut() -> i32) -> Self {
        let candidates = columns.map(|column| Candidate { column, bonus: noise(), value: 0 });
        Self::of(candidates.collect())
    }

    /// Whether there is no more to search for.
    pub fn meets(&self, request: Request) -> bool {
        let is_settled = self.depth >= request.depth_when_sure && self.is_sure(request.wanted);
        self.is_final || self.candidates.is_empty() || self.depth >= request.depth || is_settled
    }

    /// Whether each value that is `wanted` is a win or a loss that the search has seen.
    fn is_sure(&self, wanted: Wanted) -> bool {
        let count = if wanted == Wanted::BestMove { 1 } else { usize::MAX };
        self.candidates.iter().take(count).all(|candidate| candidate.value.abs() > WON)
    }
}
