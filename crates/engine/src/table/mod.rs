//! What is known of positions already searched.

mod entry;
mod memory;
mod narrow;
mod recent;
mod slot;
mod transposition;
mod wide;

pub(crate) use entry::Entry;
pub(crate) use recent::RecentTable;
pub(crate) use slot::Slot;
pub(crate) use transposition::{SharedTable, TranspositionTable};
