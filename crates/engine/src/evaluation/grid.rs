//! A position as the network reads it. It follows a search by changing only the cells that differ.

use wide::i16x8;

use super::windows::{Content, DIGITS, WINDOWS, Windows};
use crate::board::{Geometry, Position, Word};

/// The largest board that a grid holds.
pub(crate) const MOST_COLUMNS: usize = 16;
pub(crate) const MOST_ROWS: usize = 19;
/// The codes of one row or diagonal lie side by side, by column, with room to spill over its ends.
const STRIDE: usize = MOST_COLUMNS + 8;
const CODES: usize = (MOST_COLUMNS + MOST_ROWS) * STRIDE;

/// How many values [`Grid::column_input`] has.
pub(crate) const COLUMN_INPUTS: usize = 8 * 8;

/// The cells of a board, and the code of each one's windows.
pub(crate) struct Grid {
    pub rows: usize,
    pub columns: usize,
    /// Who is to move: 0 for the leader, and 1 for the follower.
    pub mover: usize,
    pub heights: [usize; MOST_COLUMNS],
    /// For each column, the height above all cells whose windows have changed. Whoever reads the
    /// column may set it back to zero.
    pub changed_below: [usize; MOST_COLUMNS],
    /// Whether one of each column's own cells has changed. The same reader may clear that.
    pub has_changed: [bool; MOST_COLUMNS],
    contents: [[Content; MOST_ROWS]; MOST_COLUMNS],
    /// For windows across, rising to the right, and rising to the left.
    codes: [[i16; CODES]; 3],
    windows: &'static Windows,
}

/// The cells that a [`Grid`] last saw with each content. All others were waiting.
#[derive(Clone, Copy)]
pub(crate) struct Seen<W> {
    leader: W,
    follower: W,
    playable: W,
}

impl<W: Word> Seen<W> {
    /// What a new grid has seen.
    pub const NOTHING: Self = Self { leader: W::NONE, follower: W::NONE, playable: W::NONE };
}

impl Grid {
    pub fn new(geometry: &impl Geometry) -> Self {
        let (rows, columns) = (geometry.shape().rows as usize, geometry.shape().columns as usize);
        let mut grid = Self {
            rows,
            columns,
            mover: 0,
            heights: [0; MOST_COLUMNS],
            changed_below: [0; MOST_COLUMNS],
            has_changed: [false; MOST_COLUMNS],
            contents: [[Content::OffBoard; MOST_ROWS]; MOST_COLUMNS],
            codes: [[0; CODES]; 3],
            windows: &WINDOWS,
        };
        for column in 0..columns {
            for height in 0..rows {
                grid.set(column, height, Content::Waiting);
            }
        }
        grid
    }

    /// Changes the grid from what it has `seen` to `position`.
    #[inline(always)]
    pub fn look_at<G: Geometry>(
        &mut self,
        geometry: &G,
        position: &Position<G::Word>,
        seen: &mut Seen<G::Word>,
    ) {
        self.mover = (geometry.area() - position.ply) as usize % 2;
        let leader = if self.mover == 0 { position.mine } else { position.theirs() };
        let follower = position.occupied ^ leader;
        let playable = geometry.playable(position.occupied);
        let changed = leader ^ seen.leader | follower ^ seen.follower | playable ^ seen.playable;
        *seen = Seen { leader, follower, playable };
        for (cells, content) in [
            (leader, Content::Leader),
            (follower, Content::Follower),
            (playable, Content::Playable),
            (!(position.occupied | playable), Content::Waiting),
        ] {
            let mut cells = cells & changed;
            while cells.any() {
                let bit = cells.lowest_bit();
                let column = usize::from(geometry.shape().column_of[bit]);
                self.set(column, bit - column * (self.rows + 1), content);
                cells = cells.without_lowest();
            }
        }
    }

    #[inline(always)]
    fn set(&mut self, column: usize, height: usize, content: Content) {
        let before = std::mem::replace(&mut self.contents[column][height], content);
        self.heights[column] += usize::from(content >= Content::Leader);
        self.heights[column] -= usize::from(before >= Content::Leader);
        self.has_changed[column] = true;
        let change = i16x8::splat(content as i16 - before as i16);
        // This cell is the last in the window of the cell that is three before it, and so on.
        let [a, b, c, d, e, f, g] = DIGITS;
        let (forwards, backwards) = ([g, f, e, d, c, b, a, 0], [a, b, c, d, e, f, g, 0]);
        let places = Self::places(column, height);
        for (direction, digits) in [forwards, forwards, backwards].into_iter().enumerate() {
            let codes = self.codes[direction][places[direction] - 3..].first_chunk_mut();
            let codes = codes.expect("each row has room to spill over");
            *codes = (i16x8::from_array(*codes) + change * i16x8::from_array(digits)).to_array();
        }
        for (other, changed_below) in self.changed_below.iter_mut().enumerate() {
            let distance = other.abs_diff(column);
            let reach = if distance <= 3 { height + distance + 1 } else { 0 };
            *changed_below = reach.max(*changed_below);
        }
    }

    /// Where a cell's three codes are.
    #[inline(always)]
    fn places(column: usize, height: usize) -> [usize; 3] {
        let place = |line: usize| line * STRIDE + column + 3;
        [place(height), place(height + MOST_COLUMNS - column), place(height + column)]
    }

    /// The classes of the three windows of an empty cell.
    #[inline(always)]
    pub fn classes(&self, column: usize, height: usize) -> [usize; 3] {
        let [across, right, left] = Self::places(column, height);
        [
            self.windows.class(false, self.codes[0][across]),
            self.windows.class(true, self.codes[1][right]),
            self.windows.class(true, self.codes[2][left]),
        ]
    }

    /// Whom the row at `height` falls to: 0 for the leader, and 1 for the follower.
    #[inline(always)]
    pub fn owner_of_row(&self, height: usize) -> usize {
        (self.rows - height) % 2
    }

    /// A column's room, and the discs of one colour on top of it that could still become a line.
    #[inline(always)]
    pub fn column_input(&self, column: usize) -> usize {
        let discs = &self.contents[column][..self.heights[column]];
        let room = self.rows - discs.len();
        let run = discs.iter().rev().take(3).take_while(|&disc| Some(disc) == discs.last()).count();
        let is_followers = discs.last() == Some(&Content::Follower);
        let upright = if run + room >= 4 { 2 * run + usize::from(is_followers) } else { 0 };
        8 * room.min(6 + room % 2) + upright
    }

    /// How many columns have an odd number of empty cells.
    #[inline(always)]
    pub fn odd_columns(&self) -> usize {
        self.heights[..self.columns].iter().map(|&height| self.owner_of_row(height)).sum()
    }
}
