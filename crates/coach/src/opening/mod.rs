//! The first eight discs on the classic board: what each column is worth, how hard it is to play,
//! and what there is to remember.

mod drill;
mod leeway;
mod outlook;
mod people;
mod repertoire;

use connect4_rules::{Game, Rules};

pub use drill::Drill;
pub use leeway::{Ease, Leeway};
pub use outlook::Outlook;
pub use repertoire::{habit, repertoire_move};

/// How many discs the opening lasts.
pub const OPENING_DISCS: usize = 8;

/// Whether the next move of `game` is part of the opening.
pub fn is_in_opening(game: &Game) -> bool {
    game.rules() == Rules::CLASSIC && game.moves().len() < OPENING_DISCS && !game.is_over()
}
