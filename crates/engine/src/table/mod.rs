//! What is known of positions already searched.

mod bucket;
mod memory;
mod slot;
mod transposition;

pub(crate) use memory::prefetch;
pub(crate) use slot::Slot;
pub(crate) use transposition::{SharedTable, TranspositionTable};

#[cfg(test)]
mod tests;
