//! Gathers samples.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use connect4_rules::Rules;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::sample::{Board, COLUMNS, Sample, Trial};
use crate::Bounds;
use crate::board::{Discs, Four, Geometry, Position, Shape, Word};
use crate::cpu::Cpu;
use crate::limits::Deadline;
use crate::search::sampling::{SampledNode, sample_nodes};
use crate::search::{Goal, Prover, Question};

/// What to learn the order for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boards {
    /// 7×6, which has a network of its own, on top of the features.
    Classic,
    /// Every other board. Their network learns from a few sizes.
    Others,
}

impl Boards {
    /// As columns and rows.
    fn sizes(self) -> &'static [(usize, usize)] {
        match self {
            Self::Classic => &[(7, 6)],
            Self::Others => &OTHER_SIZES,
        }
    }
}

/// 5×8, 6×8, 7×5 and 8×4 are left out, to measure the order on boards that it never saw.
#[rustfmt::skip]
const OTHER_SIZES: [(usize, usize); 14] = [
    (5, 7), (5, 9), (5, 10), (6, 6), (6, 7), (6, 9), (7, 6),
    (7, 7), (8, 5), (8, 6), (9, 4), (9, 5), (10, 4), (11, 4),
];
const NODES_PER_ROOT: u64 = 150_000;
/// A move is given up once it has cost this many times the best so far.
const PATIENCE: u32 = 4;

/// Adds samples to `path` for `time`. It can be stopped at any moment, and several
/// can add to one file at once.
pub fn collect(boards: Boards, path: &Path, time: Duration) -> io::Result<()> {
    let mut file = File::options().create(true).append(true).open(path)?;
    let mut rng = ChaCha8Rng::seed_from_u64(RandomState::new().hash_one(0));
    let mut prover = Prover::new(64 << 20, 1, Cpu::fastest(), |_, _| None)?;
    let began = Instant::now();
    while began.elapsed() < time {
        let (columns, rows) = boards.sizes()[rng.next_u32() as usize % boards.sizes().len()];
        let rules = Rules::new(rows, columns, 4).map_err(io::Error::other)?;
        let board = Four(Shape::new(rules));
        let Some(root) = random_opening(&board, &mut rng) else { continue };
        prover.begin(rules);
        prover.clear();
        let (seed, choice) = (rng.next_u64(), rng.next_u32());
        let nodes = sample_nodes(seed, || search(&mut prover, &board, root, choice));

        // One write for all of them, so that two collectors never mix their bytes.
        let mut bytes = Vec::new();
        for node in nodes {
            if let Some(sample) = measure(&mut prover, &board, &node) {
                bytes.extend(sample.bytes());
            }
        }
        file.write_all(&bytes)?;
    }
    Ok(())
}

/// Long searches are nearly all for targets near zero, which a short solve seldom gets to.
fn search(prover: &mut Prover, board: &Board, root: Discs, choice: u32) {
    const TARGETS: [i32; 12] = [-3, -2, -1, -1, 0, 0, 1, 1, 2, 2, 3, 4];
    let goal = match TARGETS.get(choice as usize % (TARGETS.len() + 3)) {
        Some(&target) => Goal::Reaches(target),
        None => Goal::Score,
    };
    let best = board.win_at(root.occupied.count());
    let mut question = Question::new(root, Bounds { low: -best, high: best });
    prover.narrow(&mut question, goal, &Deadline::default(), NODES_PER_ROOT);
}

/// A position after some safe moves, chosen at random. In half of the games they
/// lean to the centre, as good moves do.
fn random_opening(board: &Board, rng: &mut ChaCha8Rng) -> Option<Discs> {
    let mut position = Position::new(board, Discs { mine: 0, occupied: 0 });
    let mut below = |count: u32| rng.next_u32() % count;
    let columns = board.shape().columns;
    let plies = (board.area() - 38).max(0) / 2 + (2 + below(7) + below(7)) as i32;
    let leans_to_centre = below(2) == 0;
    while position.ply < plies {
        let moves = position.safe_moves(board);
        if !moves.any() {
            return None;
        }
        let column = if leans_to_centre {
            below(columns / 2 + 1) + below(columns.div_ceil(2))
        } else {
            below(columns)
        };
        let cell = moves & board.shape().column[column as usize];
        if cell.any() {
            position = position.play(board, cell);
        }
    }
    Some(position.discs())
}

/// Searches each safe move from an empty table, with a growing budget, until one works.
fn measure(prover: &mut Prover, board: &Board, node: &SampledNode) -> Option<Sample> {
    let Shape { columns, rows, .. } = *board.shape();
    let trials = [Trial::GivenUp(0); COLUMNS];
    let mut sample = Sample { columns, rows, discs: node.discs, target: node.target, trials };
    let position = Position::new(board, node.discs);
    let mut from_centre: Vec<usize> = (0..columns as usize).collect();
    from_centre.sort_by_key(|column| (2 * column + 1).abs_diff(columns as usize));
    let mut unsettled = position.safe_moves(board);
    let mut budget = 3 * node.nodes as u32 + 32;
    while sample.least_cost().is_none() && unsettled.any() && u64::from(budget) < NODES_PER_ROOT {
        for &column in &from_centre {
            let cell = unsettled & board.shape().column[column];
            if !cell.any() {
                continue;
            }
            let limit = match sample.least_cost() {
                Some(least) => (PATIENCE * least + 16).min(PATIENCE * budget),
                None => budget,
            };
            prover.clear();
            let child = position.play(board, cell).discs();
            let bound = prover.bound(child, 1 - node.target, &Deadline::default(), limit.into());
            if bound.is_some() {
                unsettled ^= cell;
            }
            let nodes = prover.nodes() as u32;
            sample.trials[column] = match bound {
                Some(bound) if -bound >= node.target => Trial::Worked(nodes),
                Some(_) => Trial::Failed(nodes),
                None => Trial::GivenUp(nodes),
            };
        }
        budget *= 4;
    }
    sample.least_cost().is_some().then_some(sample)
}
