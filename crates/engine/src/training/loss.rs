//! What a good order is.
//!
//! A model gives each move a promise. The softmax of the promises should match a share
//! that falls with the square of the move's cost. A second term lowers the expected
//! regret, because one bad choice can outweigh many good ones.

use super::sample::{COLUMNS, Sample, Trial};
use crate::board::{Classic, Geometry, Word};
use crate::order::{FEATURES, Features};

/// How much it counts to avoid a very costly move, beside finding the cheapest.
const CAUTION: f32 = 4.0;

/// A safe move of a sample.
pub(super) struct Move {
    pub cell: u64,
    pub new_threats: u64,
    pub features: [f32; FEATURES],
    /// What the node costs if this move is tried first, as a multiple of the least.
    pub regret: f32,
    works: bool,
}

/// A node costs something itself, which keeps tiny subtrees from looking far apart.
fn padded(nodes: u64) -> f32 {
    nodes as f32 + 3.0
}

pub(super) fn moves_of(sample: &Sample) -> Vec<Move> {
    let position = sample.position();
    let features = Features::new(&Classic, &position);
    let safe_moves = position.safe_moves(&Classic);
    let least = padded(sample.least_cost().unwrap_or(1));
    let mut moves = Vec::new();
    for column in 0..COLUMNS {
        let cell = safe_moves & Classic.shape().column[column];
        if !cell.any() {
            continue;
        }
        let child = position.after(cell, position.threats_after(&Classic, cell));
        let trial = sample.trials[column];
        moves.push(Move {
            cell,
            new_threats: child.their_threats & !position.my_threats,
            features: features.of(&Classic, cell, &child).map(|count| count as f32),
            regret: match trial {
                Trial::Worked(nodes) => padded(nodes) / least,
                Trial::Failed(nodes) => 1.0 + padded(nodes) / least,
                Trial::GivenUp(nodes) => 1.0 + 2.0 * padded(nodes) / least,
            },
            works: matches!(trial, Trial::Worked(_)),
        });
    }
    moves
}

/// The slope of the loss for each promise. Large subtrees are rare among the
/// samples and matter as much as small ones, so they weigh more.
pub(super) fn slopes(sample: &Sample, moves: &[Move], promises: &[f32]) -> Vec<f32> {
    let top = promises.iter().copied().fold(f32::MIN, f32::max);
    let chances = shares(promises.iter().map(|promise| (promise - top).exp()));
    let wanted = shares(moves.iter().map(|it| if it.works { it.regret.powi(-2) } else { 0.0 }));
    let harms: Vec<f32> = moves.iter().map(|it| it.regret.sqrt()).collect();
    let expected_harm: f32 = chances.iter().zip(&harms).map(|(chance, harm)| chance * harm).sum();
    let weight = (padded(sample.least_cost().unwrap_or(1)) / 100.0).powf(0.4).min(8.0);

    let slope = |index: usize| {
        let mismatch = chances[index] - wanted[index];
        let excess_harm = chances[index] * (harms[index] - expected_harm);
        weight * (mismatch + CAUTION * excess_harm)
    };
    (0..moves.len()).map(slope).collect()
}

/// `amounts`, scaled to add up to 1.
fn shares(amounts: impl Iterator<Item = f32> + Clone) -> Vec<f32> {
    let total: f32 = amounts.clone().sum();
    amounts.map(|amount| amount / total).collect()
}
