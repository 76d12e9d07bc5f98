//! How the search of a node ends.

/// A bound on the node's score, unless the search was interrupted.
pub(crate) type NodeResult = Result<i32, Interruption>;

/// Why a thread turned back before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Interruption {
    /// The time or the nodes ran out, or another thread has the answer.
    Stopped,
    /// Another thread found this bound for the node at `depth` of this thread's path.
    Settled { depth: u8, bound: i8 },
}
