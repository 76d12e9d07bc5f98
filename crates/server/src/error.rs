//! Why a request about a game or a tournament fails, as words, a code and a status.

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use connect4_online::Rejection;
use connect4_online::api::{ErrorBody, ErrorCode};
use thiserror::Error;

use crate::limits;

/// Why the server refuses a request. It displays as the English in the answer's `error`.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum ApiError {
    /// The request is malformed. The text is the cause, as the reader of that part worded it.
    #[error("{1}")]
    BadRequest(ErrorCode, String),
    #[error(transparent)]
    Rejected(#[from] Rejection),
    #[error(
        "the token is missing, or holds no seat in this game; send Authorization: Bearer TOKEN"
    )]
    NoSeat,
    #[error(
        "this server does not go by that name; use its address, or start it with --public-url and \
         that name"
    )]
    UnknownHost,
    #[error(
        "another site's page may not use this server; behind a proxy, start it with --public-url"
    )]
    OtherOrigin,
    #[error("there is no such game; it may have expired")]
    NoGame,
    #[error("there is no such tournament; it may have expired")]
    NoTournament,
    #[error(
        "the token is missing, or may not do that in this tournament; send Authorization: Bearer TOKEN"
    )]
    NoPlace,
    #[error("the API has no such route")]
    NoRoute,
    #[error("this route does not take that method")]
    WrongMethod,
    #[error("the body did not come within {} seconds", limits::REQUEST_WAIT.as_secs())]
    SlowBody,
    #[error("the body is larger than the limit of {} bytes", limits::BODY_BYTES)]
    LargeBody,
    /// A limit is reached. The text names what is counted, as in "games on this server".
    #[error("there are too many {1}; try again later")]
    TooMany(ErrorCode, &'static str),
    #[error("the server's disk is full, so that was not done; try again later")]
    DiskFull,
    #[error("the server's storage failed, so that was not done; try again later")]
    Storage,
    #[error("the server's stored games are damaged; whoever runs it must restore a backup")]
    Damaged,
    #[error("the server is stopping; try again soon")]
    Stopping,
    #[error("this server holds no games by link; start it with --data and a folder of its own")]
    NoDatabase,
}

impl ApiError {
    pub fn bad_request(code: ErrorCode, cause: impl ToString) -> Self {
        Self::BadRequest(code, cause.to_string())
    }

    /// The error as a client gets it.
    pub fn body(&self) -> ErrorBody {
        ErrorBody { error: self.to_string(), code: self.status_and_code().1 }
    }

    fn status_and_code(&self) -> (StatusCode, ErrorCode) {
        match *self {
            Self::BadRequest(code, _) => (StatusCode::BAD_REQUEST, code),
            Self::Rejected(rejection) => (status_of(rejection), ErrorCode::Rejected(rejection)),
            Self::NoSeat => (StatusCode::UNAUTHORIZED, ErrorCode::NoSeat),
            Self::UnknownHost => (StatusCode::FORBIDDEN, ErrorCode::UnknownHost),
            Self::OtherOrigin => (StatusCode::FORBIDDEN, ErrorCode::OtherOrigin),
            Self::NoGame => (StatusCode::NOT_FOUND, ErrorCode::NoSuchGame),
            Self::NoTournament => (StatusCode::NOT_FOUND, ErrorCode::NoSuchTournament),
            Self::NoPlace => (StatusCode::UNAUTHORIZED, ErrorCode::NoPlace),
            Self::NoRoute => (StatusCode::NOT_FOUND, ErrorCode::NoSuchRoute),
            Self::WrongMethod => (StatusCode::METHOD_NOT_ALLOWED, ErrorCode::WrongMethod),
            Self::SlowBody => {
                let limit = limits::REQUEST_WAIT.as_secs();
                (StatusCode::REQUEST_TIMEOUT, ErrorCode::SlowBody { limit })
            }
            Self::LargeBody => {
                (StatusCode::PAYLOAD_TOO_LARGE, ErrorCode::LargeBody { limit: limits::BODY_BYTES })
            }
            Self::TooMany(code, _) => (StatusCode::TOO_MANY_REQUESTS, code),
            Self::DiskFull => (StatusCode::INSUFFICIENT_STORAGE, ErrorCode::DiskFull),
            Self::Storage => (StatusCode::SERVICE_UNAVAILABLE, ErrorCode::StorageFailed),
            Self::Damaged => (StatusCode::SERVICE_UNAVAILABLE, ErrorCode::StorageDamaged),
            Self::Stopping => (StatusCode::SERVICE_UNAVAILABLE, ErrorCode::ServerStopping),
            Self::NoDatabase => (StatusCode::SERVICE_UNAVAILABLE, ErrorCode::NoDatabase),
        }
    }
}

/// Something impossible, such as a column that the board lacks, is 422, and a wrong pass is 403. Any other rejection is of
/// something that does not suit the game as it stands, and is 409.
fn status_of(rejection: Rejection) -> StatusCode {
    match rejection {
        Rejection::BadPass => StatusCode::FORBIDDEN,
        Rejection::BadClock
        | Rejection::BadMoves
        | Rejection::BadLength
        | Rejection::NoFairStart
        | Rejection::NoSuchPlayer
        | Rejection::NoSuchResult
        | Rejection::ColumnFull { .. }
        | Rejection::NoSuchColumn { .. } => StatusCode::UNPROCESSABLE_ENTITY,
        _ => StatusCode::CONFLICT,
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let (status, _) = self.status_and_code();
        let mut response = (status, Json(self.body())).into_response();
        let advice = match self {
            Self::NoSeat | Self::NoPlace => (header::WWW_AUTHENTICATE, "Bearer"),
            Self::TooMany(..) => (header::RETRY_AFTER, "20"),
            _ => return response,
        };
        response.headers_mut().insert(advice.0, HeaderValue::from_static(advice.1));
        response
    }
}
