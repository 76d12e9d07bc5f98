//! The weighted sum of features, in floating point and with its gradient.

use super::loss::Example;
use super::model::{Model, add_scaled, dot};
use crate::order::{FEATURES, Features};

/// A weighted sum of the features.
pub(super) struct Linear;

impl Model for Linear {
    fn run(
        &self,
        weights: &[f32],
        examples: &[Example],
        mut gradient: Option<&mut [f32]>,
    ) -> Vec<Vec<f32>> {
        let mut all_promises = Vec::new();
        for example in examples {
            let features = Features::new(example.board, &example.position);
            let mut counts: Vec<[f32; FEATURES]> = Vec::new();
            for candidate in &example.moves {
                let cell = candidate.child.occupied ^ example.position.occupied;
                counts.push(
                    features.of(example.board, cell, &candidate.child).map(|count| count as f32),
                );
            }
            let promises: Vec<f32> = counts.iter().map(|counts| dot(counts, weights)).collect();
            if let Some(gradient) = &mut gradient {
                for (counts, slope) in counts.iter().zip(example.slopes(&promises)) {
                    add_scaled(gradient, counts, slope);
                }
            }
            all_promises.push(promises);
        }
        all_promises
    }
}
