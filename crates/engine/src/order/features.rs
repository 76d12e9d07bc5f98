//! A weighted sum of what a move does. It is cheap, and serves every board.

use crate::board::{Geometry, Position, Word};

pub(crate) const FEATURES: usize = 12;

/// In the order of [`Features::of`]. 256 makes a move e times as likely to be the best.
const WEIGHTS: [i32; FEATURES] = include!("feature_weights.txt");

/// What all moves of a position share.
pub(crate) struct Features<W> {
    /// For each sideways direction, the first cells of the lines that are still
    /// open to the mover, and to the opponent.
    my_lines: [W; 3],
    their_lines: [W; 3],
    /// The rows that fall to the mover if the board fills up in pairs.
    my_rows: W,
    my_threats: W,
    /// The cells where the opponent would make a threat.
    their_threat_makers: W,
    my_threat_makers: W,
}

impl<W: Word> Features<W> {
    #[inline(always)]
    pub fn new<G: Geometry<Word = W>>(geometry: &G, position: &Position<W>) -> Self {
        let shape = geometry.shape();
        let lines_avoiding = |discs: W| {
            let [across, rising, falling] = geometry.sideways();
            let starts = |step| geometry.line_starts(shape.cells ^ discs, step);
            [starts(across), starts(rising), starts(falling)]
        };
        let my_lines = lines_avoiding(position.theirs());
        let their_lines = lines_avoiding(position.mine);
        let moves_last = (geometry.area() - position.ply) & 1 == 1;
        Self {
            my_lines,
            their_lines,
            my_rows: shape.follower_rows ^ shape.cells.only_if(!moves_last),
            my_threats: position.my_threats,
            their_threat_makers: threat_makers(geometry, position.theirs(), &their_lines),
            my_threat_makers: threat_makers(geometry, position.mine, &my_lines),
        }
    }

    /// What a disc at `cell`, which leads to `child`, does.
    #[inline(always)]
    pub fn of<G: Geometry<Word = W>>(
        &self,
        geometry: &G,
        cell: W,
        child: &Position<W>,
    ) -> [i32; FEATURES] {
        let threats = child.their_threats;
        let playable = geometry.playable(child.occupied);
        let new_threats = threats & !self.my_threats;
        // A threat that can be played at once is blocked at once.
        let lasting = new_threats & !playable;
        let above = cell << 1;
        [
            lasting.count(),
            (lasting & self.my_rows).count(),
            (lasting & playable << 1).count(),
            (new_threats & playable).count(),
            (threats & threats >> 1).count(),
            (above & self.my_threats).count(),
            (cell & self.my_rows).count(),
            (cell & self.their_threat_makers).count(),
            (above & self.their_threat_makers).count(),
            (above & self.my_threat_makers).count(),
            lines_through(geometry, cell, &self.my_lines),
            lines_through(geometry, cell, &self.their_lines),
        ]
    }

    /// How promising the move is.
    #[inline(always)]
    pub fn promise<G: Geometry<Word = W>>(
        &self,
        geometry: &G,
        cell: W,
        child: &Position<W>,
    ) -> i32 {
        let features = self.of(geometry, cell, child);
        let mut sum = 0;
        for index in 0..FEATURES {
            sum += features[index] * WEIGHTS[index];
        }
        sum
    }
}

/// How many of the lines that start at `starts` pass through `cell`.
#[inline(always)]
fn lines_through<G: Geometry>(geometry: &G, cell: G::Word, starts: &[G::Word; 3]) -> i32 {
    let mut count = 0;
    for (direction, step) in geometry.sideways().into_iter().enumerate() {
        count += (geometry.lines_through(cell, step) & starts[direction]).count();
    }
    count
}

/// The cells of the open sideways lines of four that already hold two of `discs`.
#[inline(always)]
fn threat_makers<G: Geometry>(geometry: &G, discs: G::Word, starts: &[G::Word; 3]) -> G::Word {
    let mut cells = Word::NONE;
    if !G::CONNECTS_FOUR {
        return cells;
    }
    for (direction, step) in geometry.sideways().into_iter().enumerate() {
        let lines = starts[direction] & geometry.lines_through_two(discs, step);
        cells = cells | geometry.cells_of_lines(lines, step);
    }
    cells
}
