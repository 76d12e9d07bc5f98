//! What a change to the board gives back.

/// How many discs a command made fall. The front ends animate and sound that many.
pub(crate) type FallenDiscs = usize;
