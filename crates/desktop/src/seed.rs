//! Randomness that differs from run to run.

/// A random number from the system.
pub fn random_seed() -> u64 {
    getrandom::u64().expect("every supported system has random numbers")
}
