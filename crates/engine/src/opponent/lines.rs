//! A board of any size, kept as a count of the discs in each possible line.
//!
//! A line that is left out of the count is one that the player has overlooked.

use std::ops::Range;

use connect4_rules::Game;

/// Which way a line runs, as an index into [`Sight::overlooks`](super::level::Sight).
#[derive(Clone, Copy)]
pub(super) enum Slant {
    Upright,
    Across,
    Diagonal,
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
        let (rows, columns, connect) = (rules.rows(), rules.columns(), rules.connect());
        let (mut lines, mut by_cell) = (Vec::new(), vec![Vec::new(); columns * STRIDE]);
        let directions = [
            (0, 1, Slant::Upright),
            (1, 0, Slant::Across),
            (1, 1, Slant::Diagonal),
            (1, -1, Slant::Diagonal),
        ];
        for (start, (right, up, slant)) in
            rules.cells().flat_map(|cell| directions.map(|direction| (cell, direction)))
        {
            let cell = |i: usize| {
                let (column, height) =
                    (start.column + right * i, start.row.checked_add_signed(up * i as isize)?);
                (column < columns && height < rows).then_some(column * STRIDE + height)
            };
            if cell(connect - 1).is_some() && sees(slant) {
                let cells = (0..connect)
                    .filter_map(cell)
                    .inspect(|&cell| by_cell[cell].push(lines.len() as u16));
                let empty = cells.fold(0, |empty, cell| empty ^ cell as u16);
                lines.push(Line { discs: [0; 2], empty, weight: if right == 0 { 1 } else { 3 } });
            }
        }
        let mut end = 0;
        let span = |lines: &Vec<u16>| {
            end += lines.len();
            end - lines.len()..end
        };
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
            spans: by_cell.iter().map(span).collect(),
            through: by_cell.concat(),
        };
        game.moves().iter().for_each(|&column| board.play(column));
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

    /// How much a disc in `column` would add to the mover's lines and take from the opponent's.
    pub fn gain(&self, column: usize) -> i32 {
        let side = self.mover();
        let gain = |&line: &u16| {
            let Line { discs, weight, .. } = self.lines[usize::from(line)];
            let (mine, theirs) = (discs[side], discs[1 - side]);
            let built = step_up(mine) + 6 * i32::from(mine + 2 == self.connect);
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
        let (side, cell) = (self.mover(), column * STRIDE + self.heights[column]);
        let (mut built, mut spoiled) = (0, 0);
        for &line in &self.through[self.spans[cell].clone()] {
            let line = &mut self.lines[usize::from(line)];
            let (before, empty_before) = (line.discs[side], line.empty);
            line.discs[side] = before.wrapping_add_signed(CHANGE);
            line.empty ^= cell as u16;
            let (without, theirs) = (before.min(line.discs[side]), line.discs[1 - side]);
            built += i32::from(line.weight) * step_up(without) * i32::from(theirs == 0);
            spoiled += i32::from(line.weight) * worth_of(theirs) * i32::from(without == 0);
            if theirs == 0 && without + 2 == self.connect {
                let threat = usize::from(if CHANGE > 0 { line.empty } else { empty_before });
                let count = &mut self.threat_counts[side][threat];
                *count = count.wrapping_add_signed(CHANGE);
                let (bits, row) = (&mut self.threats[side][threat / STRIDE], threat % STRIDE);
                *bits = *bits & !(1 << row) | u64::from(*count > 0) << row;
            }
        }
        self.worth[side] += i32::from(CHANGE) * built;
        self.worth[1 - side] -= i32::from(CHANGE) * spoiled;
        let mixed = (2 * cell as u64 + side as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.hash ^= (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    }
}
