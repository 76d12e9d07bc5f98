//! A position, from the side of the player to move.

use connect4_rules::{Game, Side};

use super::geometry::Geometry;
use super::shape::cell_bit;
use super::word::Word;

/// The discs of a game that fits in 128 bits, before a geometry is chosen for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Discs {
    /// The discs of the player to move.
    pub mine: u128,
    /// The discs of both players.
    pub occupied: u128,
}

impl Discs {
    pub fn of(game: &Game) -> Self {
        let rules = game.rules();
        let mover = Side::after(game.moves().len());
        let mut discs = Self { mine: 0, occupied: 0 };
        for cell in rules.cells() {
            let bit = cell_bit(rules, cell);
            if game.get(cell).is_some() {
                discs.occupied |= bit;
            }
            if game.get(cell) == Some(mover) {
                discs.mine |= bit;
            }
        }
        discs
    }
}

/// A game in progress. A threat is an empty cell that would complete a line,
/// whether or not it can be played yet.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Position<W> {
    pub mine: W,
    pub occupied: W,
    pub my_threats: W,
    pub their_threats: W,
    /// How many discs are on the board.
    pub ply: i32,
}

impl<W: Word> Position<W> {
    pub const EMPTY: Self = Self {
        mine: W::NONE,
        occupied: W::NONE,
        my_threats: W::NONE,
        their_threats: W::NONE,
        ply: 0,
    };

    pub fn new(geometry: &impl Geometry<Word = W>, discs: Discs) -> Self {
        let mine = W::from_bits(discs.mine);
        let occupied = W::from_bits(discs.occupied);
        let threats = |discs| geometry.completing_cells(discs) & geometry.shape().cells & !occupied;
        Self {
            mine,
            occupied,
            my_threats: threats(mine),
            their_threats: threats(mine ^ occupied),
            ply: occupied.count(),
        }
    }

    /// Its discs, which must fit in 128 bits.
    pub fn discs(&self) -> Discs {
        Discs { mine: self.mine.bits(), occupied: self.occupied.bits() }
    }

    /// The same position in 64 bits, which it must fit.
    #[inline(always)]
    pub fn narrowed(&self) -> Position<u64> {
        Position {
            mine: self.mine.bits() as u64,
            occupied: self.occupied.bits() as u64,
            my_threats: self.my_threats.bits() as u64,
            their_threats: self.their_threats.bits() as u64,
            ply: self.ply,
        }
    }

    #[inline(always)]
    pub fn theirs(&self) -> W {
        self.mine ^ self.occupied
    }

    /// The empty cells that have another empty cell under them.
    #[inline(always)]
    pub fn not_yet_playable(&self, geometry: &impl Geometry<Word = W>) -> W {
        geometry.shape().cells & !self.occupied & !geometry.playable(self.occupied)
    }

    #[inline(always)]
    pub fn wins_at_once(&self, geometry: &impl Geometry<Word = W>) -> bool {
        (geometry.playable(self.occupied) & self.my_threats).any()
    }

    /// The moves after which the opponent can't win at once: the one block if there
    /// is a threat to block, and never the cell under a threat.
    #[inline(always)]
    pub fn safe_moves(&self, geometry: &impl Geometry<Word = W>) -> W {
        let playable = geometry.playable(self.occupied);
        let blocks = playable & self.their_threats;
        let allowed = playable.only_if(!blocks.any()) | blocks.only_if(!blocks.several());
        allowed & !(self.their_threats >> 1)
    }

    /// The mover's threats after a disc at `cell`.
    #[inline(always)]
    pub fn threats_after(&self, geometry: &impl Geometry<Word = W>, cell: W) -> W {
        geometry.completing_cells(self.mine | cell)
            & geometry.shape().cells
            & !(self.occupied | cell)
    }

    /// The opponent's position after a disc at `cell`.
    #[inline(always)]
    pub fn play(&self, geometry: &impl Geometry<Word = W>, cell: W) -> Self {
        self.after(cell, self.threats_after(geometry, cell))
    }

    /// The opponent's position after a disc at `cell`, which leaves the mover `threats`.
    #[inline(always)]
    pub fn after(&self, cell: W, threats: W) -> Self {
        Self {
            mine: self.theirs(),
            occupied: self.occupied | cell,
            my_threats: self.their_threats & !cell,
            their_threats: threats,
            ply: self.ply + 1,
        }
    }
}
