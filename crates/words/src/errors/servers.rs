//! Why a server refused something, or why a text is no link to a game on one.

use connect4_formats::PlayerError;
use connect4_online::api::{ErrorBody, ErrorCode};
use connect4_online::{LinkError, Rejection};

use crate::{Phrase, msg};

/// A server may send any text, so only this many characters of it are shown.
const LONGEST_QUOTE: usize = 200;

impl From<LinkError> for Phrase {
    fn from(error: LinkError) -> Self {
        match error {
            LinkError::NotWhole => msg!("link-not-whole"),
            LinkError::DamagedId => msg!("link-damaged-id"),
            LinkError::Tournament => msg!("link-to-tournament"),
        }
    }
}

impl From<Rejection> for Phrase {
    fn from(rejection: Rejection) -> Self {
        match rejection {
            Rejection::BadClock => msg!("server-bad-clock"),
            Rejection::ColumnFull { column } => msg!("server-column-full", column = column),
            Rejection::NoSuchColumn { column } => msg!("server-no-such-column", column = column),
            Rejection::BadMoves => msg!("server-bad-moves"),
            Rejection::CannotUnseat => msg!("server-cannot-unseat"),
            Rejection::OpponentIsHere => msg!("server-opponent-is-here"),
            Rejection::BadPass => msg!("server-bad-pass"),
            Rejection::SeatsTaken => msg!("server-seats-taken"),
            Rejection::NotStarted => msg!("server-not-started"),
            Rejection::Over => msg!("server-game-over"),
            Rejection::NotOver => msg!("server-game-not-over"),
            Rejection::WrongTurn => msg!("server-not-your-turn"),
            Rejection::StalePly { .. } => msg!("server-stale-ply"),
            Rejection::StaleRound { round } => msg!("server-stale-round", round = round),
            Rejection::OfferWaiting => msg!("server-offer-waiting"),
            Rejection::NoSuchOffer => msg!("server-no-such-offer"),
            Rejection::NothingToTakeBack => msg!("server-nothing-to-take-back"),
            Rejection::TooSoonToClaim => msg!("server-too-soon-to-claim"),
            Rejection::InTournament => msg!("server-in-tournament"),
            Rejection::BadLength => msg!("server-bad-length"),
            Rejection::NoFairStart => msg!("server-no-fair-start"),
            Rejection::TournamentNotStarted => msg!("server-tournament-not-started"),
            Rejection::TournamentStarted => msg!("server-tournament-started"),
            Rejection::TournamentOver => msg!("server-tournament-over"),
            Rejection::TournamentFull { limit } => msg!("server-tournament-full", limit = limit),
            Rejection::TooFewPlayers => msg!("server-too-few-players"),
            Rejection::NoPlaceInBracket => msg!("server-no-place-in-bracket"),
            Rejection::NoSuchPlayer => msg!("server-no-such-player"),
            Rejection::NoSuchResult => msg!("server-no-such-result"),
            Rejection::NotAdmitted => msg!("server-not-admitted"),
        }
    }
}

impl From<&ErrorBody> for Phrase {
    fn from(body: &ErrorBody) -> Self {
        match body.code {
            ErrorCode::Rejected(rejection) => rejection.into(),
            ErrorCode::BlankName => (&PlayerError::BlankName).into(),
            ErrorCode::NoSeat => msg!("server-no-seat"),
            ErrorCode::NoSuchGame => msg!("server-no-such-game"),
            ErrorCode::NoSuchTournament => msg!("server-no-such-tournament"),
            ErrorCode::NoPlace => msg!("server-no-place"),
            ErrorCode::TooManyRequests
            | ErrorCode::TooManyConnections
            | ErrorCode::TooManySockets => msg!("server-too-many-requests"),
            ErrorCode::TooManyNewGames => msg!("server-too-many-new-games"),
            ErrorCode::TooManyWatchers => msg!("server-too-many-watchers"),
            ErrorCode::TooManyGames | ErrorCode::ServerFull => msg!("server-full"),
            ErrorCode::DiskFull => msg!("server-disk-full"),
            ErrorCode::StorageFailed => msg!("server-storage-failed"),
            ErrorCode::StorageDamaged => msg!("server-storage-damaged"),
            ErrorCode::ServerStopping => msg!("server-stopping"),
            ErrorCode::NoDatabase => msg!("server-no-database"),
            // The rest are faults of a program or of a server's set-up, or come from a server of
            // another version. The server's own words say most about those.
            _ => {
                let start: String = body.error.chars().take(LONGEST_QUOTE).collect();
                msg!("server-said", text = start)
            }
        }
    }
}
