//! Fits the network to the labels of games.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use connect4_rules::Rules;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::record::Record;
use super::tape::Tape;
use super::units::Units;
use crate::board::{Four, Geometry, Huge, Position, Shape, Word};
use crate::cpu::arithmetic::UNITS;
use crate::evaluation::grid::{Grid, MOST_COLUMNS, Seen};
use crate::evaluation::layers::{self, Operations, ROWS, Reading};
use crate::evaluation::network::ONE;
use crate::training::descent::{Descent, bytes, random_weights};

/// A batch has about one position in [`SAMPLED`] from so many games.
const BATCH_GAMES: usize = 256;
const SAMPLED: u32 = 4;
/// One game in this many is kept for the report. They are the last ones.
const HELD_OUT: usize = 100;
const DECAY: f32 = 0.02;
/// How much the loss on the best move counts, beside that on the value.
const MOVE_LOSS: f32 = 0.25;

/// A board, and a grid that goes from position to position on it.
struct Board {
    geometry: Four<Huge, MOST_COLUMNS>,
    grid: Grid,
    seen: Seen<Huge>,
}

/// The network's errors on some positions, summed.
#[derive(Default)]
struct Errors {
    positions: f64,
    /// Of the chances.
    squared: f64,
    /// The positions that have a best move, and those in which it has the top promise.
    with_best_move: f64,
    best_first: f64,
}

/// Trains on the games in `files` for `steps` batches at this `rate`, and overwrites `weights_file`.
/// It starts from that file if there is one, and otherwise from random weights.
pub fn fit(weights_file: &Path, files: &[PathBuf], steps: usize, rate: f32) -> io::Result<()> {
    let mut records = Vec::new();
    for path in files {
        records.extend(Record::read_all(path)?);
    }
    let held_out = records.split_off(records.len() - records.len() / HELD_OUT);
    if steps > 0 && held_out.is_empty() {
        return Err(io::Error::other("there are too few games; play more"));
    }
    let mut weights = read_weights(weights_file)?;
    let rng = ChaCha8Rng::seed_from_u64(records.len() as u64);
    let mut trainer = Trainer { boards: HashMap::new(), rng, errors: Errors::default() };
    let mut descent = Descent::new(weights.len(), steps, rate, DECAY);
    for _ in 0..steps {
        let rows = Units::rows_of(&weights);
        let (mut tape, mut gradient) = (Tape::new(&rows), vec![Units::ZERO; ROWS]);
        for _ in 0..BATCH_GAMES {
            let record = &records[trainer.rng.next_u32() as usize % records.len()];
            trainer.learn(&mut tape, record, Some(&mut gradient));
        }
        descent.step(&mut weights, &Units::numbers_of(&gradient));
    }
    // A kill must not leave half of the only copy.
    let draft = weights_file.with_extension("draft");
    fs::write(&draft, bytes(&weights, ONE.into()))?;
    fs::rename(draft, weights_file)?;

    trainer.errors = Errors::default();
    let rows = Units::rows_of(&weights);
    for record in &held_out {
        trainer.learn(&mut Tape::new(&rows), record, None);
    }
    let Errors { positions, squared, with_best_move, best_first } = trainer.errors;
    println!(
        "In {positions} positions that were held back, the chances are off by {:.4}, and the best move is first in {:.1}%.",
        (squared / positions).sqrt(),
        100.0 * best_first / with_best_move
    );
    Ok(())
}

fn read_weights(path: &Path) -> io::Result<Vec<f32>> {
    let weight = |&bytes| f32::from(i16::from_le_bytes(bytes)) / f32::from(ONE);
    match fs::read(path) {
        Ok(file) if file.len() == 2 * ROWS * UNITS => {
            Ok(file.as_chunks().0.iter().map(weight).collect())
        }
        Ok(_) => Err(io::Error::other("the file of weights has the wrong length")),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(first_weights()),
        Err(error) => Err(error),
    }
}

/// Small random weights, with the gates half open.
fn first_weights() -> Vec<f32> {
    let mut weights = random_weights(layers::COLUMNS * UNITS, 0.05);
    weights.extend(random_weights((ROWS - layers::COLUMNS) * UNITS, 0.5));
    let rows = weights.as_chunks_mut::<UNITS>().0;
    for cell in rows[layers::CELLS..layers::COLUMNS].as_chunks_mut().0 {
        *cell = [0.05, 0.3, 0.6].map(|start| [start; UNITS]);
    }
    rows[layers::COLUMN_SHARE] = [0.3; UNITS];
    weights
}

struct Trainer {
    boards: HashMap<(u8, u8), Board>,
    rng: ChaCha8Rng,
    errors: Errors,
}

impl Trainer {
    /// Adds the errors on some positions of a game to `gradient`, or only counts those on all.
    fn learn(&mut self, tape: &mut Tape, record: &Record, mut gradient: Option<&mut [Units]>) {
        let Board { geometry, grid, seen } =
            self.boards.entry((record.columns, record.rows)).or_insert_with(|| {
                let rules = Rules::new(record.rows.into(), record.columns.into(), 4);
                let geometry = Four(Shape::new(rules.expect("the game was played")));
                Board { grid: Grid::new(&geometry), geometry, seen: Seen::NOTHING }
            });
        let mut position = Position::EMPTY;
        for (step, label) in record.steps.iter().zip(record.labels()) {
            let is_sampled = gradient.is_none() || self.rng.next_u32().is_multiple_of(SAMPLED);
            // A search values only positions that have a choice and no win at once.
            let moves = position.safe_moves(geometry).only_if(!position.wins_at_once(geometry));
            if is_sampled && moves.several() {
                grid.look_at(geometry, &position, seen);
                let columns = Vec::from_iter(moves.each().map(|cell| geometry.column_index(cell)));
                self.errors.add(tape, grid, label, &columns, step.best.into());
                if let Some(gradient) = &mut gradient {
                    tape.read_backwards(gradient);
                }
            }
            let column = geometry.shape().column[usize::from(step.played)];
            position = position.play(geometry, geometry.playable(position.occupied) & column);
        }
    }
}

impl Errors {
    /// Runs the network on `grid`, and notes on the tape how its results should change.
    fn add(&mut self, tape: &mut Tape, grid: &Grid, label: f32, moves: &[usize], best: usize) {
        tape.clear();
        let zero = tape.zero();
        let mut columns = Vec::new();
        for column in 0..grid.columns {
            let mut reading = Reading { cell: zero, total: zero };
            for height in (grid.heights[column]..grid.rows).rev() {
                reading = layers::read_cell(tape, grid, (column, height), reading);
            }
            columns.push(layers::describe_column(tape, grid, column, reading.total));
        }
        let board = layers::describe_board(tape, grid, columns.iter().copied());

        let value = layers::value(tape, grid.mover, board);
        let chances = 1.0 / (1.0 + (-value.value).exp());
        tape.set_slope(value, chances - label);
        self.positions += 1.0;
        self.squared += f64::from(chances - label).powi(2);

        // In a lost position any move is as good as another.
        if label < 0.01 || !moves.contains(&best) {
            return;
        }
        let wanted = layers::wanted_of_move(tape, grid.mover, board);
        let promises =
            Vec::from_iter(moves.iter().map(|&column| tape.dot(columns[column], wanted)));
        let top = promises.iter().fold(f32::MIN, |top, promise| top.max(promise.value));
        let total: f32 = promises.iter().map(|promise| (promise.value - top).exp()).sum();
        for (&column, &promise) in moves.iter().zip(&promises) {
            let share = (promise.value - top).exp() / total;
            tape.set_slope(promise, MOVE_LOSS * (share - f32::from(column == best)));
            if column == best {
                self.with_best_move += 1.0;
                self.best_first += f64::from(promise.value == top);
            }
        }
    }
}
