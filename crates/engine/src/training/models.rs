//! The feature weights and the network, in floating point and with their gradients.

use super::loss::{Move, slopes};
use super::sample::Sample;
use crate::order::network::{self, HIDDEN};

/// Something with weights that gives each move a promise.
pub(super) trait Model {
    /// The promises. With `gradient`, also adds this sample's slopes to it.
    fn run(
        &self,
        weights: &[f32],
        sample: &Sample,
        moves: &[Move],
        gradient: Option<&mut [f32]>,
    ) -> Vec<f32>;
}

/// A weighted sum of the features.
pub(super) struct Linear;

impl Model for Linear {
    fn run(
        &self,
        weights: &[f32],
        sample: &Sample,
        moves: &[Move],
        gradient: Option<&mut [f32]>,
    ) -> Vec<f32> {
        let promises: Vec<f32> = moves.iter().map(|it| dot(&it.features, weights)).collect();
        if let Some(gradient) = gradient {
            for (candidate, slope) in moves.iter().zip(slopes(sample, moves, &promises)) {
                add_scaled(gradient, &candidate.features, slope);
            }
        }
        promises
    }
}

/// The network, on top of feature weights that stay as they are.
pub(super) struct Network<'a> {
    pub feature_weights: &'a [f32],
}

impl Model for Network<'_> {
    fn run(
        &self,
        weights: &[f32],
        sample: &Sample,
        moves: &[Move],
        gradient: Option<&mut [f32]>,
    ) -> Vec<f32> {
        let (rows, _) = weights.as_chunks::<HIDDEN>();
        let position = sample.position();
        let output = network::output_row(sample.target);
        let mut position_sums = [0.0; HIDDEN];
        network::position_inputs(&position, sample.target, |input| {
            add_scaled(&mut position_sums, &rows[input], 1.0);
        });

        let mut hidden_layers = Vec::new();
        let mut promises = Vec::new();
        for candidate in moves {
            let mut sums = position_sums;
            network::move_inputs(candidate.cell, candidate.new_threats, |input| {
                add_scaled(&mut sums, &rows[input], 1.0);
            });
            let hidden = sums.map(|sum| sum.max(0.0));
            promises
                .push(dot(&candidate.features, self.feature_weights) + dot(&hidden, &rows[output]));
            hidden_layers.push(hidden);
        }

        let Some(gradient) = gradient else { return promises };
        let (gradient, _) = gradient.as_chunks_mut::<HIDDEN>();
        let mut position_slopes = [0.0; HIDDEN];
        for (index, slope) in slopes(sample, moves, &promises).into_iter().enumerate() {
            let hidden = &hidden_layers[index];
            add_scaled(&mut gradient[output], hidden, slope);
            // A unit that was clipped to zero passes no slope back.
            let unit_slope =
                |unit: usize| if hidden[unit] > 0.0 { rows[output][unit] } else { 0.0 };
            let unit_slopes: [f32; HIDDEN] = std::array::from_fn(unit_slope);
            network::move_inputs(moves[index].cell, moves[index].new_threats, |input| {
                add_scaled(&mut gradient[input], &unit_slopes, slope);
            });
            add_scaled(&mut position_slopes, &unit_slopes, slope);
        }
        network::position_inputs(&position, sample.target, |input| {
            add_scaled(&mut gradient[input], &position_slopes, 1.0);
        });
        promises
    }
}

fn dot(left: &[f32], right: &[f32]) -> f32 {
    // In separate sums, which can be vectorised as one running sum can't.
    let mut sums = [0.0; 16];
    for (left, right) in left.chunks(16).zip(right.chunks(16)) {
        for (sum, (left, right)) in sums.iter_mut().zip(left.iter().zip(right)) {
            *sum += left * right;
        }
    }
    sums.iter().sum()
}

fn add_scaled(sums: &mut [f32], values: &[f32], scale: f32) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += scale * value;
    }
}
