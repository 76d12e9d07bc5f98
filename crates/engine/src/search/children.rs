//! Every move of a position at once.
//!
//! One loop with no branches handles a column in each lane, and the compiler turns
//! it into vector instructions. A lane with no move computes nonsense, which is masked.

use super::follow_up::FollowUp;
use super::hold_off::holds_off;
use crate::board::{Geometry, Position, Word};
use crate::order::Features;
use crate::order::network::Hidden;

/// The rank of a lane that has no move, or whose move has been tried.
const NO_MOVE: i32 = i32::MIN;
/// The low bits of a rank hold its lane, so that the best rank also says where it is.
const LANE_BITS: u32 = 6;

/// The moves of a position, and what can be told of each without a search.
pub(crate) struct Children<G: Geometry> {
    moves: G::Word,
    /// The mover's threats after each move.
    threats: G::Lanes<G::Word>,
    ranks: G::Lanes<i32>,
    /// The moves that leave the opponent no safe reply.
    pub winning: G::Word,
    /// The moves after which the follow-up proof holds for the mover.
    pub followed: G::Word,
}

impl<G: Geometry> Children<G> {
    #[inline(always)]
    pub fn new(geometry: &G, position: &Position<G::Word>, moves: G::Word) -> Self {
        let mut threats = G::lanes(Word::NONE);
        let mut winning = Word::NONE;
        let mut followed = Word::NONE;
        for lane in 0..geometry.lane_count() {
            let cell = moves & geometry.shape().column[lane];
            let child = position.after(cell, position.threats_after(geometry, cell));
            threats[lane] = child.their_threats;
            winning = winning | cell.only_if(!child.safe_moves(geometry).any());
            followed = followed | cell.only_if(FollowUp::new(geometry, &child).holds(geometry));
        }
        Self { moves, threats, ranks: G::lanes(NO_MOVE), winning, followed }
    }

    /// Whether some move keeps the opponent from winning with its next `moves` discs.
    #[inline(always)]
    pub fn can_hold_off(&self, geometry: &G, position: &Position<G::Word>, moves: i32) -> bool {
        let mut holding: G::Word = Word::NONE;
        for lane in 0..geometry.lane_count() {
            let holds = holds_off(geometry, &self.child(geometry, position, lane), moves);
            holding = holding | self.cell(geometry, lane).only_if(holds);
        }
        holding.any()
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
    fn cell(&self, geometry: &G, lane: usize) -> G::Word {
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

    /// Lets the network correct the order. The board must be the classic one.
    #[inline(always)]
    pub fn consult_network(&mut self, geometry: &G, position: &Position<G::Word>, target: i32) {
        let hidden = Hidden::new(&position.narrowed(), target);
        let mut moves = self.moves.bits() as u64;
        while moves.any() {
            let lane = (moves.trailing_zeros() / (geometry.shape().rows + 1)) as usize
                % geometry.lane_count();
            let new_threats = (self.threats[lane] & !position.my_threats).bits() as u64;
            self.ranks[lane] += hidden.correction(moves.lowest(), new_threats) << LANE_BITS;
            moves = moves.without_lowest();
        }
    }

    /// Leaves a lane out of the order, if `condition` holds.
    #[inline(always)]
    pub fn skip_if(&mut self, condition: bool, lane: usize) {
        self.ranks[lane] = std::hint::select_unpredictable(condition, NO_MOVE, self.ranks[lane]);
    }

    /// Whether a lane is still to be tried.
    #[inline(always)]
    pub fn is_open(&self, lane: usize) -> bool {
        self.ranks[lane] != NO_MOVE
    }

    /// How many moves have been taken or skipped.
    pub fn taken(&self, geometry: &G) -> i32 {
        self.moves.count()
            - (0..geometry.lane_count()).filter(|&lane| self.is_open(lane)).count() as i32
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
