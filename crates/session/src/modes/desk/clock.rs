//! The clock of two people at one desk.

use connect4_online::Clocks;
use connect4_rules::{Game, Side};

/// The two sides' clocks, and how long the present turn has lasted. Each method is given the game as
/// it is during that turn.
#[derive(Clone, Debug)]
pub(super) struct DeskClock {
    clocks: Clocks,
    turn_ms: u64,
    /// How long each move that was undone had taken. The next one is last.
    undone_ms: Vec<u64>,
}

impl DeskClock {
    pub fn new(clocks: Clocks) -> Self {
        Self { clocks, turn_ms: 0, undone_ms: Vec::new() }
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

    pub fn restart_turn(&mut self) {
        self.turn_ms = 0;
    }

    /// Ends the turn with a move. One that `is_redone` takes as long as it did the first time.
    pub fn count_move(&mut self, game: &Game, is_redone: bool) {
        let turn_ms = std::mem::take(&mut self.turn_ms);
        if !is_redone {
            self.undone_ms.clear();
        }
        if let Some(side) = Self::side_on_clock(game) {
            self.clocks.count_move(side, self.undone_ms.pop().unwrap_or(turn_ms));
        }
    }

    /// Goes back to the start of the turn whose move has just been undone.
    pub fn take_back_move(&mut self, game: &Game) {
        self.restart_turn();
        if let Some(side) = Self::side_on_clock(game) {
            let after = self.clocks.left_ms[side.index()];
            self.clocks.take_back_move(side);
            let increment = u64::from(self.clocks.setting.increment) * 1000;
            self.undone_ms
                .push((self.clocks.left_ms[side.index()] + increment).saturating_sub(after));
        }
    }
}
