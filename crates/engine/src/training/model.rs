//! What the parts of the order have in common while they are trained.

use super::loss::Example;

/// Something with weights that gives each move a promise.
pub(super) trait Model {
    /// The promises for each of `examples`. With `gradient`, also adds their slopes to it.
    fn run(
        &self,
        weights: &[f32],
        examples: &[Example],
        gradient: Option<&mut [f32]>,
    ) -> Vec<Vec<f32>>;
}

/// A unit that was clipped to zero passes no slope back.
#[inline(always)]
pub(super) fn unclipped<const UNITS: usize>(
    units: &[f32; UNITS],
    slopes: [f32; UNITS],
) -> [f32; UNITS] {
    std::array::from_fn(|unit| if units[unit] > 0.0 { slopes[unit] } else { 0.0 })
}

#[inline(always)]
pub(super) fn dot(left: &[f32], right: &[f32]) -> f32 {
    // In separate sums, which can be vectorised as one running sum can't.
    let mut sums = [0.0; 8];
    for (left, right) in left.chunks(8).zip(right.chunks(8)) {
        for (sum, (left, right)) in sums.iter_mut().zip(left.iter().zip(right)) {
            *sum += left * right;
        }
    }
    sums.iter().sum()
}

#[inline(always)]
pub(super) fn add_scaled(sums: &mut [f32], values: &[f32], scale: f32) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += scale * value;
    }
}
