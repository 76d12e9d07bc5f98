//! A position that can be stepped back and forward.

use connect4_rules::Game;

use super::fallen::FallenDiscs;

/// A position, and the moves that a step forward would play from it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Variation {
    game: Game,
    /// The next one last.
    ahead: Vec<usize>,
}

impl Variation {
    /// The moves `ahead` must be legal from `game`.
    pub fn new(game: Game, ahead: &[usize]) -> Self {
        Self { game, ahead: ahead.iter().rev().copied().collect() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn discs(&self) -> usize {
        self.game.moves().len()
    }

    pub fn has_next(&self) -> bool {
        !self.ahead.is_empty()
    }

    pub fn back(&mut self) {
        if let Some(column) = self.game.undo() {
            self.ahead.push(column);
        }
    }

    /// Returns how many discs fell: one, or none at the end of the line.
    pub fn forward(&mut self) -> FallenDiscs {
        let Some(column) = self.ahead.pop() else { return 0 };
        self.game.play(column).expect("the moves of a line are legal");
        1
    }

    /// Plays a legal column in place of the moves ahead, and returns how many discs fell.
    pub fn branch(&mut self, column: usize) -> FallenDiscs {
        self.ahead = vec![column];
        self.forward()
    }
}
