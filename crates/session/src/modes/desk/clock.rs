//! The clock of two people at one desk.

use connect4_online::Clocks;
use connect4_rules::{Game, Side};

/// The two sides' clocks, and how long the present turn has lasted. Each method is given the game as
/// it is during that turn.
#[derive(Clone, Debug)]
pub(super) struct DeskClock {
    clocks: Clocks,
    turn_ms: u64,
}

impl DeskClock {
    pub fn new(clocks: Clocks) -> Self {
        Self { clocks, turn_ms: 0 }
    }

    /// The side whose time is being used. As in a game by link, each side's first move is free.
    pub fn side_on_clock(game: &Game) -> Option<Side> {
        game.to_move().filter(|_| game.played_moves().len() >= 2)
    }

    /// What the clocks show.
    pub fn shown(&self, game: &Game) -> Clocks {
        self.clocks.after(Side::after(game.moves().len()), self.turn_ms)
    }

    /// What the clocks show, in the whole seconds that a saved game holds.
    pub fn shown_in_seconds(&self, game: &Game) -> Clocks {
        let mut clocks = self.shown(game);
        clocks.left_ms = clocks.left_ms.map(|left| left.next_multiple_of(1000));
        clocks
    }

    pub fn run(&mut self, milliseconds: u64) {
        self.turn_ms += milliseconds;
    }

    /// Ends the turn with a move.
    pub fn count_move(&mut self, game: &Game) {
        let turn_ms = std::mem::take(&mut self.turn_ms);
        if let Some(side) = Self::side_on_clock(game) {
            self.clocks.count_move(side, turn_ms);
        }
    }

    /// Goes back to the start of the turn whose move has just been undone.
    pub fn take_back_move(&mut self, game: &Game) {
        self.turn_ms = 0;
        if let Some(side) = Self::side_on_clock(game) {
            self.clocks.take_back_move(side);
        }
    }
}
