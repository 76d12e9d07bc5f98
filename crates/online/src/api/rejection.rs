//! Why a match or a tournament refuses something.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::tournament_requests::NewTournament;

/// Why a match or a tournament refuses something. In JSON it is a `code` and any numbers, as in
/// `{"code":"column-full","column":4}`. It displays as the English that the API sends beside those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Rejection {
    /// The clock is outside [`Clock::SECONDS`], or its increment is over [`Clock::MOST_INCREMENT`].
    BadClock,
    /// The moves to start after are illegal, or end the game.
    BadMoves,
    /// The column has no room.
    ColumnFull {
        /// The column's number, from 1.
        column: usize,
    },
    /// The board has no such column.
    NoSuchColumn {
        /// The number that was asked for, which may be 0.
        column: usize,
    },
    /// Both seats are taken.
    SeatsTaken,
    /// A seat is still free.
    NotStarted,
    /// The game is over.
    #[serde(rename = "game-over")]
    Over,
    /// The game goes on.
    #[serde(rename = "game-not-over")]
    NotOver,
    /// The other side is to move.
    #[serde(rename = "not-your-turn")]
    WrongTurn,
    /// The drop is for another ply than the current one.
    StalePly {
        /// The number of moves so far.
        ply: usize,
    },
    /// The action is for another round than the current one.
    StaleRound {
        /// The current round.
        round: u32,
    },
    /// The opponent's offer waits for an answer.
    OfferWaiting,
    /// No such offer is open.
    NoSuchOffer,
    /// The asker has not moved.
    NothingToTakeBack,
    /// The opponent has not been gone long enough.
    TooSoonToClaim,
    /// The asker is not the host, or the guest has moved.
    CannotUnseat,
    /// The opponent has the game open, so their seat can't be handed over.
    OpponentIsHere,
    /// The pass is wrong, or has been used, or has lapsed.
    BadPass,
    /// A game in a tournament does not allow that.
    InTournament,
    /// A tournament's `minutes` or `pause` is out of range.
    BadLength,
    /// A fair start was asked for on another board than the classic one, or beside `moves`.
    NoFairStart,
    /// The tournament has not been started.
    TournamentNotStarted,
    /// The tournament has been started already.
    TournamentStarted,
    /// The tournament is over.
    TournamentOver,
    /// The tournament has as many players as it may.
    TournamentFull {
        /// The most players that a tournament may have.
        limit: usize,
    },
    /// A tournament needs two players.
    TooFewPlayers,
    /// The knockout has no bye left for a latecomer to take.
    NoPlaceInBracket,
    /// The tournament has no player with that index.
    NoSuchPlayer,
    /// The game is not one of the tournament's, or no longer counts in it.
    NoSuchResult,
    /// The player has been removed, or has yet to be let in.
    NotAdmitted,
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
            Self::BadMoves => f.write_str("the moves must be legal, and must not end the game"),
            Self::CannotUnseat => {
                f.write_str("only the host can free a seat, and only before the guest has moved")
            }
            Self::OpponentIsHere => f.write_str(
                "that seat's player has the game open, and can move the seat themselves",
            ),
            Self::BadPass => {
                f.write_str("that pass has been used or has lapsed; ask for a new one")
            }
            Self::InTournament => f.write_str("a game in a tournament does not allow that"),
            Self::BadLength => write!(
                f,
                "minutes must be over 0 and at most {}, and pause from 0 to {} seconds",
                NewTournament::MOST_MINUTES,
                NewTournament::LONGEST_PAUSE
            ),
            Self::NoFairStart => {
                f.write_str("a fair start needs the classic board, and no moves of your own")
            }
            Self::TournamentNotStarted => f.write_str("the tournament has not started yet"),
            Self::TournamentStarted => f.write_str("the tournament has started already"),
            Self::TournamentOver => f.write_str("the tournament is over"),
            Self::TournamentFull { limit } => {
                write!(f, "the tournament is full; it takes {limit} players")
            }
            Self::TooFewPlayers => f.write_str("a tournament needs two players; wait for more"),
            Self::NoPlaceInBracket => {
                f.write_str("a latecomer to a knockout needs a bye in its first round")
            }
            Self::NoSuchPlayer => f.write_str("there is no such player; they count from 0"),
            Self::NoSuchResult => f.write_str("that game does not count in this tournament"),
            Self::NotAdmitted => f.write_str("the organiser has to let you in first"),
            Self::ColumnFull { column } => write!(f, "column {column} is full; choose another"),
            Self::NoSuchColumn { column: 0 } => {
                f.write_str("there is no column 0; they count from 1")
            }
            Self::NoSuchColumn { column } => {
                write!(f, "there is no column {column}; choose another")
            }
            Self::SeatsTaken => f.write_str("both seats are taken"),
            Self::NotStarted => f.write_str("nobody has joined yet; send a friend the link"),
            Self::Over => f.write_str("the game is over"),
            Self::NotOver => f.write_str("the game is not over yet"),
            Self::WrongTurn => f.write_str("it is not your turn"),
            Self::StalePly { ply } => write!(f, "the board has changed, and is at ply {ply}"),
            Self::StaleRound { round } => write!(f, "the game is in round {round} now"),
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
