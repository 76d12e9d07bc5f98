//! The exact search: null windows over a shared table, on any number of threads.
//!
//! `prover` finds a score by a series of searches, `goal` chooses what each of them asks, and
//! `node` does the searching. These words are used throughout:
//!
//! - The *mover* is the player to move in a position. Scores are always the mover's.
//! - A *ply* is one move of one player. A position's `ply` is the number of its discs.
//! - A search asks one question: is the score at least the *target*? A move *reaches* the target
//!   if it scores that much, and *fails* if it does not.
//! - The *attacker* is the player who needs a win to get the answer that it wants. That is the
//!   mover if the target is above 0, and otherwise the opponent.
//! - A *threat* is an empty cell that would complete a line. A move is *safe* if the opponent
//!   can't win at once after it.
//! - A *node* is a position that is searched and has a choice of safe moves. Work is counted
//!   in nodes.
//! - The *horizon* is the ply from which a win would come too late to change the answer. A
//!   position's *plies left* are those from it to the horizon.

pub(crate) mod advice;
mod children;
mod follow_up;
mod goal;
mod hold_off;
mod interruption;
mod last_lines;
mod node;
mod prover;
mod question;
#[cfg(feature = "training")]
pub(crate) mod sampling;
mod searcher;
mod shared_search;
pub(crate) mod static_bounds;
mod visit;

pub(crate) use children::Children;
pub(crate) use goal::Goal;
pub(crate) use prover::{NODES_ALONE, Prover};
pub(crate) use question::Question;
