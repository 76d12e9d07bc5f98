//! A small neural network that orders the moves where subtrees are large enough to repay it.
//!
//! Its first layer describes each column, by summing the [inputs] of the open lines
//! that cross it. The second weighs a move's own column against the sum of them all.

use std::sync::LazyLock;

use super::inputs::{self, FILLED, Inputs, KINDS, line_input};
use crate::board::{Geometry, Position, Word};
use crate::cpu::Portable;
use crate::cpu::arithmetic::{Arithmetic, Row, UNITS};

// The weights are rows of one for each unit, in these groups.

/// A line input's row is the sum of three of these: one for the cell and each of the other three.
const PAIRS: usize = 0;
pub(crate) const COLUMNS: usize = PAIRS + 2 * KINDS * 4 * KINDS;
pub(crate) const GOALS: usize = COLUMNS + inputs::COLUMN_INPUTS;
pub(crate) const THREATS: usize = GOALS + inputs::GOAL_INPUTS;
/// From each unit of the first layer to the second, for the move's column and for the sum. The
/// two players have their own.
pub(crate) const OWN_COLUMN: usize = THREATS + inputs::THREAT_INPUTS;
pub(crate) const ALL_COLUMNS: usize = OWN_COLUMN + 2 * UNITS;
pub(crate) const OUTPUT: usize = ALL_COLUMNS + 2 * UNITS;
pub(crate) const ROWS: usize = OUTPUT + 1;

/// The value of 1 in the file of weights and in a layer's sums.
pub(crate) const ONE: i32 = 1 << 10;
/// Two numbers that are multiplied first lose this many bits, so that the product fits in 16.
const UNIT_SHIFT: i32 = 6;
const WEIGHT_SHIFT: i32 = 4;

/// Gives each line input of an empty cell, with the three rows whose sum it stands for.
pub(crate) fn each_line_input(mut give: impl FnMut(usize, [usize; 3])) {
    let kinds = 0..KINDS as u8;
    for owner in 0..2 {
        for kind in kinds.clone().filter(|&kind| kind != FILLED) {
            for first in kinds.clone() {
                for second in 0..=first {
                    for third in 0..=second {
                        let others = [first, second, third];
                        let filled = others.iter().filter(|&&other| other == FILLED).count();
                        let group = (owner * KINDS + usize::from(kind)) * 4 + filled;
                        let rows = others.map(|other| PAIRS + group * KINDS + usize::from(other));
                        give(line_input(owner, kind, others), rows);
                    }
                }
            }
        }
    }
}

struct Weights {
    rows: Box<[Row; ROWS]>,
    lines: Box<[Row; inputs::LINE_INPUTS]>,
}

static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    let file: &[u8; ROWS * UNITS * 2] = include_bytes!("network.bin");
    let mut rows = zeros::<ROWS>();
    for (index, &bytes) in file.as_chunks().0.iter().enumerate() {
        rows[index / UNITS].0[index % UNITS] = i16::from_le_bytes(bytes);
    }
    // Half of what a shift drops is added first, so that it rounds.
    for weight in rows[OWN_COLUMN..OUTPUT].iter_mut().flat_map(|row| &mut row.0) {
        *weight = (*weight + (1 << (WEIGHT_SHIFT - 1))) >> WEIGHT_SHIFT;
    }
    for weight in rows[COLUMNS..GOALS].iter_mut().flat_map(|row| &mut row.0) {
        *weight += 1 << (UNIT_SHIFT - 1);
    }
    let mut lines = zeros();
    each_line_input(|input, pairs| {
        for pair in pairs {
            add_to(Portable, &mut lines[input], &rows[pair]);
        }
    });
    Weights { rows, lines }
});

fn zeros<const COUNT: usize>() -> Box<[Row; COUNT]> {
    vec![Row::ZERO; COUNT].try_into().ok().expect("the length is right")
}

#[inline(always)]
fn add_to(cpu: impl Arithmetic, sums: &mut Row, row: &Row) {
    *sums = cpu.store(cpu.add(cpu.load(sums), cpu.load(row)));
}

/// `sums`, plus each of `rows` times its unit of `factors`.
#[inline(always)]
fn add_products<A: Arithmetic>(
    cpu: A,
    mut sums: A::Units,
    factors: &Row,
    rows: &[Row],
) -> A::Units {
    for (&factor, row) in factors.0.iter().zip(&rows[..UNITS]) {
        sums = cpu.add(sums, cpu.scale(cpu.load(row), factor));
    }
    sums
}

/// Gives the column and the promise of each of `moves`. `threats` has the mover's after a move in
/// each column. The board must be one of four in a row.
#[inline(always)]
pub(crate) fn rate_moves<G: Geometry>(
    cpu: impl Arithmetic,
    geometry: &G,
    position: &Position<G::Word>,
    target: i32,
    moves: G::Word,
    threats: &[G::Word],
    mut give: impl FnMut(usize, i32),
) {
    let Weights { rows, lines } = &*WEIGHTS;
    let inputs = Inputs::new(geometry, position);
    let width = geometry.shape().columns as usize;
    let mut columns = G::lanes(Row::ZERO);
    let columns = &mut columns.as_mut()[..width];
    inputs.of_lines(
        #[inline(always)]
        |first_column, cells| {
            for (column, input) in columns[first_column..first_column + 4].iter_mut().zip(cells) {
                add_to(cpu, column, &lines[input]);
            }
        },
    );
    let mut all_columns = cpu.load(&Row::ZERO);
    for (index, column) in columns.iter_mut().enumerate() {
        let sums = cpu.add(cpu.load(column), cpu.load(&rows[COLUMNS + inputs.of_column(index)]));
        let units = cpu.clip::<UNIT_SHIFT>(sums);
        *column = cpu.store(units);
        all_columns = cpu.add(all_columns, units);
    }

    let mut shared = cpu.load(&Row::ZERO);
    for input in inputs.of_goal(target) {
        shared = cpu.add(shared, cpu.load(&rows[GOALS + input]));
    }
    let movers_rows = inputs.mover * UNITS;
    shared = add_products(cpu, shared, &cpu.store(all_columns), &rows[ALL_COLUMNS + movers_rows..]);
    for cell in moves.each() {
        let column = geometry.column_index(cell);
        let mut sums =
            add_products(cpu, shared, &columns[column], &rows[OWN_COLUMN + movers_rows..]);
        inputs.of_move(
            &position.after(cell, threats[column]),
            #[inline(always)]
            |input| sums = cpu.add(sums, cpu.load(&rows[THREATS + input])),
        );
        give(column, cpu.dot(cpu.clip::<0>(sums), cpu.load(&rows[OUTPUT])) / ONE);
    }
}
