//! Gathers samples.

use std::cell::RefCell;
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
use crate::search::{Cpu, Goal, Prover};

const NODES_PER_ROOT: u64 = 2_000_000;
/// Past this many nodes, a subtree is less likely to be sampled.
const COSTLY: u64 = 10_000;
/// A move is given up once it has cost this many times the best so far.
const PATIENCE: u64 = 4;

/// The nodes chosen from the search under way, with what each cost in it.
struct Watcher {
    dice: ChaCha8Rng,
    chosen: Vec<(Sample, u64)>,
}

thread_local! {
    static WATCHER: RefCell<Option<Watcher>> = const { RefCell::new(None) };
}

/// Called for each node that a search finishes. Nodes near the end of the game are
/// many, so fewer of them are taken. Costly nodes are not favoured: they
/// are the ones that the present order gets wrong, and slow to measure.
pub(crate) fn observe<G: Geometry>(
    position: &Position<G::Word>,
    target: i32,
    score: i32,
    nodes: u64,
) {
    if !G::CLASSIC || score < target {
        return;
    }
    WATCHER.with_borrow_mut(|watcher| {
        let Some(watcher) = watcher else { return };
        let moves_left = Classic.win_at(position.ply) - target.max(1 - target);
        let one_in = (6 << (12 - moves_left).max(0)) * (1 + nodes / COSTLY);
        if moves_left >= 4 && watcher.dice.next_u64() % one_in == 0 {
            let Position { mine, occupied, .. } = position.narrowed();
            watcher.chosen.push((
                Sample { mine, occupied, target, trials: [Trial::GivenUp(0); COLUMNS] },
                nodes,
            ));
        }
    });
}

/// Adds samples to `path` for `time`. It can be stopped at any moment, and several
/// can add to one file at once.
pub fn collect(path: &Path, time: Duration) -> io::Result<()> {
    let mut file = File::options().create(true).append(true).open(path)?;
    let mut dice = ChaCha8Rng::seed_from_u64(RandomState::new().hash_one(0));
    let mut prover = Prover::new(64 << 20, 1, Cpu::fastest())?;
    let began = Instant::now();
    while began.elapsed() < time {
        let Some(root) = random_opening(&mut dice) else { continue };
        WATCHER.set(Some(Watcher {
            dice: ChaCha8Rng::seed_from_u64(dice.next_u64()),
            chosen: Vec::new(),
        }));
        prover.clear();
        prover.narrow(
            root,
            &mut Bounds { low: -21, high: 21 },
            Goal::Score,
            &Deadline::default(),
            NODES_PER_ROOT,
        );
        let chosen = WATCHER.take().map(|watcher| watcher.chosen).unwrap_or_default();
        let samples =
            chosen.into_iter().filter_map(|(sample, nodes)| measured(&mut prover, sample, nodes));
        file.write_all(
            &samples.flat_map(|sample| sample.bytes().collect::<Vec<_>>()).collect::<Vec<_>>(),
        )?;
    }
    Ok(())
}

fn discs(position: &Position<u64>) -> Discs {
    Discs { mine: position.mine.into(), occupied: position.occupied.into() }
}

/// A position after some safe moves, chosen at random. In half of the games they
/// lean to the centre, as good moves do.
fn random_opening(dice: &mut ChaCha8Rng) -> Option<Discs> {
    let mut position = Position::new(&Classic, Discs { mine: 0, occupied: 0 });
    let mut below = |count: u64| (dice.next_u64() % count) as usize;
    let (plies, central) = (2 + below(8) + below(8), below(2) == 0);
    while position.ply < plies as i32 {
        let moves = Some(position.safe_moves(&Classic)).filter(|moves| moves.any())?;
        let column = if central { below(4) + below(4) } else { below(7) };
        let cell = moves & Classic.shape().column[column];
        if cell.any() {
            position = position.after(cell, position.threats_after(&Classic, cell));
        }
    }
    Some(discs(&position))
}

/// Races the moves, each from an empty table.
fn measured(prover: &mut Prover, mut sample: Sample, nodes_seen: u64) -> Option<Sample> {
    let position = sample.position();
    let mut unsettled = position.safe_moves(&Classic);
    let mut budget = 3 * nodes_seen + 64;
    while sample.least_cost().is_none() && unsettled.any() && budget < 8 * NODES_PER_ROOT {
        for column in [3, 2, 4, 1, 5, 0, 6] {
            let cell = unsettled & Classic.shape().column[column];
            if cell.any() {
                let child = discs(&position.after(cell, 0));
                let limit = sample
                    .least_cost()
                    .map_or(budget, |least| PATIENCE * least + 1)
                    .min(PATIENCE * budget);
                prover.clear();
                let bound = prover.bound(child, 1 - sample.target, &Deadline::default(), limit);
                unsettled ^= cell.only_if(bound.is_some());
                sample.trials[column] = match bound {
                    Some(bound) if -bound >= sample.target => Trial::Worked(prover.nodes()),
                    Some(_) => Trial::Failed(prover.nodes()),
                    None => Trial::GivenUp(prover.nodes()),
                };
            }
        }
        budget *= 4;
    }
    sample.least_cost().map(|_| sample)
}
