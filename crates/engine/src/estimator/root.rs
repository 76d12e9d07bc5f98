//! The rounds of a search, each a disc deeper than the last.

use std::cmp::Reverse;

use super::moves::DISC;
use super::node::{Node, Search};
use super::ranking::{Candidate, Ranking, Request, Wanted};
use super::value::{INFINITY, WON, Window, value_of_score};
use crate::board::{Geometry, Word};
use crate::cpu::Instructions;
use crate::evaluation::LOGIT;

/// How far from its last value a move's value is first looked for.
const FIRST_REACH: i32 = 2 * LOGIT / 5;

impl<G: Geometry, I: Instructions> Search<'_, G, I> {
    /// Searches round after round, until the `request` is met or the deadline passes. Every second
    /// `thread` is a disc ahead, so that the threads do not all do the same work.
    pub fn deepen(
        &mut self,
        root: &Node<G::Word>,
        ranking: &mut Ranking,
        request: Request,
        thread: usize,
    ) {
        while !ranking.meets(request) {
            self.may_stop = ranking.depth > 0;
            let depth = (ranking.depth as i32 + thread as i32 % 2) * DISC;
            let candidates = &mut ranking.candidates;
            let round = match request.wanted {
                Wanted::BestMove => self.find_best(root, candidates, depth),
                Wanted::EveryValue => self.value_all(root, candidates, depth),
            };
            if round.is_none() {
                break;
            }
            ranking.depth += 1;
        }
    }

    /// The node after a move, or the move's value if either player wins at once.
    fn child(&self, root: &Node<G::Word>, column: usize) -> Result<Node<G::Word>, i32> {
        let (geometry, cell) = (self.geometry, root.cell(self.geometry, column));
        if (cell & root.position.my_threats).any() {
            return Err(value_of_score(geometry.win_at(root.position.ply)));
        }
        let child = root.play(geometry, cell);
        if child.position.wins_at_once(geometry) {
            return Err(value_of_score(-geometry.win_at(child.position.ply)));
        }
        Ok(child)
    }

    /// Brings the best candidate to the front. If the round is cut short, one that has already
    /// beaten the last round's best stays there.
    fn find_best(
        &mut self,
        root: &Node<G::Word>,
        candidates: &mut [Candidate],
        depth: i32,
    ) -> Option<()> {
        self.value_exactly(root, &mut candidates[0], depth)?;
        for index in 1..candidates.len() {
            let (best, candidate) = (candidates[0], &mut candidates[index]);
            // A bonus never outweighs a win or a loss that the search has seen.
            let lead = if best.value.abs() > WON { 0 } else { best.bonus - candidate.bonus };
            let window = Window { alpha: best.value + lead, beta: INFINITY };
            candidate.value = match self.child(root, candidate.column) {
                Ok(child) => self.try_later_move(&child, depth, 0, window)?,
                Err(value) => value,
            };
            if candidate.value > window.alpha {
                candidates[..=index].rotate_right(1);
            }
        }
        candidates[1..].sort_by_key(|candidate| Reverse(candidate.value));
        Some(())
    }

    /// Values and sorts all of `candidates`. A round that is cut short changes none of them, since
    /// values from different depths don't compare well.
    fn value_all(
        &mut self,
        root: &Node<G::Word>,
        candidates: &mut [Candidate],
        depth: i32,
    ) -> Option<()> {
        let mut valued = candidates.to_vec();
        for candidate in &mut valued {
            self.value_exactly(root, candidate, depth)?;
        }
        valued.sort_by_key(|candidate| Reverse(candidate.value));
        candidates.copy_from_slice(&valued);
        Some(())
    }

    /// A narrow window is quicker to search, so it starts around the last value, and widens as needed.
    fn value_exactly(
        &mut self,
        root: &Node<G::Word>,
        candidate: &mut Candidate,
        depth: i32,
    ) -> Option<()> {
        let mut reach = if depth < 3 * DISC { 2 * INFINITY } else { FIRST_REACH };
        let mut value = candidate.value;
        candidate.value = loop {
            let window = Window {
                alpha: (value - reach).max(-INFINITY),
                beta: (value + reach).min(INFINITY),
            };
            value = match self.child(root, candidate.column) {
                Ok(child) => self.try_move(&child, depth, window)?,
                Err(value) => break value,
            };
            if window.alpha < value && value < window.beta {
                break value;
            }
            reach *= 3;
        };
        Some(())
    }
}
