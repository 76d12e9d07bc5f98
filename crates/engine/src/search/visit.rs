//! What a thread notes of each shared position that it is inside.

use crate::table::Slot;

/// A position on a thread's path.
pub(super) struct Visit<W> {
    pub slot: Slot<W>,
    pub target: i32,
    /// How many moves have failed, and how many the position has.
    pub failed: i32,
    pub moves: i32,
    /// Whether all of them are expected to fail.
    pub is_hopeless: bool,
}
