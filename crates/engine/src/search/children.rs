//! Every move of a position at once.
//!
//! The loops here have no branches, so the compiler turns them into vector instructions. Each
//! *lane* of a vector handles the column with the same index. A lane that has no move computes
//! nonsense, which is masked out.
//!
//! A move's *promise* is how good the move order thinks it is. Its *rank* is that promise with
//! its lane in the low bits.

use std::cmp::Reverse;

use super::advice::RatedMove;
use super::follow_up::FollowUp;
use super::hold_off::HoldOff;
use super::last_lines;
use crate::board::{Geometry, Position, Word};
use crate::cpu::arithmetic::Arithmetic;
use crate::order::Features;
use crate::order::classic::Hidden;
use crate::order::network::rate_moves;

/// The rank of a lane that has no move, or whose move has been tried.
const NO_MOVE: i32 = i32::MIN;
/// The low bits of a rank hold its lane, so that the best rank also says where it is.
const LANE_BITS: u32 = 6;
/// What the network's promise loses for each quarter of a column from the centre.
const CENTRE_PULL: i32 = 100;

/// The moves of a position, and what can be told of each without a search.
pub(crate) struct Children<G: Geometry> {
    /// The safe moves.
    moves: G::Word,
    /// The mover's threats after each move.
    threats: G::Lanes<G::Word>,
    ranks: G::Lanes<i32>,
    /// The moves that leave the opponent no safe reply.
    pub winning: G::Word,
    /// The moves after which the opponent can make no line if the mover [follows up](FollowUp).
    pub followed: G::Word,
    /// The moves after which following up leaves the opponent [few lines](last_lines), or none.
    pub nearly_followed: G::Word,
    /// The moves that leave the opponent a choice of safe replies.
    pub quiet: G::Word,
}

impl<G: Geometry> Children<G> {
    #[inline(always)]
    pub fn new(geometry: &G, position: &Position<G::Word>, moves: G::Word) -> Self {
        let mut threats = G::lanes(Word::NONE);
        let mut winning = Word::NONE;
        let mut followed = Word::NONE;
        let mut nearly_followed = Word::NONE;
        let mut quiet = Word::NONE;
        for lane in 0..geometry.lane_count() {
            let cell = moves & geometry.shape().column[lane];
            let child = position.after(cell, position.threats_after(geometry, cell));
            threats[lane] = child.their_threats;
            let replies = child.safe_moves(geometry);
            winning = winning | cell.only_if(!replies.any());
            quiet = quiet | cell.only_if(replies.several());
            let lines = FollowUp::new(geometry, &child).lines(geometry);
            followed = followed | cell.only_if(!lines.any());
            nearly_followed = nearly_followed | cell.only_if(last_lines::are_few(lines));
        }
        Self { moves, threats, ranks: G::lanes(NO_MOVE), winning, followed, nearly_followed, quiet }
    }

    /// The moves that keep the opponent from winning with its next `moves` discs.
    #[inline(always)]
    pub fn holding_off(&self, geometry: &G, position: &Position<G::Word>, moves: i32) -> G::Word {
        let mut holding: G::Word = Word::NONE;
        for lane in 0..geometry.lane_count() {
            let holds = HoldOff::new(geometry, &self.child(geometry, position, lane), moves)
                .holds(geometry);
            holding = holding | self.cell(geometry, lane).only_if(holds);
        }
        holding
    }

    /// Puts the moves in order. Many nodes are settled before they need one.
    #[inline(always)]
    pub fn rank(&mut self, geometry: &G, position: &Position<G::Word>) {
        let features = Features::new(geometry, position);
        for lane in 0..geometry.lane_count() {
            let cell = self.cell(geometry, lane);
            let rank = features.promise(geometry, cell, &self.child(geometry, position, lane))
                << LANE_BITS;
            self.ranks[lane] = if cell.any() { rank | lane as i32 } else { NO_MOVE };
        }
    }

    /// The cell that `lane` plays, if it has a move.
    #[inline(always)]
    pub fn cell(&self, geometry: &G, lane: usize) -> G::Word {
        self.moves & geometry.shape().column[lane]
    }

    /// The position after the move in `lane`.
    #[inline(always)]
    pub fn child(
        &self,
        geometry: &G,
        position: &Position<G::Word>,
        lane: usize,
    ) -> Position<G::Word> {
        position.after(self.cell(geometry, lane), self.threats[lane])
    }

    /// Puts the moves in a better order than [`rank`](Self::rank) does, and takes longer.
    #[inline(always)]
    pub fn rank_by_network(
        &mut self,
        cpu: impl Arithmetic,
        geometry: &G,
        position: &Position<G::Word>,
        target: i32,
    ) {
        rate_moves(
            cpu,
            geometry,
            position,
            target,
            self.moves,
            self.threats.as_ref(),
            #[inline(always)]
            |lane, promise| {
                // Of two equally good moves the same one should always be tried first, so that
                // different orders of moves lead to positions that the table already has. The
                // more central one is chosen. The centre is taken to be a quarter of a column
                // to the left, so that a column and its mirror image differ too.
                let off_centre = (4 * lane as i32 + 3 - 2 * geometry.shape().columns as i32).abs();
                self.ranks[lane] = (promise - CENTRE_PULL * off_centre) << LANE_BITS | lane as i32;
            },
        );
    }

    /// Lets the classic board's own network correct the order.
    #[inline(always)]
    pub fn consult_classic_network(
        &mut self,
        geometry: &G,
        position: &Position<G::Word>,
        target: i32,
    ) {
        let hidden = Hidden::new(&position.narrowed(), target);
        for cell in self.moves.each() {
            let lane = geometry.column_index(cell);
            let new_threats = self.threats[lane] & !position.my_threats;
            let correction = hidden.correction(cell.bits() as u64, new_threats.bits() as u64);
            self.ranks[lane] += correction << LANE_BITS;
        }
    }

    /// The moves in their present order. None may have been tried.
    pub fn rated_moves(&self, geometry: &G) -> Vec<RatedMove> {
        let columns = self.moves.each().map(|cell| geometry.column_index(cell));
        let rated = |column| RatedMove { column, promise: self.ranks[column] >> LANE_BITS };
        let mut moves = Vec::from_iter(columns.map(rated));
        moves.sort_by_key(|it| Reverse(self.ranks[it.column]));
        moves
    }

    /// Has the moves tried in the order of `moves`.
    pub fn set_order(&mut self, moves: &[RatedMove]) {
        for (promise, &RatedMove { column, .. }) in moves.iter().rev().enumerate() {
            self.ranks[column] = (promise << LANE_BITS | column) as i32;
        }
    }

    /// How many safe moves there are.
    pub fn count(&self) -> i32 {
        self.moves.count()
    }

    /// The most promising lane that is left. Most nodes need only the first, so
    /// nothing is sorted.
    #[inline(always)]
    pub fn take_best(&mut self, geometry: &G) -> Option<usize> {
        let best = self.ranks.as_ref()[..geometry.lane_count()]
            .iter()
            .fold(NO_MOVE, |best, &rank| best.max(rank));
        if best == NO_MOVE {
            return None;
        }
        let lane = (best & ((1 << LANE_BITS) - 1)) as usize;
        self.ranks[lane] = NO_MOVE;
        Some(lane)
    }
}
