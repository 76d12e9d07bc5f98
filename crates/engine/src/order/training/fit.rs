//! Fits the feature weights, and then the network on top of them.
//!
//! Both give each move a promise, and both are trained so that the softmax of the
//! promises matches a share that falls with the square of the move's cost. A second
//! term lowers the expected regret, because one bad choice can outweigh many good ones.

use std::path::{Path, PathBuf};
use std::{fs, io, thread};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::sample::{COLUMNS, Sample, Trial};
use crate::board::{Classic, Geometry, Word};
use crate::order::features::{FEATURES, Features};
use crate::order::network::{self, HIDDEN, ROWS, UNIT};

const BATCH: usize = 256;
/// One sample in this many is kept for the report.
const HELD_OUT: usize = 40;
/// How much it counts to avoid a very costly move, beside finding the cheapest.
const CAUTION: f32 = 4.0;

/// A safe move of a sample.
struct Move {
    cell: u64,
    new_threats: u64,
    features: [f32; FEATURES],
    /// What the node costs if this move is tried first, as a multiple of the least.
    regret: f32,
    works: bool,
}

fn moves_of(sample: &Sample) -> Vec<Move> {
    let position = sample.position();
    let (features, safe) = (Features::new(&Classic, &position), position.safe_moves(&Classic));
    // A node costs something itself, which keeps tiny subtrees from looking far apart.
    let padded = |cost: u64| cost as f32 + 3.0;
    let least = padded(sample.least_cost().unwrap_or(1));
    let cells =
        (0..COLUMNS).map(|column| (sample.trials[column], safe & Classic.shape().column[column]));
    let describe = |(trial, cell): (Trial, u64)| {
        let child = position.after(cell, position.threats_after(&Classic, cell));
        Move {
            cell,
            new_threats: child.their_threats & !position.my_threats,
            features: features.of(&Classic, cell, &child).map(|count| count as f32),
            regret: match trial {
                Trial::Worked(nodes) => padded(nodes) / least,
                Trial::Failed(nodes) => 1.0 + padded(nodes) / least,
                Trial::GivenUp(nodes) => 1.0 + 2.0 * padded(nodes) / least,
            },
            works: matches!(trial, Trial::Worked(_)),
        }
    };
    cells.filter(|(_, cell)| cell.any()).map(describe).collect()
}

/// The slope of the loss for each promise. Large subtrees are rare among the
/// samples and matter as much as small ones, so they weigh more.
fn slopes(sample: &Sample, moves: &[Move], promises: &[f32]) -> Vec<f32> {
    let top = promises.iter().copied().fold(f32::MIN, f32::max);
    let given: Vec<f32> = promises.iter().map(|promise| (promise - top).exp()).collect();
    let wanted: Vec<f32> =
        moves.iter().map(|m| if m.works { m.regret.powi(-2) } else { 0.0 }).collect();
    let (all_given, all_wanted) = (given.iter().sum::<f32>(), wanted.iter().sum::<f32>());
    let weight = ((sample.least_cost().unwrap_or(1) as f32 + 3.0) / 100.0).powf(0.4).min(8.0);
    let harms: Vec<f32> = moves.iter().map(|m| m.regret.sqrt()).collect();
    let expected_harm = dot(&given, &harms) / all_given;
    let slope = |index: usize| {
        let chance = given[index] / all_given;
        weight
            * (chance - wanted[index] / all_wanted
                + CAUTION * chance * (harms[index] - expected_harm))
    };
    (0..moves.len()).map(slope).collect()
}

/// Something with weights that gives each move a promise.
trait Model {
    /// The promises. With `gradient`, also adds this sample's slopes to it.
    fn run(
        &self,
        weights: &[f32],
        sample: &Sample,
        moves: &[Move],
        gradient: Option<&mut [f32]>,
    ) -> Vec<f32>;
}

fn dot(left: &[f32], right: &[f32]) -> f32 {
    // In separate sums, which can be vectorised as one running sum can't.
    let mut sums = [0.0; 16];
    for (left, right) in left.chunks(16).zip(right.chunks(16)) {
        sums.iter_mut().zip(left.iter().zip(right)).for_each(|(sum, (l, r))| *sum += l * r);
    }
    sums.iter().sum()
}

fn add_scaled(sums: &mut [f32], values: &[f32], scale: f32) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += scale * value);
}

struct Linear;

impl Model for Linear {
    fn run(
        &self,
        weights: &[f32],
        sample: &Sample,
        moves: &[Move],
        gradient: Option<&mut [f32]>,
    ) -> Vec<f32> {
        let promises: Vec<f32> = moves.iter().map(|m| dot(&m.features, weights)).collect();
        if let Some(gradient) = gradient {
            for (m, slope) in moves.iter().zip(slopes(sample, moves, &promises)) {
                add_scaled(gradient, &m.features, slope);
            }
        }
        promises
    }
}

struct Network<'a> {
    feature_weights: &'a [f32],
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
        let (position, output) = (sample.position(), network::output_row(sample.target));
        let mut shared = [0.0; HIDDEN];
        network::position_inputs(&position, sample.target, |input| {
            add_scaled(&mut shared, &rows[input], 1.0)
        });
        let hidden_layer = |m: &Move| {
            let mut sums = shared;
            network::move_inputs(m.cell, m.new_threats, |input| {
                add_scaled(&mut sums, &rows[input], 1.0)
            });
            sums.map(|sum| sum.max(0.0))
        };
        let hidden: Vec<[f32; HIDDEN]> = moves.iter().map(hidden_layer).collect();
        let promise = |(m, hidden): (&Move, &[f32; HIDDEN])| {
            dot(&m.features, self.feature_weights) + dot(hidden, &rows[output])
        };
        let promises: Vec<f32> = moves.iter().zip(&hidden).map(promise).collect();

        let Some(gradient) = gradient else { return promises };
        let (gradient, _) = gradient.as_chunks_mut::<HIDDEN>();
        let mut back_to_shared = [0.0; HIDDEN];
        for ((m, hidden), slope) in moves.iter().zip(&hidden).zip(slopes(sample, moves, &promises))
        {
            add_scaled(&mut gradient[output], hidden, slope);
            let back: [f32; HIDDEN] =
                std::array::from_fn(
                    |unit| if hidden[unit] > 0.0 { rows[output][unit] } else { 0.0 },
                );
            network::move_inputs(m.cell, m.new_threats, |input| {
                add_scaled(&mut gradient[input], &back, slope)
            });
            add_scaled(&mut back_to_shared, &back, slope);
        }
        network::position_inputs(&position, sample.target, |input| {
            add_scaled(&mut gradient[input], &back_to_shared, 1.0)
        });
        promises
    }
}

/// AdamW on random batches, mirrored half of the time, at a rate that falls to zero.
fn descend(model: &impl Model, weights: &mut [f32], samples: &[Sample], steps: usize, decay: f32) {
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    let [mut gradient, mut mean, mut square] = [(); 3].map(|()| vec![0.0f32; weights.len()]);
    for step in 0..steps {
        gradient.fill(0.0);
        for _ in 0..BATCH {
            let sample = samples[dice.next_u64() as usize % samples.len()];
            let sample = if dice.next_u32() % 2 == 0 { sample } else { sample.mirrored() };
            model.run(weights, &sample, &moves_of(&sample), Some(&mut gradient));
        }
        let rate = 0.004 * (1.0 - step as f32 / steps as f32) * (step as f32 / 200.0).min(1.0);
        for (((weight, slope), mean), square) in
            weights.iter_mut().zip(&gradient).zip(&mut mean).zip(&mut square)
        {
            // The tiny terms keep unused inputs out of slow subnormal numbers.
            *mean += 0.1 * (slope + 1e-12 - *mean);
            *square += 0.005 * (slope * slope + 1e-6 - *square);
            *weight -= rate * (*mean / (square.sqrt() + 1e-3) + decay * *weight);
        }
    }
}

/// What the model's first choice costs, as a multiple of the best, by subtree size.
fn report(name: &str, model: &impl Model, weights: &[f32], samples: &[Sample]) {
    let mut by_size = [(0.0, 0); 4];
    for sample in samples {
        let moves = moves_of(sample);
        let promises = model.run(weights, sample, &moves, None);
        let first = moves.iter().zip(promises).max_by(|a, b| a.1.total_cmp(&b.1));
        let cost = first.map_or(1.0, |(m, _)| m.regret);
        let (sum, count) = &mut by_size
            [(sample.least_cost().unwrap_or(1).max(1).ilog10() as usize).clamp(1, 4) - 1];
        (*sum, *count) = (*sum + cost.ln(), *count + 1);
    }
    let costs = by_size.map(|(sum, count)| format!("{:.3} ({count})", (sum / count as f32).exp()));
    println!("{name}: under 100, 1,000, 10,000 nodes and above: {}", costs.join(", "));
}

/// Trains on the sample files for `steps` batches, and writes the weights into `folder`.
pub fn fit(sample_files: &[PathBuf], steps: usize, folder: &Path) -> io::Result<()> {
    let samples = sample_files
        .iter()
        .map(|path| Sample::read_all(path))
        .collect::<io::Result<Vec<_>>>()?
        .concat();
    // From the end, so that the held-out samples come from other searches.
    let (training, held_out) = samples.split_at(samples.len() - samples.len() / HELD_OUT);
    let fixed_point = |weight: &f32| (weight * UNIT as f32).round() as i16;

    let mut feature_weights = [0.0; FEATURES];
    descend(&Linear, &mut feature_weights, training, 4000, 0.0);
    report("features", &Linear, &feature_weights, held_out);
    fs::write(
        folder.join("feature_weights.txt"),
        format!("{:?}\n", feature_weights.each_ref().map(fixed_point)),
    )?;

    let network = Network { feature_weights: &feature_weights };
    let train_side = |side: u32| {
        let of_side = |samples: &[Sample]| -> Vec<Sample> {
            samples
                .iter()
                .copied()
                .filter(|sample| sample.occupied.count_ones() % 2 == side)
                .collect()
        };
        let mut dice = ChaCha8Rng::seed_from_u64(side.into());
        let mut weights: Vec<f32> = (0..ROWS * HIDDEN)
            .map(|_| (dice.next_u32() as f32 / u32::MAX as f32 - 0.5) * 0.2)
            .collect();
        descend(&network, &mut weights, &of_side(training), steps, 0.02);
        report(&format!("network {}", side + 1), &network, &weights, &of_side(held_out));
        weights
    };
    let sides = thread::scope(|scope| {
        [0, 1]
            .map(|side| scope.spawn(move || train_side(side)))
            .map(|thread| thread.join().expect("training panicked"))
    });
    let bytes: Vec<u8> =
        sides.iter().flatten().map(fixed_point).flat_map(i16::to_le_bytes).collect();
    fs::write(folder.join("network.bin"), bytes)
}
