//! Fits the feature weights and the networks.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use connect4_rules::Rules;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::classic::ClassicNetwork;
use super::collect::Boards;
use super::descent::{Descent, bytes, fixed_point, random_weights};
use super::features::Linear;
use super::loss::Example;
use super::model::Model;
use super::network::Network;
use super::sample::{Board, Sample};
use crate::board::{Four, Shape};
use crate::cpu::arithmetic::UNITS;
use crate::order::{FEATURES, classic, network};

const BATCH: usize = 1024;
/// One sample in this many is kept for the report.
const HELD_OUT: usize = 30;
const RATE: f32 = 0.008;
const DECAY: f32 = 0.05;

/// Samples to learn from, others to be judged on, and their boards by columns and rows.
struct Data {
    training: Vec<Sample>,
    held_out: Vec<Sample>,
    boards: HashMap<(u32, u32), Board>,
}

impl Data {
    fn new(mut samples: Vec<Sample>) -> io::Result<Self> {
        if samples.len() < BATCH {
            return Err(io::Error::other("there are too few samples; collect more"));
        }
        let mut boards = HashMap::new();
        for sample in &samples {
            let rules = Rules::new(sample.rows as usize, sample.columns as usize, 4)
                .map_err(io::Error::other)?;
            boards.entry((sample.columns, sample.rows)).or_insert_with(|| Four(Shape::new(rules)));
        }
        // From the end, so that the held-out samples come from other searches.
        let held_out = samples.split_off(samples.len() - samples.len() / HELD_OUT);
        Ok(Self { training: samples, held_out, boards })
    }

    fn example(&self, sample: Sample, is_mirrored: bool) -> Example<'_> {
        let board = &self.boards[&(sample.columns, sample.rows)];
        Example::new(board, &if is_mirrored { sample.mirrored(board) } else { sample })
    }
}

/// Trains on the sample files for `steps` batches, and writes the weights into `folder`.
pub fn fit(
    boards: Boards,
    sample_files: &[PathBuf],
    steps: usize,
    folder: &Path,
) -> io::Result<()> {
    let mut samples = Vec::new();
    for path in sample_files {
        samples.extend(Sample::read_all(path)?);
    }
    match boards {
        Boards::Classic => fit_classic(samples, steps, folder),
        Boards::Others => fit_others(samples, steps, folder),
    }
}

fn fit_others(samples: Vec<Sample>, steps: usize, folder: &Path) -> io::Result<()> {
    let data = Data::new(samples)?;
    // The first layer sums many rows, so they start small.
    let mut weights = random_weights(network::GOALS * UNITS, 0.03);
    weights.extend(random_weights((network::ROWS - network::GOALS) * UNITS, 0.3));
    descend(&Network, &mut weights, &data, steps, DECAY);
    report("network", &Network, &weights, &data);
    fs::write(folder.join("network.bin"), bytes(&weights, network::ONE))
}

fn fit_classic(mut samples: Vec<Sample>, steps: usize, folder: &Path) -> io::Result<()> {
    samples.retain(|sample| (sample.columns, sample.rows) == (7, 6));
    let data = Data::new(samples.clone())?;
    let mut feature_weights = [0.0; FEATURES];
    descend(&Linear, &mut feature_weights, &data, 1000, 0.0);
    report("features", &Linear, &feature_weights, &data);

    let model = ClassicNetwork { feature_weights: &feature_weights };
    let mut file = Vec::new();
    for side in 0..2 {
        let is_of_side = |sample: &Sample| sample.discs.occupied.count_ones() % 2 == side;
        let data = Data::new(samples.iter().copied().filter(is_of_side).collect())?;
        let mut weights = random_weights(classic::ROWS * classic::HIDDEN, 0.2);
        descend(&model, &mut weights, &data, steps, DECAY);
        report(&format!("network {}", side + 1), &model, &weights, &data);
        file.extend(bytes(&weights, classic::UNIT));
    }
    let numbers = feature_weights.map(|weight| fixed_point(weight, classic::UNIT));
    fs::write(folder.join("feature_weights.txt"), format!("{numbers:?}\n"))?;
    fs::write(folder.join("classic.bin"), file)
}

/// Learns from random batches, mirrored half of the time.
fn descend(model: &impl Model, weights: &mut [f32], data: &Data, steps: usize, decay: f32) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut gradient = vec![0.0; weights.len()];
    let mut descent = Descent::new(weights.len(), steps, RATE, decay);
    for _ in 0..steps {
        let batch: Vec<Sample> = (0..BATCH)
            .map(|_| data.training[rng.next_u64() as usize % data.training.len()])
            .collect();
        let examples: Vec<Example> =
            batch.into_iter().map(|sample| data.example(sample, rng.next_u32() % 2 == 0)).collect();
        gradient.fill(0.0);
        model.run(weights, &examples, Some(&mut gradient));
        descent.step(weights, &gradient);
    }
}

/// Prints what the model's first choice costs, as a multiple of the best, by subtree size.
fn report(name: &str, model: &impl Model, weights: &[f32], data: &Data) {
    let examples: Vec<Example> =
        data.held_out.iter().map(|&sample| data.example(sample, false)).collect();
    let mut log_regrets_by_size: [Vec<f32>; 4] = Default::default();
    for (example, promises) in examples.iter().zip(model.run(weights, &examples, None)) {
        let first_choice = (0..promises.len()).max_by(|&a, &b| promises[a].total_cmp(&promises[b]));
        let regret = first_choice.map_or(1.0, |index| example.moves[index].regret);
        let size_class = (example.least as u32).ilog10().min(3);
        log_regrets_by_size[size_class as usize].push(regret.ln());
    }
    let costs = log_regrets_by_size.map(|logs| {
        let geometric_mean = (logs.iter().sum::<f32>() / logs.len() as f32).exp();
        format!("{geometric_mean:.3} ({})", logs.len())
    });
    println!("{name}: under 10, 100, 1,000 nodes and above: {}", costs.join(", "));
}
