//! What the network is told of a position, as the numbers of rows of its weights.
//!
//! Nothing here says where a cell is, or how large the board is: only which lines are still open,
//! how long their cells have to wait, and whom they fall to. So one network serves every size.

use crate::board::{Geometry, MAX_BOARD_BITS, Position, Word};

/// How many kinds of cell there are. One is a filled cell, and one is a cell that a threat below
/// hides from a player. The other eight are for an empty cell's depth (0, 1, 2, or more empty cells
/// under it) and whether it is on one of the [follower's rows](crate::board::Shape::follower_rows).
pub(crate) const KINDS: usize = 10;
pub(crate) const FILLED: u8 = 0;
const HIDDEN: u8 = 9;
/// More cells than a column has, on a board that [suits](crate::board::Four::suits) a network.
const RUN: usize = 24;

/// The kinds of a column's empty cells from the lowest up, when their number is even and odd.
const EMPTY_RUNS: [[u8; RUN]; 2] = {
    let mut runs = [[0; RUN]; 2];
    let mut depth = 0;
    while depth < RUN {
        let first_of_depth = 1 + 2 * if depth < 3 { depth } else { 3 };
        runs[0][depth] = (first_of_depth + depth % 2) as u8;
        runs[1][depth] = (first_of_depth + 1 - depth % 2) as u8;
        depth += 1;
    }
    runs
};

/// A number for each three kinds, which is the same in any order. Its index has four bits for each.
static TRIO: [u8; 1 << 12] = {
    let mut trio = [0; 1 << 12];
    let mut count = 0;
    let mut digits = 0;
    while digits < KINDS * KINDS * KINDS {
        let [a, b, c] = [digits / KINDS / KINDS, digits / KINDS % KINDS, digits % KINDS];
        if a <= b && b <= c {
            trio[a << 8 | b << 4 | c] = count;
            trio[a << 8 | c << 4 | b] = count;
            trio[b << 8 | a << 4 | c] = count;
            trio[b << 8 | c << 4 | a] = count;
            trio[c << 8 | a << 4 | b] = count;
            trio[c << 8 | b << 4 | a] = count;
            count += 1;
        }
        digits += 1;
    }
    trio
};

/// How many inputs there are of each sort.
pub(crate) const LINE_INPUTS: usize = 1 << 13;
pub(crate) const COLUMN_INPUTS: usize = 8 * 8;
pub(crate) const GOAL_INPUTS: usize = 32 + 32 + 8;
pub(crate) const THREAT_INPUTS: usize = 2 * KINDS * 3 * 4;

/// The input for a cell of an open line: whose line it is, the cell's kind, and the other three's.
#[inline(always)]
pub(crate) fn line_input(owner: usize, kind: u8, others: [u8; 3]) -> usize {
    let [a, b, c] = others;
    let trio = TRIO[usize::from(a % 16) << 8 | usize::from(b % 16) << 4 | usize::from(c % 16)];
    (owner % 2) << 12 | usize::from(kind % 16) << 8 | usize::from(trio)
}

/// A position, ready to give its inputs. The players are numbered by their part at the end of
/// the game, not by whose turn it is: 1 would drop the last disc, and 0 is the other.
pub(crate) struct Inputs<'a, G: Geometry> {
    geometry: &'a G,
    position: &'a Position<G::Word>,
    pub mover: usize,
    /// The cells below the threats that fall to the mover, and to the opponent.
    below_my_threats: G::Word,
    below_their_threats: G::Word,
}

impl<'a, G: Geometry> Inputs<'a, G> {
    #[inline(always)]
    pub fn new(geometry: &'a G, position: &'a Position<G::Word>) -> Self {
        let shape = geometry.shape();
        let mover = (geometry.area() - position.ply) as usize % 2;
        let my_rows = shape.follower_rows ^ shape.cells.only_if(mover == 0);
        let shared = position.my_threats & position.their_threats;
        Self {
            geometry,
            position,
            mover,
            below_my_threats: geometry.below_lowest(position.my_threats & my_rows | shared),
            below_their_threats: geometry.below_lowest(position.their_threats & !my_rows | shared),
        }
    }

    /// The kind of each bit, for a player who can't expect to get past the `visible` cells.
    #[inline(always)]
    fn kinds(&self, visible: G::Word) -> [u8; 2 * MAX_BOARD_BITS] {
        let shape = self.geometry.shape();
        let mut kinds = [FILLED; 2 * MAX_BOARD_BITS];
        // Each run spills into the next column, which then writes over it.
        let mut playable = self.position.occupied.plus(shape.bottom);
        let mut first_hidden = visible.plus(shape.bottom);
        for column in 0..shape.columns {
            let foot = (column * (shape.rows + 1)) as usize % MAX_BOARD_BITS;
            let empty_cells = (foot + shape.rows as usize).wrapping_sub(playable.lowest_bit());
            kinds[foot..][..RUN].fill(FILLED);
            kinds[playable.lowest_bit()..][..RUN].copy_from_slice(&EMPTY_RUNS[empty_cells % 2]);
            kinds[first_hidden.lowest_bit()..][..RUN].fill(HIDDEN);
            playable = playable.without_lowest();
            first_hidden = first_hidden.without_lowest();
        }
        kinds
    }

    /// Gives the first column and the four cells' inputs of each sideways line that is open.
    #[inline(always)]
    pub fn of_lines(&self, mut line: impl FnMut(usize, [usize; 4])) {
        let shape = self.geometry.shape();
        let players = [
            (self.mover, self.position.theirs(), self.below_their_threats),
            (1 - self.mover, self.position.mine, self.below_my_threats),
        ];
        for (owner, blockers, visible) in players {
            let kinds = self.kinds(visible);
            for step in self.geometry.sideways() {
                let mut starts = self.geometry.line_starts(shape.cells ^ blockers, step);
                while starts.any() {
                    let start = starts.lowest_bit();
                    let kind = |place: usize| kinds[start + place * (step as usize % 32)];
                    let [a, b, c, d] = [kind(0), kind(1), kind(2), kind(3)];
                    let inputs = [
                        line_input(owner, a, [b, c, d]),
                        line_input(owner, b, [a, c, d]),
                        line_input(owner, c, [a, b, d]),
                        line_input(owner, d, [a, b, c]),
                    ];
                    line(shape.column_of[start].into(), inputs);
                    starts = starts.without_lowest();
                }
            }
        }
    }

    /// A column's room, and the discs of one colour on top of it that could still become a line.
    #[inline(always)]
    pub fn of_column(&self, column: usize) -> usize {
        let shape = self.geometry.shape();
        let filled = self.position.occupied & shape.column[column];
        let room = shape.rows as usize - filled.count() as usize;
        let top = filled & !(filled >> 1);
        let is_mine = (top & self.position.mine).any();
        let discs = filled & (self.position.mine ^ filled.only_if(!is_mine));
        let second = top >> 1 & discs;
        let run = usize::from(top.any())
            + usize::from(second.any())
            + usize::from((second >> 1 & discs).any());
        let owner = self.mover ^ usize::from(!is_mine);
        let upright = (2 * run + owner) * usize::from((run > 0) & (run + room >= 4));
        8 * room.min(6 + room % 2) + upright
    }

    /// The score to reach, the moves left to reach it in, and the columns with odd room.
    #[inline(always)]
    pub fn of_goal(&self, target: i32) -> [usize; 3] {
        let geometry = self.geometry;
        let moves_left = geometry.win_at(self.position.ply) - target.max(1 - target);
        let spares = geometry.playable(self.position.occupied) & geometry.shape().follower_rows;
        [
            16 * self.mover + (target + 7).clamp(0, 15) as usize,
            32 + 16 * usize::from(target > 0) + moves_left.clamp(0, 15) as usize,
            64 + spares.count().min(7) as usize,
        ]
    }

    /// Gives an input for each new threat of the move that leads to `child`.
    #[inline(always)]
    pub fn of_move(&self, child: &Position<G::Word>, mut input: impl FnMut(usize)) {
        let threats = child.their_threats;
        for cell in (threats & !self.position.my_threats).each() {
            let shape = self.geometry.shape();
            let column = shape.column[self.geometry.column_index(cell) % 64];
            let depth = (cell.minus(Word::ONE) & column & !child.occupied).count().min(4) as usize;
            let kind = 2 * depth + usize::from((cell & shape.follower_rows).any());
            let cover = if (cell & self.below_their_threats).any() {
                usize::from(!(cell & self.below_my_threats).any())
            } else {
                2
            };
            let is_stacked = (threats & (cell << 1 | cell >> 1)).any();
            let is_over_theirs = (self.position.their_threats & cell >> 1).any();
            let neighbours = 2 * usize::from(is_stacked) + usize::from(is_over_theirs);
            input(((self.mover * KINDS + kind) * 3 + cover) * 4 + neighbours);
        }
    }
}
