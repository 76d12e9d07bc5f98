//! The network for 7×6, in floating point and with its gradient.

use super::features::Linear;
use super::loss::{Example, Move};
use super::model::{Model, add_scaled, dot, unclipped};
use crate::order::classic::{self, HIDDEN};

/// One side's network, on top of feature weights that stay as they are.
pub(super) struct ClassicNetwork<'a> {
    pub feature_weights: &'a [f32],
}

impl Model for ClassicNetwork<'_> {
    fn run(
        &self,
        weights: &[f32],
        examples: &[Example],
        mut gradient: Option<&mut [f32]>,
    ) -> Vec<Vec<f32>> {
        let (rows, _) = weights.as_chunks::<HIDDEN>();
        let mut all_promises = Linear.run(self.feature_weights, examples, None);
        for (example, promises) in examples.iter().zip(&mut all_promises) {
            let output = classic::output_row(example.target);
            let mut position_sums = [0.0; HIDDEN];
            classic::position_inputs(&example.position, example.target, |input| {
                add_scaled(&mut position_sums, &rows[input], 1.0);
            });
            let mut layers = Vec::new();
            for (candidate, promise) in example.moves.iter().zip(promises.iter_mut()) {
                let mut sums = position_sums;
                move_inputs(example, candidate, |input| add_scaled(&mut sums, &rows[input], 1.0));
                let hidden = sums.map(|sum| sum.max(0.0));
                *promise += dot(&hidden, &rows[output]);
                layers.push(hidden);
            }

            let Some(gradient) = &mut gradient else { continue };
            let (gradient, _) = gradient.as_chunks_mut::<HIDDEN>();
            let mut position_slopes = [0.0; HIDDEN];
            for (index, slope) in example.slopes(promises).into_iter().enumerate() {
                add_scaled(&mut gradient[output], &layers[index], slope);
                let unit_slopes = unclipped(&layers[index], rows[output]);
                move_inputs(example, &example.moves[index], |input| {
                    add_scaled(&mut gradient[input], &unit_slopes, slope);
                });
                add_scaled(&mut position_slopes, &unit_slopes, slope);
            }
            classic::position_inputs(&example.position, example.target, |input| {
                add_scaled(&mut gradient[input], &position_slopes, 1.0);
            });
        }
        all_promises
    }
}

fn move_inputs(example: &Example, candidate: &Move, input: impl FnMut(usize)) {
    let cell = candidate.child.occupied ^ example.position.occupied;
    classic::move_inputs(cell, candidate.child.their_threats & !example.position.my_threats, input);
}
