//! Plays the games to learn from.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use connect4_rules::{Game, Rules};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::record::{Record, Step};
use crate::cpu::Cpu;
use crate::estimator::{Candidate, Estimator, Ranking, Request, WON, Wanted};
use crate::evaluation::Network;
use crate::search::Goal;
use crate::{Limits, Options, Solver};

/// As columns and rows, each as often as it is listed. Other sizes, such as 10×9 and 11×11, show how
/// the network does on boards that it never saw.
#[rustfmt::skip]
const SIZES: [(usize, usize); 24] = [
    (8, 8), (8, 8), (8, 8), (8, 8), (8, 8), (9, 8), (9, 8), (9, 8), (9, 9), (9, 9), (9, 7), (9, 7),
    (7, 6), (8, 7), (7, 9), (9, 6), (10, 7), (10, 8), (10, 10), (11, 9), (12, 12), (14, 6), (11, 5), (13, 4),
];
/// The solver is tried from this many empty cells, with as many nodes as the search has.
const SOLVED_CELLS: usize = 30;
/// One move in this many is random, since most positions that a search meets follow bad moves.
const MOVES_PER_RANDOM_MOVE: usize = 12;
/// A game that is decided ends after each further move with one chance in this many.
const MOVES_AFTER_DECISION: usize = 6;
/// The most that chance adds to a move's value, so that games differ.
const NOISE: usize = 16;
const TABLE_MIB: usize = 1;

/// Adds games to `path` for `time`, with the network in the file `weights` and so many `nodes` for
/// each move. It can be stopped at any moment, and several can add to one file at once.
pub fn play(weights: &Path, nodes: u64, path: &Path, time: Duration) -> io::Result<()> {
    let network = Network::from_bytes(&fs::read(weights)?)
        .ok_or_else(|| io::Error::other("the file of weights has the wrong length"))?;
    let mut player = Player {
        estimator: Estimator::new(network, TABLE_MIB << 20, 1, Cpu::fastest())?,
        solver: Solver::new(Options::minimal().memory_mib(TABLE_MIB)).map_err(io::Error::other)?,
        limits: Limits::default().nodes(nodes),
        rng: ChaCha8Rng::seed_from_u64(RandomState::new().hash_one(0)),
    };
    let mut file = File::options().create(true).append(true).open(path)?;
    let began = Instant::now();
    while began.elapsed() < time {
        // One write for a game, so that two players never mix their bytes.
        file.write_all(&player.game().bytes())?;
    }
    Ok(())
}

struct Player {
    estimator: Estimator,
    solver: Solver,
    limits: Limits,
    rng: ChaCha8Rng,
}

impl Player {
    fn below(&mut self, count: usize) -> usize {
        self.rng.next_u32() as usize % count
    }

    fn game(&mut self) -> Record {
        let (columns, rows) = SIZES[self.below(SIZES.len())];
        let mut game = Game::new(Rules::new(rows, columns, 4).expect("the size is legal"));
        let mut record = Record { columns: columns as u8, rows: rows as u8, steps: Vec::new() };
        self.estimator.clear();
        let random_opening = self.below(7);
        while !game.is_over() {
            let ranking = self.rank(&game);
            let mut step = self.step(&game, ranking.candidates[0]);
            let is_decided = step.is_exact || i32::from(step.value).abs() > WON;
            if game.moves().len() < random_opening || self.below(MOVES_PER_RANDOM_MOVE) == 0 {
                // Of two draws the better is played, so that more games stay in doubt.
                let count = ranking.candidates.len();
                let index = self.below(count).min(self.below(count));
                step.played = ranking.candidates[index].column as u8;
            }
            record.steps.push(step);
            game.play(step.played.into()).expect("the move is legal");
            if is_decided && self.below(MOVES_AFTER_DECISION) == 0 {
                break;
            }
        }
        record
    }

    fn rank(&mut self, game: &Game) -> Ranking {
        let mut ranking =
            Ranking::new(game.legal_columns_from_centre(), || self.below(NOISE) as i32);
        let request = Request { wanted: Wanted::BestMove, depth: 24, depth_when_sure: 1 };
        self.estimator.deepen(game, &mut ranking, request, &self.limits.deadline(None));
        ranking
    }

    /// The step for the `best` move that the search found, with the exact outcome if that is cheap.
    fn step(&mut self, game: &Game, best: Candidate) -> Step {
        let column = best.column as u8;
        let step = Step { played: column, best: column, is_exact: false, value: best.value as i16 };
        let is_late = game.rules().area() - game.moves().len() <= SOLVED_CELLS;
        let deadline = self.limits.deadline(None);
        if is_late
            && best.value.abs() < WON
            && self.solver.prepare(game, &deadline).is_ok()
            && let Ok(bounds) = self.solver.answer(game, Goal::Outcome, &deadline)
        {
            let value = (WON + 1) * bounds.low().outcome() as i32;
            return Step { is_exact: true, value: value as i16, ..step };
        }
        step
    }
}
