//! Which move to try first. Nothing here can change a score, only its cost.
//!
//! The features serve small subtrees, and a network the larger ones. All are learned from
//! the solver's own searches, by `examples/train.rs`.

pub(crate) mod classic;
mod features;
pub(crate) mod inputs;
pub(crate) mod network;

#[cfg(feature = "training")]
pub(crate) use features::FEATURES;
pub(crate) use features::Features;
