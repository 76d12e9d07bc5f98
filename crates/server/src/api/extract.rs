//! Extractors for the parts of a request. Unlike axum's own, they refuse with the API's JSON
//! errors.

use std::convert::Infallible;
use std::sync::Arc;

use axum::body::{HttpBody, to_bytes};
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::request::Parts;
use connect4_formats::text::{printable, without_marks};
use connect4_online::api::ErrorCode;
use connect4_online::{GameId, TournamentId};
use headers::{Authorization, HeaderMapExt, authorization};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use tokio::time;

use crate::error::ApiError;
use crate::games::Token;
use crate::limits;
use crate::shared::{Client, Shared};

/// Counts the request against its address's rate, and refuses one that is past it.
pub(super) struct Counted;

impl FromRequestParts<Arc<Shared>> for Counted {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, shared: &Arc<Shared>) -> Result<Self, ApiError> {
        let client: &Client = parts.extensions.get().expect("the guard names every client");
        shared.admissions.count_request(&client.share)?;
        Ok(Self)
    }
}

/// The game's id in the path.
pub(super) struct PathId(pub GameId);

impl<S: Send + Sync> FromRequestParts<S> for PathId {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        let Path(id) =
            Path::from_request_parts(parts, state).await.map_err(|_| ApiError::NoGame)?;
        Ok(Self(id))
    }
}

/// The tournament's id in the path.
pub(super) struct PathTournament(pub TournamentId);

impl<S: Send + Sync> FromRequestParts<S> for PathTournament {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        let id = Path::from_request_parts(parts, state).await;
        id.map(|Path(id)| Self(id)).map_err(|_| ApiError::NoTournament)
    }
}

/// The token in `Authorization: Bearer TOKEN`. Any other scheme, such as `Basic`, is meant for a
/// proxy, and counts as no token.
pub(super) struct Bearer(Option<Result<Token, ApiError>>);

impl Bearer {
    /// The token, unless it is missing or can't be one.
    pub fn given(self) -> Option<Token> {
        self.0.and_then(Result::ok)
    }

    /// The token that the client has chosen, or else a new one.
    pub fn chosen_or_new(self) -> Result<Token, ApiError> {
        self.0.unwrap_or_else(|| Ok(Token::random()))
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Bearer {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let header = parts.headers.typed_get::<Authorization<authorization::Bearer>>();
        Ok(Self(header.map(|header| header.token().parse())))
    }
}

/// A body that is a JSON object, whatever its `Content-Type`.
pub(super) struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> Result<Self, ApiError> {
        let body = request.into_body();
        if body.size_hint().lower() > limits::BODY_BYTES as u64 {
            return Err(ApiError::LargeBody);
        }
        let read = time::timeout(limits::REQUEST_WAIT, to_bytes(body, limits::BODY_BYTES)).await;
        // Every error in reading is reported as a large body. After any other, the client has gone.
        let bytes = read.map_err(|_| ApiError::SlowBody)?.map_err(|_| ApiError::LargeBody)?;
        let text = str::from_utf8(&bytes)
            .map_err(|_| ApiError::bad_request(ErrorCode::BadBody, "the body is not UTF-8"))?;
        let object: Map<String, Value> = serde_json::from_str(without_marks(text))
            .map_err(|error| unreadable("the body is not a JSON object", &error))?;
        let value = serde_path_to_error::deserialize(Value::Object(object))
            .map_err(|error| unreadable("the body is not as this route needs", &error))?;
        Ok(Self(value))
    }
}

fn unreadable(what: &str, error: &dyn ToString) -> ApiError {
    ApiError::bad_request(
        ErrorCode::BadBody,
        format_args!("{what}: {}", printable(&error.to_string())),
    )
}
