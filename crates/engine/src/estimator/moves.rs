//! The order in which a position's moves are tried, and how much less deeply the unlikely ones are.

use crate::board::{Geometry, MAX_WORD_BITS, Word};
use crate::evaluation::LOGIT;
use crate::evaluation::grid::MOST_COLUMNS;

/// Depth is counted in parts of a disc, so that a move can cost as much as it is unlikely.
pub(super) const DISC: i32 = 8;

/// The most that a cell's history adds to a move's promise, or takes from it.
const MOST_HISTORY: i32 = 2 * LOGIT;
/// The rank of a column that has no move, or whose move has been tried.
const NO_MOVE: i32 = i32::MIN;

/// For each side and cell, how often a disc there has lately refuted what others failed to. The same
/// few cells tend to decide most positions of a search.
pub(super) struct History([[i32; MAX_WORD_BITS]; 2]);

impl History {
    pub const NONE: Self = Self([[0; MAX_WORD_BITS]; 2]);

    /// Notes that at this `ply` and `depth`, `cell` was good enough after the `failed` ones were not.
    #[inline(always)]
    pub fn note<W: Word>(&mut self, ply: i32, depth: i32, cell: W, failed: W) {
        let weight = (4 + 29 * depth / DISC).min(MOST_HISTORY / 2);
        let mut add = |cell: W, change: i32| {
            // Older notes fade, which also keeps the sum within its limits.
            let history = &mut self.0[ply as usize % 2][cell.lowest_bit()];
            *history += change - *history * weight / MOST_HISTORY;
        };
        add(cell, weight);
        for cell in failed.each() {
            add(cell, -weight);
        }
    }
}

/// The moves of a position that are still to be tried.
pub(super) struct Moves {
    promises: [i32; MOST_COLUMNS],
    top_promise: i32,
    /// A move's rank has its column in the low bits, so that the best rank also says where it is.
    ranks: [i32; MOST_COLUMNS],
}

impl Moves {
    /// Orders `cells` by the network's `promises` and the `history` of the player to move at `ply`.
    #[inline(always)]
    pub fn new<G: Geometry>(
        geometry: &G,
        cells: G::Word,
        mut promises: [i32; MOST_COLUMNS],
        history: &History,
        ply: i32,
    ) -> Self {
        let mut ranks = [NO_MOVE; MOST_COLUMNS];
        let mut top_promise = i32::MIN;
        for cell in cells.each() {
            let column = geometry.column_index(cell);
            promises[column] += history.0[ply as usize % 2][cell.lowest_bit()];
            top_promise = top_promise.max(promises[column]);
            ranks[column] = promises[column] * MOST_COLUMNS as i32 + column as i32;
        }
        Self { promises, top_promise, ranks }
    }

    /// Puts `column` first, if it has a move.
    #[inline(always)]
    pub fn prefer(&mut self, column: usize) {
        if self.ranks[column] != NO_MOVE {
            self.ranks[column] = i32::MAX - (MOST_COLUMNS - 1 - column) as i32;
        }
    }

    /// The best column that is left.
    #[inline(always)]
    pub fn take_best(&mut self) -> Option<usize> {
        let best = self.ranks.iter().fold(NO_MOVE, |best, &rank| best.max(rank));
        let column = best as usize % MOST_COLUMNS;
        self.ranks[column] = NO_MOVE;
        (best != NO_MOVE).then_some(column)
    }

    /// How much less than `depth` a move after the first is searched. That grows with how far its
    /// promise falls short of the best, and is less on the `main_line`, whose value must be exact.
    /// The numbers were tuned by matches.
    #[inline(always)]
    pub fn reduction(&self, column: usize, depth: i32, main_line: bool) -> i32 {
        let shortfall = self.top_promise - self.promises[column];
        let base = if main_line { -11 } else { 3 };
        (base + depth / 16 + shortfall * (14 + depth / 50) / LOGIT).max(0)
    }
}
