//! Lines on a board. The search is generic over [`Geometry`], so the compiler
//! specialises it for each kind of board.

use std::ops::IndexMut;

use connect4_rules::Rules;

use super::shape::{MAX_COLUMNS, Shape};
use super::word::Word;

/// A kind of board that the search is compiled for.
pub(crate) trait Geometry: Send + Sync + 'static {
    type Word: Word;
    /// One value for each column, padded to a whole number of vectors.
    type Lanes<T: Copy>: Copy + IndexMut<usize, Output = T> + AsRef<[T]> + AsMut<[T]>;
    /// Whether this is the 7×6 board, which has a network of its own.
    const CLASSIC: bool = false;
    const CONNECTS_FOUR: bool = true;

    fn shape(&self) -> &Shape<Self::Word>;
    fn lanes<T: Copy>(fill: T) -> Self::Lanes<T>;
    /// How many lanes to compute: at least the columns.
    fn lane_count(&self) -> usize;

    #[inline(always)]
    fn area(&self) -> i32 {
        (self.shape().rows * self.shape().columns) as i32
    }

    /// The score of a win whose last disc drops when `discs` are on the board.
    #[inline(always)]
    fn win_at(&self, discs: i32) -> i32 {
        (self.area() + 1 - discs) / 2
    }

    /// The shifts that step across and along the two diagonals. Up is 1.
    #[inline(always)]
    fn sideways(&self) -> [u32; 3] {
        let rows = self.shape().rows;
        [rows + 1, rows + 2, rows]
    }

    /// The shifts that step up, across and along the two diagonals.
    #[inline(always)]
    fn steps(&self) -> [u32; 4] {
        let [across, rising, falling] = self.sideways();
        [1, across, rising, falling]
    }

    /// The index of the column that holds `cell`, which is a set of one cell.
    #[inline(always)]
    fn column_index(&self, cell: Self::Word) -> usize {
        usize::from(self.shape().column_of[cell.lowest_bit()])
    }

    /// The lowest empty cell of each column. Adding a column's bottom bit carries
    /// up through its discs.
    #[inline(always)]
    fn playable(&self, occupied: Self::Word) -> Self::Word {
        occupied.plus(self.shape().bottom) & self.shape().cells
    }

    /// In each column, the cells under the lowest of `stops`: all of it if it has
    /// none. Subtracting the bottom bit borrows up to the first stop.
    #[inline(always)]
    fn below_lowest(&self, stops: Self::Word) -> Self::Word {
        let shape = self.shape();
        (stops | shape.bottom << shape.rows).minus(shape.bottom) & !stops & shape.cells
    }

    /// The whole of each column that holds one of `cells`. Adding a full column
    /// carries into the spare bit just where there is something to add it to.
    #[inline(always)]
    fn columns_of(&self, cells: Self::Word) -> Self::Word {
        let spare = cells.plus(self.shape().cells) & !self.shape().cells;
        spare.minus(spare >> self.shape().rows)
    }

    /// The cells, on the board or not, that would complete a line of `discs`.
    #[inline(always)]
    fn completing_cells(&self, discs: Self::Word) -> Self::Word {
        let mut cells = discs << 1 & discs << 2 & discs << 3;
        for step in self.sideways() {
            let behind = discs << step;
            let ahead = discs >> step;
            let two_behind = behind & discs << (2 * step);
            let two_ahead = ahead & discs >> (2 * step);
            cells = cells
                | two_behind & (discs << (3 * step) | ahead)
                | two_ahead & (discs >> (3 * step) | behind);
        }
        cells
    }

    /// The first cell of each line by `step` that lies wholly in `cells`.
    #[inline(always)]
    fn line_starts(&self, cells: Self::Word, step: u32) -> Self::Word {
        let pairs = cells & cells >> step;
        pairs & pairs >> (2 * step)
    }

    /// The first cell of each line by `step`, on the board or not, that holds one of `cells`.
    #[inline(always)]
    fn lines_through(&self, cells: Self::Word, step: u32) -> Self::Word {
        let pairs = cells | cells >> step;
        pairs | pairs >> (2 * step)
    }

    /// The first cell of each line by `step`, on the board or not, that holds two of `cells`.
    #[inline(always)]
    fn lines_through_two(&self, cells: Self::Word, step: u32) -> Self::Word {
        let both = cells & cells >> step;
        let either = cells | cells >> step;
        both | both >> (2 * step) | either & either >> (2 * step)
    }

    /// All the cells of the lines by `step` that begin at `starts`.
    #[inline(always)]
    fn cells_of_lines(&self, starts: Self::Word, step: u32) -> Self::Word {
        let pairs = starts | starts << step;
        pairs | pairs << (2 * step)
    }

    /// The cells of some sideways line that lies wholly in `cells`.
    #[inline(always)]
    fn sideways_line_within(&self, cells: Self::Word) -> Option<Self::Word> {
        for step in self.sideways() {
            let starts = self.line_starts(cells, step);
            if starts.any() {
                return Some(self.cells_of_lines(starts.lowest(), step));
            }
        }
        None
    }

    /// `bits` with the columns in the opposite order, spare bits and all.
    #[inline(always)]
    fn mirrored(&self, bits: Self::Word) -> Self::Word {
        let stride = self.shape().rows + 1;
        let last = self.shape().columns - 1;
        let mut mirror = 0;
        for index in 0..=last {
            let column = bits.bits() >> (index * stride) & ((1 << stride) - 1);
            mirror |= column << ((last - index) * stride);
        }
        Word::from_bits(mirror)
    }
}

macro_rules! lanes {
    ($count:expr) => {
        type Lanes<T: Copy> = [T; $count];

        #[inline(always)]
        fn lanes<T: Copy>(fill: T) -> [T; $count] {
            [fill; $count]
        }
    };
}

/// Connect four on 7×6, where every mask and shift is a constant.
pub(crate) struct Classic;

impl Geometry for Classic {
    type Word = u64;
    const CLASSIC: bool = true;
    lanes!(8);

    #[inline(always)]
    fn shape(&self) -> &Shape<u64> {
        &const { Shape::constant(7, 6) }
    }

    #[inline(always)]
    fn lane_count(&self) -> usize {
        8
    }
}

/// Connect four on 13×4, which fits in 64 bits but for the last column's spare bit. That takes half
/// the memory of 128, and much less time.
pub(crate) struct ThirteenByFour;

impl Geometry for ThirteenByFour {
    type Word = u64;
    lanes!(16);

    #[inline(always)]
    fn shape(&self) -> &Shape<u64> {
        &const { Shape::constant(13, 4) }
    }

    #[inline(always)]
    fn lane_count(&self) -> usize {
        16
    }

    /// As on other boards, but the carries go into the top row and not above it.
    #[inline(always)]
    fn columns_of(&self, cells: u64) -> u64 {
        let top = self.shape().bottom << 3;
        let lower = self.shape().cells ^ top;
        let tops = ((cells & lower) + lower | cells) & top;
        (tops << 1).wrapping_sub(tops >> 3)
    }
}

/// Connect four on up to `LANES` columns.
pub(crate) struct Four<W, const LANES: usize>(pub Shape<W>);

impl<W, const LANES: usize> Four<W, LANES> {
    /// Whether these rules can be played in this many lanes, with every shift under 64.
    pub fn suits(rules: Rules) -> bool {
        rules.connect() == 4 && rules.columns() <= LANES && 3 * (rules.rows() + 2) < 64
    }
}

impl<W: Word, const LANES: usize> Geometry for Four<W, LANES> {
    type Word = W;
    lanes!(LANES);

    #[inline(always)]
    fn shape(&self) -> &Shape<W> {
        &self.0
    }

    #[inline(always)]
    fn lane_count(&self) -> usize {
        LANES
    }
}

/// Any line length, on any board that fits in 128 bits. It is the slow path: it has no vector
/// code, and no network orders its moves.
pub(crate) struct AnyLine(pub Shape<u128>);

impl Geometry for AnyLine {
    type Word = u128;
    const CONNECTS_FOUR: bool = false;
    lanes!(MAX_COLUMNS);

    fn shape(&self) -> &Shape<u128> {
        &self.0
    }

    fn lane_count(&self) -> usize {
        self.0.columns as usize
    }

    fn completing_cells(&self, discs: u128) -> u128 {
        let mut cells = 0;
        for step in self.steps() {
            // The cells with a run of at least `behind` discs behind them need the
            // rest of the line ahead.
            let mut run_behind = u128::MAX;
            for behind in 0..self.0.connect {
                let ahead = (1..self.0.connect - behind)
                    .map(|distance| discs.unbounded_shr(distance * step));
                cells |= ahead.fold(run_behind, |cells, disc| cells & disc);
                run_behind &= discs.unbounded_shl((behind + 1) * step);
                if run_behind == 0 {
                    break;
                }
            }
        }
        cells
    }

    fn line_starts(&self, cells: u128, step: u32) -> u128 {
        (1..self.0.connect)
            .fold(cells, |starts, distance| starts & cells.unbounded_shr(distance * step))
    }

    fn lines_through(&self, cells: u128, step: u32) -> u128 {
        (1..self.0.connect).fold(cells, |starts, _| starts | starts.unbounded_shr(step))
    }

    fn lines_through_two(&self, cells: u128, step: u32) -> u128 {
        let mut through_one = cells;
        let mut through_two = 0;
        for distance in 1..self.0.connect {
            let ahead = cells.unbounded_shr(distance * step);
            through_two |= through_one & ahead;
            through_one |= ahead;
        }
        through_two
    }

    fn cells_of_lines(&self, starts: u128, step: u32) -> u128 {
        (1..self.0.connect).fold(starts, |cells, _| cells | cells.unbounded_shl(step))
    }
}
