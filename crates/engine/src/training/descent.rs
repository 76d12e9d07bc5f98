//! Takes weights from random numbers to a file.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

/// AdamW, at a rate that falls to zero by the last step.
pub(super) struct Descent {
    means: Vec<f32>,
    squares: Vec<f32>,
    step: usize,
    steps: usize,
    rate: f32,
    decay: f32,
}

impl Descent {
    pub fn new(weights: usize, steps: usize, rate: f32, decay: f32) -> Self {
        Self { means: vec![0.0; weights], squares: vec![0.0; weights], step: 0, steps, rate, decay }
    }

    /// Moves `weights` against the `gradient` of one batch.
    pub fn step(&mut self, weights: &mut [f32], gradient: &[f32]) {
        let warm_up = (self.step as f32 / 100.0).min(1.0);
        let rate = self.rate * (1.0 - self.step as f32 / self.steps as f32) * warm_up;
        let moments = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, slope), (mean, square)) in weights.iter_mut().zip(gradient).zip(moments) {
            // The tiny terms keep unused inputs out of slow subnormal numbers.
            *mean += 0.1 * (slope + 1e-12 - *mean);
            *square += 0.01 * (slope * slope + 1e-6 - *square);
            *weight -= rate * (*mean / (square.sqrt() + 0.1) + self.decay * *weight);
        }
        self.step += 1;
    }
}

pub(super) fn fixed_point(weight: f32, one: i32) -> i16 {
    (weight * one as f32).round() as i16
}

pub(super) fn bytes(weights: &[f32], one: i32) -> Vec<u8> {
    weights.iter().flat_map(|&weight| fixed_point(weight, one).to_le_bytes()).collect()
}

pub(super) fn random_weights(count: usize, spread: f32) -> Vec<f32> {
    let mut rng = ChaCha8Rng::seed_from_u64(count as u64);
    (0..count).map(|_| (rng.next_u32() as f32 / u32::MAX as f32 - 0.5) * spread).collect()
}
