//! What a good order is.
//!
//! A model gives each move a promise. The softmax of the promises should match a share
//! that falls with the square of the move's cost. A second term lowers the expected
//! regret, because one bad choice can outweigh many good ones.

use super::sample::{Board, Sample, Trial};
use crate::board::{Geometry, Position, Word};

/// How much it counts to avoid a very costly move, beside finding the cheapest.
const CAUTION: f32 = 12.0;

/// A safe move of a sample.
pub(super) struct Move {
    pub column: usize,
    pub child: Position<u64>,
    /// What the node costs if this move is tried first, as a multiple of the least.
    pub regret: f32,
    works: bool,
}

/// A sample, set out for a model.
pub(super) struct Example<'a> {
    pub board: &'a Board,
    pub position: Position<u64>,
    pub target: i32,
    pub moves: Vec<Move>,
    /// What the cheapest move costs.
    pub least: f32,
}

/// A node costs something itself, which keeps tiny subtrees from looking far apart.
fn padded(nodes: u32) -> f32 {
    nodes as f32 + 3.0
}

impl<'a> Example<'a> {
    pub fn new(board: &'a Board, sample: &Sample) -> Self {
        let position = Position::new(board, sample.discs);
        let safe_moves = position.safe_moves(board);
        let least = padded(sample.least_cost().unwrap_or(1));
        let mut moves = Vec::with_capacity(sample.trials.len());
        for (column, &trial) in sample.trials.iter().enumerate() {
            let cell = safe_moves & board.shape().column[column];
            if !cell.any() {
                continue;
            }
            moves.push(Move {
                column,
                child: position.play(board, cell),
                regret: match trial {
                    Trial::Worked(nodes) => padded(nodes) / least,
                    Trial::Failed(nodes) => 1.0 + padded(nodes) / least,
                    Trial::GivenUp(nodes) => 1.0 + 2.0 * padded(nodes) / least,
                },
                works: matches!(trial, Trial::Worked(_)),
            });
        }
        Self { board, position, target: sample.target, moves, least }
    }

    /// The slope of the loss for each promise. Large subtrees are rare among the
    /// samples and matter as much as small ones, so they weigh more.
    pub fn slopes(&self, promises: &[f32]) -> Vec<f32> {
        let moves = &self.moves;
        let top = promises.iter().copied().fold(f32::MIN, f32::max);
        // The floor keeps hopeless moves out of slow subnormal numbers.
        let chances = shares(promises.iter().map(|promise| (promise - top).max(-20.0).exp()));
        let wanted = shares(moves.iter().map(|it| if it.works { it.regret.powi(-2) } else { 0.0 }));
        let harm = |index: usize| moves[index].regret.sqrt();
        let expected_harm: f32 = (0..moves.len()).map(|index| chances[index] * harm(index)).sum();
        let weight = (self.least / 100.0).powf(0.7).min(30.0);

        let slope = |index: usize| {
            let mismatch = chances[index] - wanted[index];
            let excess_harm = chances[index] * (harm(index) - expected_harm);
            weight * (mismatch + CAUTION * excess_harm)
        };
        (0..moves.len()).map(slope).collect()
    }
}

/// `amounts`, scaled to add up to 1.
fn shares(amounts: impl Iterator<Item = f32>) -> Vec<f32> {
    let mut shares: Vec<f32> = amounts.collect();
    let total: f32 = shares.iter().sum();
    for share in &mut shares {
        *share /= total;
    }
    shares
}
