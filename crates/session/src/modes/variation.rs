//! A position that can be stepped back and forward.

use connect4_rules::Game;

/// A position, and the moves that a step forward would play from it.
#[derive(Clone, Debug)]
pub struct Variation {
    game: Game,
    /// The next one is last.
    ahead: Vec<usize>,
}

impl Variation {
    /// The moves `ahead` must be legal from `game`.
    pub(crate) fn new(game: Game, ahead: &[usize]) -> Self {
        Self { game, ahead: ahead.iter().rev().copied().collect() }
    }

    /// The position.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many discs the position has.
    pub fn discs(&self) -> usize {
        self.game.moves().len()
    }

    /// Whether there is a step forward.
    pub fn has_next(&self) -> bool {
        !self.ahead.is_empty()
    }

    pub(crate) fn back(&mut self) {
        self.ahead.extend(self.game.undo());
    }

    /// Steps forward, and returns how many discs fell: one, or none at the end of the line.
    pub(crate) fn forward(&mut self) -> usize {
        let Some(column) = self.ahead.pop() else { return 0 };
        self.game.play(column).expect("the moves of a line are legal");
        1
    }

    /// Plays a legal column in place of the moves ahead.
    pub(crate) fn branch(&mut self, column: usize) {
        self.ahead = vec![column];
        self.forward();
    }
}
