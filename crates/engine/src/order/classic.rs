//! A small neural network that corrects the features' order on 7×6. It knows each cell of that
//! board, and there needs a third fewer nodes than the [network](super::network) for all boards.
//!
//! It has one hidden layer. A position's inputs are summed once; each move adds the
//! inputs that it changes, and the clipped sum is weighed to give its promise.

use crate::board::{Classic, Geometry, Position, Word};

pub(crate) const HIDDEN: usize = 128;

/// The inputs come in planes of one for each bit of the board.
pub(crate) const PLANE: usize = 49;
const MINE: usize = 0;
const THEIRS: usize = PLANE;
const MY_THREATS: usize = 2 * PLANE;
const THEIR_THREATS: usize = 3 * PLANE;
const PLAYABLE: usize = 4 * PLANE;
const MOVE: usize = 5 * PLANE;
const NEW_THREATS: usize = 6 * PLANE;
/// After the planes: the score to reach, and how many moves are left to reach it in.
pub(crate) const TARGETS: usize = 7 * PLANE;
const MOVES_LEFT: usize = TARGETS + 16;
/// The weights of the output: one row to play for a win, and one to hold out.
pub(crate) const OUTPUTS: usize = MOVES_LEFT + 2 * 16;
pub(crate) const ROWS: usize = OUTPUTS + 2;

/// The fixed-point value of 1 in the hidden layer and in the output weights.
pub(crate) const UNIT: i32 = 256;

type Row = [i16; HIDDEN];

#[repr(align(64))]
struct Weights([[Row; ROWS]; 2]);

/// A network for each side, as little-endian 16-bit numbers.
static WEIGHTS: Weights = {
    let bytes: &[u8; 2 * ROWS * HIDDEN * 2] = include_bytes!("classic.bin");
    let mut weights = [[[0; HIDDEN]; ROWS]; 2];
    let mut at = 0;
    while at < bytes.len() / 2 {
        let weight = i16::from_le_bytes([bytes[2 * at], bytes[2 * at + 1]]);
        weights[at / HIDDEN / ROWS][at / HIDDEN % ROWS][at % HIDDEN] = weight;
        at += 1;
    }
    Weights(weights)
};

#[inline(always)]
fn each_cell(plane: usize, mut cells: u64, input: &mut impl FnMut(usize)) {
    while cells.any() {
        input(plane + cells.trailing_zeros() as usize);
        cells = cells.without_lowest();
    }
}

/// Names the inputs that are on for a position in which `target` is to be reached.
#[inline(always)]
pub(crate) fn position_inputs(position: &Position<u64>, target: i32, mut input: impl FnMut(usize)) {
    each_cell(MINE, position.mine, &mut input);
    each_cell(THEIRS, position.theirs(), &mut input);
    each_cell(MY_THREATS, position.my_threats, &mut input);
    each_cell(THEIR_THREATS, position.their_threats, &mut input);
    each_cell(PLAYABLE, Classic.playable(position.occupied), &mut input);
    input(TARGETS + (target + 7).clamp(0, 15) as usize);
    let moves_left = Classic.win_at(position.ply) - target.max(1 - target);
    input(MOVES_LEFT + 16 * usize::from(target > 0) + moves_left.clamp(0, 15) as usize);
}

/// Names the inputs that a move adds.
#[inline(always)]
pub(crate) fn move_inputs(cell: u64, new_threats: u64, mut input: impl FnMut(usize)) {
    input(MOVE + cell.trailing_zeros() as usize);
    each_cell(NEW_THREATS, new_threats, &mut input);
}

/// The row of output weights for `target`.
#[inline(always)]
pub(crate) fn output_row(target: i32) -> usize {
    OUTPUTS + usize::from(target > 0)
}

/// The hidden layer of one position, before any move.
pub(crate) struct Hidden {
    sums: Row,
    rows: &'static [Row; ROWS],
    output: &'static Row,
}

#[inline(always)]
fn add(sums: &mut Row, row: &Row) {
    for unit in 0..HIDDEN {
        sums[unit] = sums[unit].wrapping_add(row[unit]);
    }
}

impl Hidden {
    #[inline(always)]
    pub fn new(position: &Position<u64>, target: i32) -> Self {
        let rows = &WEIGHTS.0[position.ply as usize % 2];
        let mut sums = [0; HIDDEN];
        position_inputs(
            position,
            target,
            #[inline(always)]
            |input| add(&mut sums, &rows[input]),
        );
        Self { sums, rows, output: &rows[output_row(target)] }
    }

    /// What to add to a move's promise.
    #[inline(always)]
    pub fn correction(&self, cell: u64, new_threats: u64) -> i32 {
        let mut sums = self.sums;
        move_inputs(
            cell,
            new_threats,
            #[inline(always)]
            |input| add(&mut sums, &self.rows[input]),
        );
        let mut total = 0i32;
        for (sum, weight) in sums.iter().zip(self.output) {
            total = total.wrapping_add(i32::from((*sum).max(0)) * i32::from(*weight));
        }
        total / UNIT
    }
}
