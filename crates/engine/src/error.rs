//! Why there is no answer.

use connect4_rules::{Rules, Status};

use crate::Bounds;
use crate::board::{MAX_BOARD_BITS, board_bits};

/// Why the engine gave no answer.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The game has ended, like this.
    #[error("the game is over")]
    GameOver(Status),
    /// The board is past the solver's limit.
    #[error(
        "the solver takes boards with columns x (rows + 1) up to {MAX_BOARD_BITS}, and {} x ({} + 1) is {}; \
         use a smaller board",
        .0.columns(), .0.rows(), board_bits(*.0)
    )]
    BoardTooLarge(Rules),
    /// The system refused a table of this many MiB.
    #[error("{0} MiB of memory can't be had for the table; ask for less")]
    OutOfMemory(usize),
    /// The search was cancelled or ran out of time, having proven this much.
    #[error("the search was stopped with the score in {0}")]
    Stopped(Bounds),
    /// The bytes are not a book that this version can read.
    #[error("not an opening book, or a damaged or newer one; make it again")]
    BadBook,
    /// A search has shown that a score in the book is wrong.
    #[error(
        "the opening book has a wrong score; leave it out, or delete it and its journal and make \
         it again"
    )]
    WrongBook,
    /// The system would not start a thread.
    #[error(
        "the system refused to start a thread; close other programs, or raise the limit on processes"
    )]
    ThreadRefused,
}
