//! The network for every board, in floating point and with its gradient.

use super::loss::Example;
use super::model::{Model, add_scaled, dot, unclipped};
use super::sample::COLUMNS;
use crate::cpu::arithmetic::UNITS;
use crate::order::inputs::{Inputs, LINE_INPUTS};
use crate::order::network::{self, ALL_COLUMNS, GOALS, OUTPUT, OWN_COLUMN, THREATS};

type Row = [f32; UNITS];
const ZERO: Row = [0.0; UNITS];

pub(super) struct Network;

impl Model for Network {
    fn run(
        &self,
        weights: &[f32],
        examples: &[Example],
        mut gradient: Option<&mut [f32]>,
    ) -> Vec<Vec<f32>> {
        let (rows, _) = weights.as_chunks::<UNITS>();
        let mut lines = vec![ZERO; LINE_INPUTS];
        network::each_line_input(|input, pairs| {
            for pair in pairs {
                add_scaled(&mut lines[input], &rows[pair], 1.0);
            }
        });
        let mut line_slopes = vec![ZERO; LINE_INPUTS];
        let mut all_promises = Vec::new();
        for example in examples {
            let pass = Pass::forward(rows, &lines, example);
            if let Some(gradient) = &mut gradient {
                pass.backward(rows, example, gradient.as_chunks_mut().0, &mut line_slopes);
            }
            all_promises.push(pass.promises);
        }
        if let Some(gradient) = gradient {
            let (gradient, _) = gradient.as_chunks_mut::<UNITS>();
            network::each_line_input(|input, pairs| {
                for pair in pairs {
                    add_scaled(&mut gradient[pair], &line_slopes[input], 1.0);
                }
            });
        }
        all_promises
    }
}

/// The network's units for one example.
struct Pass {
    columns: [Row; COLUMNS],
    all_columns: Row,
    /// The second layer, for each move.
    moves: Vec<Row>,
    promises: Vec<f32>,
}

impl Pass {
    fn forward(rows: &[Row], lines: &[Row], example: &Example) -> Self {
        let inputs = Inputs::new(example.board, &example.position);
        let mut columns = [ZERO; COLUMNS];
        inputs.of_lines(|first_column, cells| {
            for (place, input) in cells.into_iter().enumerate() {
                add_scaled(&mut columns[first_column + place], &lines[input], 1.0);
            }
        });
        let mut all_columns = ZERO;
        for (index, column) in columns[..example.board.0.columns as usize].iter_mut().enumerate() {
            add_scaled(column, &rows[network::COLUMNS + inputs.of_column(index)], 1.0);
            *column = column.map(|unit| unit.max(0.0));
            add_scaled(&mut all_columns, column, 1.0);
        }
        let mut shared = product(&all_columns, &rows[ALL_COLUMNS + inputs.mover * UNITS..]);
        for input in inputs.of_goal(example.target) {
            add_scaled(&mut shared, &rows[GOALS + input], 1.0);
        }
        let mut moves = Vec::with_capacity(COLUMNS);
        for candidate in &example.moves {
            let mut units =
                product(&columns[candidate.column], &rows[OWN_COLUMN + inputs.mover * UNITS..]);
            add_scaled(&mut units, &shared, 1.0);
            inputs.of_move(&candidate.child, |input| {
                add_scaled(&mut units, &rows[THREATS + input], 1.0)
            });
            moves.push(units.map(|unit| unit.max(0.0)));
        }
        let promises = moves.iter().map(|units| dot(units, &rows[OUTPUT])).collect();
        Self { columns, all_columns, moves, promises }
    }

    fn backward(
        &self,
        rows: &[Row],
        example: &Example,
        gradient: &mut [Row],
        line_slopes: &mut [Row],
    ) {
        let inputs = Inputs::new(example.board, &example.position);
        let own_column = OWN_COLUMN + inputs.mover * UNITS;
        let all_columns = ALL_COLUMNS + inputs.mover * UNITS;
        let mut column_slopes = [ZERO; COLUMNS];
        let mut shared_slopes = ZERO;
        for (index, slope) in example.slopes(&self.promises).into_iter().enumerate() {
            let candidate = &example.moves[index];
            add_scaled(&mut gradient[OUTPUT], &self.moves[index], slope);
            let slopes = unclipped(&self.moves[index], rows[OUTPUT].map(|weight| weight * slope));
            inputs.of_move(&candidate.child, |input| {
                add_scaled(&mut gradient[THREATS + input], &slopes, 1.0)
            });
            add_scaled(&mut shared_slopes, &slopes, 1.0);
            let column = &self.columns[candidate.column];
            column_slopes[candidate.column] =
                product_slopes(column, &rows[own_column..], &slopes, &mut gradient[own_column..]);
        }
        for input in inputs.of_goal(example.target) {
            add_scaled(&mut gradient[GOALS + input], &shared_slopes, 1.0);
        }
        let sum_slopes = product_slopes(
            &self.all_columns,
            &rows[all_columns..],
            &shared_slopes,
            &mut gradient[all_columns..],
        );
        for (index, slopes) in
            column_slopes[..example.board.0.columns as usize].iter_mut().enumerate()
        {
            add_scaled(slopes, &sum_slopes, 1.0);
            *slopes = unclipped(&self.columns[index], *slopes);
            add_scaled(&mut gradient[network::COLUMNS + inputs.of_column(index)], slopes, 1.0);
        }
        inputs.of_lines(|first_column, cells| {
            for (place, input) in cells.into_iter().enumerate() {
                add_scaled(&mut line_slopes[input], &column_slopes[first_column + place], 1.0);
            }
        });
    }
}

/// The units that were not clipped to zero. Most were.
#[inline(always)]
fn active(units: &Row) -> impl Iterator<Item = usize> {
    let mut bits = (0..UNITS).fold(0u64, |bits, unit| bits | u64::from(units[unit] > 0.0) << unit);
    std::iter::from_fn(move || {
        let unit = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        unit
    })
}

/// The sum of `rows`, each times its unit of `factors`.
fn product(factors: &Row, rows: &[Row]) -> Row {
    let mut sums = ZERO;
    for unit in active(factors) {
        add_scaled(&mut sums, &rows[unit], factors[unit]);
    }
    sums
}

/// From the `slopes` of a [`product`], adds its rows' to `gradient` and gives its factors'.
fn product_slopes(factors: &Row, rows: &[Row], slopes: &Row, gradient: &mut [Row]) -> Row {
    let mut factor_slopes = ZERO;
    for unit in active(factors) {
        add_scaled(&mut gradient[unit], slopes, factors[unit]);
        factor_slopes[unit] = dot(&rows[unit], slopes);
    }
    factor_slopes
}
