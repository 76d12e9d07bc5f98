//! Runs the network on one position after another, and does again only what has changed.

use std::mem;

use super::grid::{Grid, MOST_COLUMNS, MOST_ROWS, Seen};
use super::layers::{self, Operations, Reading};
use super::network::Network;
use crate::board::{Geometry, Position, Word};
use crate::cpu::Instructions;
use crate::cpu::arithmetic::Row;

/// The network, and what it made of the last position.
pub(crate) struct Evaluator<W> {
    seen: Seen<W>,
    state: Box<State>,
}

/// The part of an evaluator that is the same for every kind of word.
struct State {
    network: Network,
    grid: Grid,
    /// For each column and height, what was read down to there. Above the top it is zero.
    readings: [[Reading<Row>; MOST_ROWS + 1]; MOST_COLUMNS],
    columns: [Row; MOST_COLUMNS],
    board: Row,
}

impl<W: Word> Evaluator<W> {
    pub fn new(network: &Network, geometry: &impl Geometry<Word = W>) -> Self {
        let state = State {
            network: network.clone(),
            grid: Grid::new(geometry),
            readings: [[Reading { cell: Row::ZERO, total: Row::ZERO }; MOST_ROWS + 1];
                MOST_COLUMNS],
            columns: [Row::ZERO; MOST_COLUMNS],
            board: Row::ZERO,
        };
        Self { seen: Seen::NOTHING, state: Box::new(state) }
    }

    /// The logarithm of the odds on the mover in `position`.
    #[inline(always)]
    pub fn value(
        &mut self,
        cpu: impl Instructions,
        geometry: &impl Geometry<Word = W>,
        position: &Position<W>,
    ) -> i32 {
        self.state.grid.look_at(geometry, position, &mut self.seen);
        self.state.value(cpu)
    }

    /// The [promise](layers::wanted_of_move) of each column, in the position that was last valued.
    #[inline(always)]
    pub fn promises(&self, cpu: impl Instructions) -> [i32; MOST_COLUMNS] {
        let State { network, grid, columns, board, .. } = &*self.state;
        let operations = &mut network.operations(cpu);
        let wanted = layers::wanted_of_move(operations, grid.mover, cpu.load(board));
        let mut promises = [0; MOST_COLUMNS];
        for (promise, column) in promises.iter_mut().zip(&columns[..grid.columns]) {
            *promise = operations.dot(cpu.load(column), wanted);
        }
        promises
    }
}

impl State {
    #[inline(always)]
    fn value(&mut self, cpu: impl Instructions) -> i32 {
        cpu.run(
            #[inline(always)]
            || {
                for column in 0..self.grid.columns {
                    self.read_column(cpu, column);
                }
                let operations = &mut self.network.operations(cpu);
                let columns = self.columns[..self.grid.columns].iter().map(
                    #[inline(always)]
                    |row| cpu.load(row),
                );
                let board = layers::describe_board(operations, &self.grid, columns);
                self.board = cpu.store(board);
                layers::value(operations, self.grid.mover, board)
            },
        )
    }

    /// Reads `column` again from its highest cell that has changed, if one has.
    #[inline(always)]
    fn read_column(&mut self, cpu: impl Instructions, column: usize) {
        let foot = self.grid.heights[column];
        let top = mem::take(&mut self.grid.changed_below[column]).min(self.grid.rows).max(foot);
        if !mem::take(&mut self.grid.has_changed[column]) && top == foot {
            return;
        }
        let operations = &mut self.network.operations(cpu);
        let readings = &mut self.readings[column];
        let Reading { cell, total } = &readings[top];
        let mut reading = Reading { cell: cpu.load(cell), total: cpu.load(total) };
        for height in (foot..top).rev() {
            reading = layers::read_cell(operations, &self.grid, (column, height), reading);
            readings[height] =
                Reading { cell: cpu.store(reading.cell), total: cpu.store(reading.total) };
        }
        let description = layers::describe_column(operations, &self.grid, column, reading.total);
        self.columns[column] = cpu.store(description);
    }
}
