//! Seeded randomness.

use std::hash::{BuildHasher, RandomState};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

/// A generator whose sequence, for a seed, is the same in every version and on
/// every machine.
#[derive(Clone, Debug)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Dice that repeat for `seed`, or that differ on every run without one.
    pub fn new(seed: Option<u64>) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed.unwrap_or_else(|| RandomState::new().hash_one(0))))
    }

    /// Any 64 bits, to seed something else.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to, but not including, `count`.
    pub fn below(&mut self, count: usize) -> usize {
        // Not a library's range sampling, which may change between versions.
        ((u128::from(self.seed()) * count as u128) >> 64) as usize
    }
}
