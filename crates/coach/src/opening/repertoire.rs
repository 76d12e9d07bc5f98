//! The least that the first player must remember, to be still winning when the opening ends.
//!
//! It is one habit, and the positions in which to depart from it. The `repertoire` example finds
//! those, and a test plays them against every reply.

use connect4_rules::{Game, Rules};

use super::people::urgent_column;

/// A line for each position: its moves, a space, and the column to play. Columns count from 1.
const EXCEPTIONS: &str = include_str!("repertoire.txt");

/// Win if you can, block if you must, and otherwise play as near the middle as there is room.
pub fn habit(game: &Game) -> Option<usize> {
    urgent_column(game).or_else(|| game.legal_columns_from_centre().next())
}

/// What the repertoire plays in `game`. Off its own lines that is just the habit, which may be wrong.
pub fn repertoire_move(game: &Game) -> Option<usize> {
    let is_on_board = |known: &Game| Rules::CLASSIC.cells().all(|it| known.get(it) == game.get(it));
    let exception = EXCEPTIONS.lines().find_map(|line| {
        let after: Game = line.replace(' ', "").parse().ok()?;
        [after.clone(), after.mirrored()]
            .into_iter()
            .find_map(|mut known| known.undo().filter(|_| is_on_board(&known)))
    });
    exception.or_else(|| habit(game))
}
