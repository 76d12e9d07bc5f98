//! How each game of a match starts.

use connect4_coach::Rng;
use connect4_rules::{Game, Rules, Side};

/// A game to be played.
pub struct Pairing {
    /// Its place in the match, from 0.
    pub number: u32,
    /// Where it starts.
    pub opening: Game,
    /// The seed of the levels' random choices.
    pub seed: u64,
}

impl Pairing {
    /// Game `number` of a match. Each pair of games shares an opening of `discs` random
    /// moves, and swaps the colours.
    pub fn new(match_seed: u64, number: u32, rules: Rules, discs: usize) -> Self {
        let mut rng = Rng::new(match_seed.wrapping_add(u64::from(number / 2)));
        let seeds = [rng.next_seed(), rng.next_seed()];
        let mut opening = Game::new(rules);
        for _ in 0..discs {
            let mut choices = quiet_continuations(&opening);
            if choices.is_empty() {
                break;
            }
            opening = choices.swap_remove(rng.below(choices.len()));
        }
        Self { number, opening, seed: seeds[number as usize % 2] }
    }

    /// The entrant who plays `side`: 0 or 1.
    pub fn entrant(&self, side: Side) -> usize {
        (self.number as usize + side.index()) % 2
    }
}

/// The game after each move that neither ends it nor lets the reply end it.
fn quiet_continuations(game: &Game) -> Vec<Game> {
    let is_quiet = |next: &Game| {
        next.to_move().is_some_and(|side| next.winning_columns(side).next().is_none())
    };
    game.legal_columns().filter_map(|column| game.after(column).ok()).filter(is_quiet).collect()
}
