//! A board of any size, kept as a count of the discs in each possible line.
//!
//! A line that is left out of the count is one that the player has overlooked.

use std::ops::Range;

use connect4_rules::{Game, Rules};

/// Which way a line runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slant {
    Upright,
    Across,
    Diagonal,
}

/// A step along a line, in columns to the right and rows up.
struct Direction {
    right: usize,
    up: isize,
    slant: Slant,
}

const DIRECTIONS: [Direction; 4] = [
    Direction { right: 0, up: 1, slant: Slant::Upright },
    Direction { right: 1, up: 0, slant: Slant::Across },
    Direction { right: 1, up: 1, slant: Slant::Diagonal },
    Direction { right: 1, up: -1, slant: Slant::Diagonal },
];

impl Direction {
    /// The number of the cell `steps` on from `column` and `height`, if it is on the board.
    fn cell(&self, rules: Rules, column: usize, height: usize, steps: usize) -> Option<usize> {
        let column = column + self.right * steps;
        let height = height.checked_add_signed(self.up * steps as isize)?;
        (column < rules.columns() && height < rules.rows()).then_some(column * STRIDE + height)
    }
}

#[derive(Clone, Copy)]
struct Line {
    /// By side.
    discs: [u8; 2],
    /// The XOR of its empty cells, which is the cell itself when one is left.
    empty: u16,
    /// An upright line is easy to block, and counts for less.
    weight: i16,
}

pub(super) struct Lines {
    pub rows: usize,
    pub columns: usize,
    connect: u8,
    pub ply: usize,
    pub heights: Vec<usize>,
    /// For each side and column, a bit for each row that would complete a line.
    /// Filled cells keep their bits.
    threats: [Vec<u64>; 2],
    /// For each side and cell, how many lines it would complete.
    threat_counts: [Vec<u8>; 2],
    /// The worth of each side's open lines.
    pub worth: [i32; 2],
    pub hash: u64,
    lines: Vec<Line>,
    /// The lines through each cell, one cell after another, and where each cell's lie.
    through: Vec<u16>,
    spans: Vec<Range<usize>>,
}

/// Cells are numbered `column * STRIDE + height`.
const STRIDE: usize = 64;

/// What it adds to the gain of a move that a line becomes a threat.
const NEW_THREAT_GAIN: i32 = 6;

/// What one more disc adds to an open line that holds `discs`.
fn step_up(discs: u8) -> i32 {
    2 * i32::from(discs) + 1
}

fn worth_of(discs: u8) -> i32 {
    i32::from(discs).pow(2)
}

impl Lines {
    /// The lines of `game` that the player `sees`.
    pub fn new(game: &Game, sees: &mut dyn FnMut(Slant) -> bool) -> Self {
        let rules = game.rules();
        let rows = rules.rows();
        let columns = rules.columns();
        let connect = rules.connect();
        let mut lines = Vec::new();
        let mut by_cell = vec![Vec::new(); columns * STRIDE];
        for start in rules.cells() {
            for direction in &DIRECTIONS {
                // Every cell starts lines, so it does no harm that `start.row` serves as a height.
                let cell = |steps: usize| direction.cell(rules, start.column, start.row, steps);
                if cell(connect - 1).is_none() || !sees(direction.slant) {
                    continue;
                }
                let mut empty = 0;
                for cell in (0..connect).filter_map(cell) {
                    by_cell[cell].push(lines.len() as u16);
                    empty ^= cell as u16;
                }
                let weight = if direction.slant == Slant::Upright { 1 } else { 3 };
                lines.push(Line { discs: [0; 2], empty, weight });
            }
        }
        let mut spans = Vec::new();
        let mut start = 0;
        for cell_lines in &by_cell {
            spans.push(start..start + cell_lines.len());
            start += cell_lines.len();
        }
        let mut board = Self {
            rows,
            columns,
            connect: connect as u8,
            ply: 0,
            heights: vec![0; columns],
            threats: [vec![0; columns], vec![0; columns]],
            threat_counts: [vec![0; by_cell.len()], vec![0; by_cell.len()]],
            worth: [0; 2],
            hash: 0,
            lines,
            spans,
            through: by_cell.concat(),
        };
        for &column in game.moves() {
            board.play(column);
        }
        board
    }

    pub fn mover(&self) -> usize {
        self.ply % 2
    }

    pub fn is_full(&self) -> bool {
        self.ply == self.rows * self.columns
    }

    /// A side's threats in a column, with the playable cell as the lowest bit.
    pub fn threats(&self, side: usize, column: usize) -> u64 {
        self.threats[side][column].unbounded_shr(self.heights[column] as u32)
    }

    /// Whether a disc of `side` in `column` would complete a line now.
    pub fn wins_in(&self, side: usize, column: usize) -> bool {
        self.threats(side, column) & 1 == 1
    }

    /// How much a disc in `column` would add to the mover's lines and take from the opponent's.
    pub fn gain(&self, column: usize) -> i32 {
        let side = self.mover();
        let gain = |&line: &u16| {
            let Line { discs, weight, .. } = self.lines[usize::from(line)];
            let mine = discs[side];
            let theirs = discs[1 - side];
            let makes_threat = mine + 2 == self.connect;
            let built = step_up(mine) + NEW_THREAT_GAIN * i32::from(makes_threat);
            i32::from(weight)
                * (built * i32::from(theirs == 0) + worth_of(theirs) * i32::from(mine == 0))
        };
        self.through[self.spans[column * STRIDE + self.heights[column]].clone()]
            .iter()
            .map(gain)
            .sum()
    }

    /// The column must have room.
    pub fn play(&mut self, column: usize) {
        self.count_disc::<1>(column);
        self.heights[column] += 1;
        self.ply += 1;
    }

    pub fn undo(&mut self, column: usize) {
        self.ply -= 1;
        self.heights[column] -= 1;
        self.count_disc::<-1>(column);
    }

    /// Adds the mover's disc at the foot of `column` to its lines, or takes it away.
    fn count_disc<const CHANGE: i8>(&mut self, column: usize) {
        let side = self.mover();
        let cell = column * STRIDE + self.heights[column];
        let mut built = 0;
        let mut spoiled = 0;
        for &line in &self.through[self.spans[cell].clone()] {
            let line = &mut self.lines[usize::from(line)];
            let before = line.discs[side];
            let empty_before = line.empty;
            line.discs[side] = before.wrapping_add_signed(CHANGE);
            line.empty ^= cell as u16;
            // The discs in the line without this one, whether it is being added or taken away.
            let without = before.min(line.discs[side]);
            let theirs = line.discs[1 - side];
            built += i32::from(line.weight) * step_up(without) * i32::from(theirs == 0);
            spoiled += i32::from(line.weight) * worth_of(theirs) * i32::from(without == 0);
            if theirs == 0 && without + 2 == self.connect {
                let threat = usize::from(if CHANGE > 0 { line.empty } else { empty_before });
                let count = &mut self.threat_counts[side][threat];
                *count = count.wrapping_add_signed(CHANGE);
                let bits = &mut self.threats[side][threat / STRIDE];
                let row = threat % STRIDE;
                *bits = *bits & !(1 << row) | u64::from(*count > 0) << row;
            }
        }
        self.worth[side] += i32::from(CHANGE) * built;
        self.worth[1 - side] -= i32::from(CHANGE) * spoiled;
        let mixed = (2 * cell as u64 + side as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.hash ^= (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    }
}
