//! Fits the feature weights, and then the network on top of them.

use std::path::{Path, PathBuf};
use std::{fs, io};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::loss::moves_of;
use super::models::{Linear, Model, Network};
use super::sample::Sample;
use crate::order::FEATURES;
use crate::order::network::{HIDDEN, ROWS, UNIT};

const BATCH: usize = 256;
/// One sample in this many is kept for the report.
const HELD_OUT: usize = 40;

/// Trains on the sample files for `steps` batches, and writes the weights into `folder`.
pub fn fit(sample_files: &[PathBuf], steps: usize, folder: &Path) -> io::Result<()> {
    let mut samples = Vec::new();
    for path in sample_files {
        samples.extend(Sample::read_all(path)?);
    }
    // From the end, so that the held-out samples come from other searches.
    let (training, held_out) = samples.split_at(samples.len() - samples.len() / HELD_OUT);

    let mut feature_weights = [0.0; FEATURES];
    descend(&Linear, &mut feature_weights, training, 4000, 0.0);
    report("features", &Linear, &feature_weights, held_out);
    let text = format!("{:?}\n", feature_weights.map(fixed_point));
    fs::write(folder.join("feature_weights.txt"), text)?;

    let network = Network { feature_weights: &feature_weights };
    let fit_side = |side: u32| {
        let mut weights = random_weights(side.into());
        descend(&network, &mut weights, &of_side(training, side), steps, 0.02);
        report(&format!("network {}", side + 1), &network, &weights, &of_side(held_out, side));
        weights
    };
    let (first_side, second_side) = rayon::join(|| fit_side(0), || fit_side(1));
    let weights = first_side.into_iter().chain(second_side);
    let bytes: Vec<u8> = weights.map(fixed_point).flat_map(i16::to_le_bytes).collect();
    fs::write(folder.join("network.bin"), bytes)
}

fn fixed_point(weight: f32) -> i16 {
    (weight * UNIT as f32).round() as i16
}

/// The samples in which this side, 0 or 1, is to move.
fn of_side(samples: &[Sample], side: u32) -> Vec<Sample> {
    samples.iter().copied().filter(|sample| sample.occupied.count_ones() % 2 == side).collect()
}

fn random_weights(seed: u64) -> Vec<f32> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    (0..ROWS * HIDDEN).map(|_| (rng.next_u32() as f32 / u32::MAX as f32 - 0.5) * 0.2).collect()
}

/// AdamW on random batches, mirrored half of the time, at a rate that falls to zero.
fn descend(model: &impl Model, weights: &mut [f32], samples: &[Sample], steps: usize, decay: f32) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut gradient = vec![0.0; weights.len()];
    let mut means = vec![0.0f32; weights.len()];
    let mut squares = vec![0.0f32; weights.len()];
    for step in 0..steps {
        gradient.fill(0.0);
        for _ in 0..BATCH {
            let sample = samples[rng.next_u64() as usize % samples.len()];
            let sample = if rng.next_u32() % 2 == 0 { sample } else { sample.mirrored() };
            model.run(weights, &sample, &moves_of(&sample), Some(&mut gradient));
        }
        let warm_up = (step as f32 / 200.0).min(1.0);
        let rate = 0.004 * (1.0 - step as f32 / steps as f32) * warm_up;
        for (index, weight) in weights.iter_mut().enumerate() {
            let slope = gradient[index];
            // The tiny terms keep unused inputs out of slow subnormal numbers.
            means[index] += 0.1 * (slope + 1e-12 - means[index]);
            squares[index] += 0.005 * (slope * slope + 1e-6 - squares[index]);
            *weight -= rate * (means[index] / (squares[index].sqrt() + 1e-3) + decay * *weight);
        }
    }
}

/// Prints what the model's first choice costs, as a multiple of the best, by subtree size.
fn report(name: &str, model: &impl Model, weights: &[f32], samples: &[Sample]) {
    let mut log_regrets_by_size: [Vec<f32>; 4] = Default::default();
    for sample in samples {
        let moves = moves_of(sample);
        let promises = model.run(weights, sample, &moves, None);
        let first_choice = (0..moves.len()).max_by(|&a, &b| promises[a].total_cmp(&promises[b]));
        let regret = first_choice.map_or(1.0, |index| moves[index].regret);
        let size_class = sample.least_cost().unwrap_or(1).max(1).ilog10().clamp(1, 4) - 1;
        log_regrets_by_size[size_class as usize].push(regret.ln());
    }
    let costs = log_regrets_by_size.map(|logs| {
        let geometric_mean = (logs.iter().sum::<f32>() / logs.len() as f32).exp();
        format!("{geometric_mean:.3} ({})", logs.len())
    });
    println!("{name}: under 100, 1,000, 10,000 nodes and above: {}", costs.join(", "));
}
