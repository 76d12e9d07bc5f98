//! How likely a game is to reach a position, if its players mostly choose good and central moves.

use std::collections::BTreeMap;

use connect4_rules::Game;

use super::scores::{Scores, code};
use crate::Score;

/// The first discs are a matter of taste, whatever their scores.
const FREE_DISCS: usize = 4;
/// A position takes about this share of the time of one with a disc fewer.
const COST_PER_DISC: f64 = 0.7;

/// A position, and the chance that a game reaches it or its mirror image.
#[derive(Clone)]
pub(super) struct Reached {
    pub game: Game,
    pub chance: f64,
}

impl Reached {
    /// About how much time it saves to have all of its columns in the book, given its `score`.
    /// The nearer that is to a draw, the longer a search takes.
    pub fn worth(&self, score: Score) -> f64 {
        let cost = COST_PER_DISC.powi(self.game.moves().len() as i32);
        self.chance * cost / f64::from(2 + score.value().abs())
    }
}

/// The unfinished positions one move on from `level`, whose scores must all be known.
/// They are in the order of their moves, which keeps neighbours together.
pub(super) fn next_level(level: &[Reached], scores: &Scores) -> Vec<Reached> {
    let mut next: BTreeMap<u128, Reached> = BTreeMap::new();
    for parent in level {
        let moves = weighted_moves(&parent.game, scores);
        let total: f64 = moves.iter().map(|(_, weight)| weight).sum();
        for (game, weight) in moves.into_iter().filter(|(game, _)| !game.is_over()) {
            let child = next.entry(code(&game)).or_insert(Reached { game, chance: 0.0 });
            child.chance += parent.chance * weight / total;
        }
    }
    let mut next: Vec<Reached> = next.into_values().collect();
    next.sort_by(|first, second| first.game.moves().cmp(second.game.moves()));
    next
}

/// The position after each move, and the odds on that move.
fn weighted_moves(game: &Game, scores: &Scores) -> Vec<(Game, f64)> {
    let score = |game: &Game| scores.get(game).expect("the position was solved").value();
    let best = score(game);
    let mut moves = Vec::new();
    for column in game.legal_columns() {
        let child = game.after(column).expect("the column is legal");
        let from_edge = column.min(game.rules().columns() - 1 - column);
        let loss = if game.moves().len() < FREE_DISCS { 0 } else { best + score(&child) };
        moves.push((child, (2 + from_edge) as f64 / f64::from(1 + loss.abs()).powf(1.5)));
    }
    moves
}
