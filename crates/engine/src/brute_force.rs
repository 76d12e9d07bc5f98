//! For tests: plain minimax over the rules crate, and positions to try it on.

use std::collections::{HashMap, HashSet};

use connect4_rules::{Game, PositionKey, Rules, Status};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::RngCore;

/// Exact scores, with nothing of the engine in them.
#[derive(Default)]
pub(crate) struct BruteForce {
    scores: HashMap<PositionKey, i32>,
}

impl BruteForce {
    /// The score of `column`, unless it can't be played.
    pub fn column(&mut self, game: &Game, column: usize) -> Option<i32> {
        let next = game.after(column).ok()?;
        Some(match next.status() {
            Status::Won(_) => (game.rules().area() + 1 - game.moves().len()) as i32 / 2,
            Status::Tied => 0,
            Status::Playing(_) => -self.score(&next),
        })
    }

    /// The score of an unfinished game.
    pub fn score(&mut self, game: &Game) -> i32 {
        if let Some(&score) = self.scores.get(&game.key()) {
            return score;
        }
        let columns = 0..game.rules().columns();
        let score = columns.filter_map(|column| self.column(game, column)).max().unwrap();
        self.scores.insert(game.key(), score);
        score
    }
}

/// A game for each unfinished position.
pub(crate) fn every_position(rules: Rules) -> Vec<Game> {
    let mut games = Vec::new();
    let mut seen = HashSet::new();
    let mut waiting = vec![Game::new(rules)];
    while let Some(game) = waiting.pop() {
        let children = game.legal_columns().map(|column| game.after(column).unwrap());
        waiting.extend(children.filter(|child| !child.is_over() && seen.insert(child.key())));
        games.push(game);
    }
    games
}

/// A random game with `empty` cells left, in which both sides avoid winning.
pub(crate) fn random_position(rules: Rules, empty: usize, rng: &mut ChaCha8Rng) -> Game {
    let mut game = Game::new(rules);
    for _ in 0..20_000 {
        if game.moves().len() + empty >= rules.area() {
            return game;
        }
        let children = game.legal_columns().map(|column| game.after(column).unwrap());
        let unfinished: Vec<Game> = children.filter(|child| !child.is_over()).collect();
        if unfinished.is_empty() {
            let steps_back = 1 + rng.next_u32() as usize % 12;
            game = game.rewound(game.moves().len().saturating_sub(steps_back));
            continue;
        }
        // Mostly moves that leave no win at once, or every answer would be "wins in 1".
        let is_calm = |child: &&Game| child.winning_columns(child.to_move().unwrap()).count() == 0;
        let mut choices: Vec<&Game> = unfinished.iter().filter(is_calm).collect();
        if choices.is_empty() {
            choices = unfinished.iter().collect();
        }
        game = choices[rng.next_u32() as usize % choices.len()].clone();
    }
    panic!("no game on {rules} came within {empty} cells of the end");
}
