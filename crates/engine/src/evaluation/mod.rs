//! A small neural network that guesses who stands better, and which moves are worth a look. It plays
//! connect four on boards of any size, since nothing that it is told says where a cell is.
//!
//! The players are named for their parts at the end of the game. The *follower* would drop the
//! board's last disc, and gets the top row and every second row below it if the board fills in
//! pairs. The other is the *leader*.
//!
//! 1. Each empty cell is described by the sideways lines through it that are still open (`windows`).
//! 2. Each column is read from the top down, so that a threat can outweigh those above it.
//! 3. The columns are summed, and two more layers give the value of the position (`layers`).
//!
//! A drop changes only the cells within three steps of it. So the `evaluator` keeps what it has
//! read of each column, and reads again only from the highest cell that changed.

mod evaluator;
pub(crate) mod grid;
pub(crate) mod layers;
pub(crate) mod network;
pub(crate) mod windows;

pub(crate) use evaluator::Evaluator;
pub(crate) use network::{LOGIT, Network};

#[cfg(test)]
mod tests;
