//! Why a match refuses something.

use std::fmt;

use connect4_rules::MoveError;

use crate::api::Clock;

/// Why a match refuses something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    /// The clock is too short or too long.
    BadClock,
    /// The column is full, or is not on the board.
    Column(MoveError),
    /// The column is 0.
    ColumnZero,
    /// Both seats are taken.
    SeatsTaken,
    /// A seat is still free.
    NotStarted,
    /// The game is over.
    Over,
    /// The game goes on.
    NotOver,
    /// The other side is to move.
    WrongTurn,
    /// The drop is for another ply than this, the current one.
    StalePly(usize),
    /// The action is for another round than this, the current one.
    StaleRound(u32),
    /// The opponent's offer waits for an answer.
    OfferWaiting,
    /// No such offer is open.
    NoSuchOffer,
    /// The asker has not moved.
    NothingToTakeBack,
    /// The opponent has not been gone long enough.
    TooSoonToClaim,
}

impl fmt::Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadClock => write!(
                f,
                "a clock has {} to {} seconds, and an increment of at most {}",
                Clock::SECONDS.start(),
                Clock::SECONDS.end(),
                Clock::MOST_INCREMENT
            ),
            Self::Column(error) => write!(f, "{error}; choose another"),
            Self::ColumnZero => f.write_str("there is no column 0; they count from 1"),
            Self::SeatsTaken => f.write_str("both seats are taken"),
            Self::NotStarted => f.write_str("nobody has joined yet; send a friend the link"),
            Self::Over => f.write_str("the game is over"),
            Self::NotOver => f.write_str("the game is not over yet"),
            Self::WrongTurn => f.write_str("it is not your turn"),
            Self::StalePly(ply) => write!(f, "the board has changed, and is at ply {ply}"),
            Self::StaleRound(round) => write!(f, "the game is in round {round} now"),
            Self::OfferWaiting => f.write_str("answer your opponent's offer first"),
            Self::NoSuchOffer => f.write_str("that offer is not open"),
            Self::NothingToTakeBack => f.write_str("you have no move to take back"),
            Self::TooSoonToClaim => {
                f.write_str("a game can be claimed only when the side to move has long gone")
            }
        }
    }
}

impl std::error::Error for Rejection {}
