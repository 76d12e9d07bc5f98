//! Why a request about a game fails, in words and as a status.

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use connect4_online::Rejection;
use connect4_online::api::ErrorBody;
use thiserror::Error;

use crate::limits;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub(crate) enum Failure {
    #[error("{0}")]
    BadRequest(String),
    #[error(transparent)]
    Rejected(#[from] Rejection),
    #[error(
        "the token is missing, or holds no seat in this game; send Authorization: Bearer TOKEN"
    )]
    NoSeat,
    #[error("{0}")]
    Forbidden(&'static str),
    #[error("there is no such game; it may have expired")]
    NoGame,
    #[error("the API has no such route")]
    NoRoute,
    #[error("this route does not take that method")]
    WrongMethod,
    #[error("the body did not come within {} seconds", limits::REQUEST_WAIT.as_secs())]
    SlowBody,
    #[error("the body is larger than the limit of {} bytes", limits::BODY_BYTES)]
    LargeBody,
    #[error("there are too many {0}; try again later")]
    TooMany(&'static str),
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

impl Failure {
    pub fn bad_request(cause: impl ToString) -> Self {
        Self::BadRequest(cause.to_string())
    }

    fn status(&self) -> StatusCode {
        match self {
            Self::BadRequest(_) => StatusCode::BAD_REQUEST,
            Self::Rejected(Rejection::BadClock | Rejection::Column(_) | Rejection::ColumnZero) => {
                StatusCode::UNPROCESSABLE_ENTITY
            }
            Self::Rejected(_) => StatusCode::CONFLICT,
            Self::NoSeat => StatusCode::UNAUTHORIZED,
            Self::Forbidden(_) => StatusCode::FORBIDDEN,
            Self::NoGame | Self::NoRoute => StatusCode::NOT_FOUND,
            Self::WrongMethod => StatusCode::METHOD_NOT_ALLOWED,
            Self::SlowBody => StatusCode::REQUEST_TIMEOUT,
            Self::LargeBody => StatusCode::PAYLOAD_TOO_LARGE,
            Self::TooMany(_) => StatusCode::TOO_MANY_REQUESTS,
            Self::DiskFull => StatusCode::INSUFFICIENT_STORAGE,
            Self::Storage | Self::Damaged | Self::Stopping | Self::NoDatabase => {
                StatusCode::SERVICE_UNAVAILABLE
            }
        }
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let body = Json(ErrorBody { error: self.to_string() });
        let mut response = (self.status(), body).into_response();
        let advice = match self {
            Self::NoSeat => (header::WWW_AUTHENTICATE, "Bearer"),
            Self::TooMany(_) => (header::RETRY_AFTER, "20"),
            _ => return response,
        };
        response.headers_mut().insert(advice.0, HeaderValue::from_static(advice.1));
        response
    }
}
