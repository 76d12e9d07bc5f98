//! Randomness that differs from run to run.

use std::hash::{BuildHasher, RandomState};

/// A seed that differs on every call.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(0)
}
