//! Many games on the solver's bitboards, where a move has no branch that is hard to predict.

use connect4_rules::Rules;

use crate::Solver;
use crate::board::{AnyLine, Classic, Discs, Geometry, Position, Shape, Word};

/// How a move ended its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It made a line.
    Won,
    /// It filled the board.
    Tied,
}

/// Games on one kind of board, of which each starts again when it ends.
pub struct Boards {
    rules: Rules,
    positions: Positions,
}

enum Positions {
    Classic(Vec<Position<u64>>),
    Any(Box<AnyLine>, Vec<Position<u128>>),
}

impl Boards {
    /// So many empty boards, or `None` if the solver [can't take](Solver::can_solve) them.
    pub fn new(rules: Rules, count: usize) -> Option<Self> {
        let positions = if rules == Rules::CLASSIC {
            Positions::Classic(vec![empty(&Classic); count])
        } else if Solver::can_solve(rules) {
            let geometry = AnyLine(Shape::new(rules));
            let positions = vec![empty(&geometry); count];
            Positions::Any(Box::new(geometry), positions)
        } else {
            return None;
        };
        Some(Self { rules, positions })
    }

    /// The board of them all.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How many games there are.
    pub fn count(&self) -> usize {
        match &self.positions {
            Positions::Classic(positions) => positions.len(),
            Positions::Any(_, positions) => positions.len(),
        }
    }

    /// Starts every game again.
    pub fn clear(&mut self) {
        match &mut self.positions {
            Positions::Classic(positions) => positions.fill(empty(&Classic)),
            Positions::Any(geometry, positions) => positions.fill(empty(&**geometry)),
        }
    }

    /// Drops a disc in a `column` that has room. Returns its row, from 0 at the top, and any ending.
    #[inline]
    pub fn play(&mut self, game: usize, column: usize) -> (usize, Option<Ending>) {
        match &mut self.positions {
            Positions::Classic(positions) => play(&Classic, &mut positions[game], column),
            Positions::Any(geometry, positions) => play(&**geometry, &mut positions[game], column),
        }
    }
}

fn empty<G: Geometry>(geometry: &G) -> Position<G::Word> {
    Position::new(geometry, Discs { mine: 0, occupied: 0 })
}

#[inline]
fn play<G: Geometry>(
    geometry: &G,
    position: &mut Position<G::Word>,
    column: usize,
) -> (usize, Option<Ending>) {
    let rows = geometry.shape().rows;
    let column_cells = G::Word::from_bits((1 << rows) - 1) << (column as u32 * (rows + 1));
    let cell = geometry.playable(position.occupied) & column_cells;
    let row = rows as usize - 1 - (position.occupied & column_cells).count() as usize;
    let ending = if (cell & position.my_threats).any() {
        Some(Ending::Won)
    } else {
        (position.ply + 1 == geometry.area()).then_some(Ending::Tied)
    };
    *position = match ending {
        Some(_) => empty(geometry),
        None => position.after(cell, position.threats_after(geometry, cell)),
    };
    (row, ending)
}
