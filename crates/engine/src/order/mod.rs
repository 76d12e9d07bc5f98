//! Which move to try first. Nothing here can change a score, only its cost.
//!
//! Both parts are learned from the solver's own searches, by `examples/train.rs`.

mod features;
pub(crate) mod network;

#[cfg(feature = "training")]
pub(crate) use features::FEATURES;
pub(crate) use features::Features;
