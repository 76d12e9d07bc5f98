//! How the search of a node ends.

use crate::proof::Proof;

/// A proof of the node's answer, unless the search was interrupted.
pub(crate) type NodeResult<W> = Result<Proof<W>, Interruption>;

/// Why a thread turned back before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Interruption {
    /// The time or the nodes ran out, or another thread has the answer.
    Stopped,
    /// Another thread settled the node at `depth` of this thread's path.
    Settled { depth: u8 },
}
