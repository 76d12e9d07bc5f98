//! Gathers samples.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::sample::{COLUMNS, Sample, Trial};
use crate::Bounds;
use crate::board::{Classic, Discs, Geometry, Position, Word};
use crate::limits::Deadline;
use crate::search::sampling::{SampledNode, sample_nodes};
use crate::search::{Cpu, Goal, Prover, Question};

const NODES_PER_ROOT: u64 = 2_000_000;
/// A move is given up once it has cost this many times the best so far.
const PATIENCE: u64 = 4;
const COLUMNS_FROM_CENTRE: [usize; COLUMNS] = [3, 2, 4, 1, 5, 0, 6];

/// Adds samples to `path` for `time`. It can be stopped at any moment, and several
/// can add to one file at once.
pub fn collect(path: &Path, time: Duration) -> io::Result<()> {
    let mut file = File::options().create(true).append(true).open(path)?;
    let mut rng = ChaCha8Rng::seed_from_u64(RandomState::new().hash_one(0));
    let mut prover = Prover::new(64 << 20, 1, Cpu::fastest())?;
    let began = Instant::now();
    while began.elapsed() < time {
        let Some(root) = random_opening(&mut rng) else { continue };
        let mut question = Question::new(root, Bounds { low: -21, high: 21 });
        prover.clear();
        let nodes = sample_nodes(rng.next_u64(), || {
            prover.narrow(&mut question, Goal::Score, &Deadline::default(), NODES_PER_ROOT);
        });

        // One write for all of them, so that two collectors never mix their bytes.
        let mut bytes = Vec::new();
        for node in nodes {
            if let Some(sample) = measure(&mut prover, &node) {
                bytes.extend(sample.bytes());
            }
        }
        file.write_all(&bytes)?;
    }
    Ok(())
}

fn discs(position: &Position<u64>) -> Discs {
    Discs { mine: position.mine.into(), occupied: position.occupied.into() }
}

/// A position after some safe moves, chosen at random. In half of the games they
/// lean to the centre, as good moves do.
fn random_opening(rng: &mut ChaCha8Rng) -> Option<Discs> {
    let mut position = Position::new(&Classic, Discs { mine: 0, occupied: 0 });
    let mut below = |count: u64| (rng.next_u64() % count) as usize;
    let plies = 2 + below(8) + below(8);
    let leans_to_centre = below(2) == 0;
    while position.ply < plies as i32 {
        let moves = position.safe_moves(&Classic);
        if !moves.any() {
            return None;
        }
        let column = if leans_to_centre { below(4) + below(4) } else { below(7) };
        let cell = moves & Classic.shape().column[column];
        if cell.any() {
            position = position.after(cell, position.threats_after(&Classic, cell));
        }
    }
    Some(discs(&position))
}

/// Searches each safe move from an empty table, with a growing budget, until one works.
fn measure(prover: &mut Prover, node: &SampledNode) -> Option<Sample> {
    let SampledNode { position, target, nodes } = *node;
    let trials = [Trial::GivenUp(0); COLUMNS];
    let mut sample = Sample { mine: position.mine, occupied: position.occupied, target, trials };
    let mut unsettled = position.safe_moves(&Classic);
    let mut budget = 3 * nodes + 64;
    while sample.least_cost().is_none() && unsettled.any() && budget < 8 * NODES_PER_ROOT {
        for column in COLUMNS_FROM_CENTRE {
            let cell = unsettled & Classic.shape().column[column];
            if !cell.any() {
                continue;
            }
            let limit = match sample.least_cost() {
                Some(least) => (PATIENCE * least + 1).min(PATIENCE * budget),
                None => budget,
            };
            prover.clear();
            let child = discs(&position.after(cell, 0));
            let bound = prover.bound(child, 1 - target, &Deadline::default(), limit);
            if bound.is_some() {
                unsettled ^= cell;
            }
            sample.trials[column] = match bound {
                Some(bound) if -bound >= target => Trial::Worked(prover.nodes()),
                Some(_) => Trial::Failed(prover.nodes()),
                None => Trial::GivenUp(prover.nodes()),
            };
        }
        budget *= 4;
    }
    sample.least_cost().is_some().then_some(sample)
}
