//! Random play. The caller brings the generator, so a seed repeats a game.

use crate::{Board, Counter, Game, Player};

impl Game {
    /// Plays both sides to the end of the game.
    ///
    /// `pick(n)` chooses among the `n` legal columns; its answer is taken modulo `n`.
    ///
    /// ```
    /// use connect4_rules::Game;
    ///
    /// let game_from = |mut seed: u32| {
    ///     let mut game = Game::default();
    ///     game.play_randomly(|n| {
    ///         seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
    ///         (seed >> 16) as usize % n
    ///     });
    ///     game
    /// };
    /// assert!(game_from(1).is_over());
    /// assert_eq!(game_from(1), game_from(1));
    /// assert_ne!(game_from(1), game_from(2));
    /// ```
    pub fn play_randomly(&mut self, mut pick: impl FnMut(usize) -> usize) {
        while let Some(column) = choose(self.legal_columns(), &mut pick) {
            self.play(column).expect("a legal column can be played");
        }
    }
}

impl Board {
    /// Lets two players take turns until the board is full, whatever lines they
    /// make, and returns the columns that they played.
    ///
    /// `pick(n)` chooses among the `n` open columns; its answer is taken modulo `n`.
    ///
    /// ```
    /// use connect4_rules::{Board, Player};
    ///
    /// let mut board = Board::new(2, 2);
    /// let players = [&Player::new("Clive", 'x'), &Player::new("Sharon", 'o')];
    /// assert_eq!(board.fill_randomly(players, |_| 0), [0, 0, 1, 1]);
    /// assert!(board.is_full());
    /// ```
    pub fn fill_randomly(
        &mut self,
        players: [&Player; 2],
        mut pick: impl FnMut(usize) -> usize,
    ) -> Vec<usize> {
        let mut moves = Vec::new();
        while let Some(column) = choose(self.open_columns(), &mut pick) {
            self.add(Counter::new(players[moves.len() % 2]), column);
            moves.push(column);
        }
        moves
    }
}

fn choose(
    columns: impl Iterator<Item = usize>,
    pick: impl FnOnce(usize) -> usize,
) -> Option<usize> {
    let columns: Vec<usize> = columns.collect();
    if columns.is_empty() {
        return None;
    }
    Some(columns[pick(columns.len()) % columns.len()])
}
