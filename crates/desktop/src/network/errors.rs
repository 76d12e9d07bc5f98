//! Works out what went wrong with a request or with the live socket.

use std::io;

use connect4_online::ServerUrl;
use connect4_online::api::{ErrorBody, ErrorCode};
use connect4_session::{NetworkError, News};
use ureq::http::StatusCode;

use super::proxy;

/// The error in an answer that is not the one that was asked for.
pub(super) fn of_answer(status: StatusCode, body: &[u8]) -> NetworkError {
    match serde_json::from_slice::<ErrorBody>(body) {
        // A server from before there were codes says this only by its status.
        Ok(body) if status == StatusCode::NOT_FOUND && body.code == (ErrorCode::Unknown {}) => {
            NetworkError::Refused(ErrorBody { code: ErrorCode::NoSuchGame, ..body })
        }
        Ok(body) => NetworkError::Refused(body),
        Err(_) => NetworkError::StrangeAnswer(status.as_u16()),
    }
}

/// The connection to `server` failed. If there is a proxy it is named, since it may be at fault.
pub(super) fn of_connection(server: &ServerUrl, error: ureq::Error) -> NetworkError {
    let cause = match error {
        ureq::Error::Timeout(_) => NetworkError::TooSlow,
        error => match error.into_io() {
            error if is_plain_http(&error) => NetworkError::NoTls,
            error => NetworkError::Unreachable(error.into()),
        },
    };
    match proxy::for_server(server) {
        Some(proxy) => {
            NetworkError::ThroughProxy(cause.into(), format!("{}:{}", proxy.host(), proxy.port()))
        }
        None => cause,
    }
}

/// What `error` tells of the game that was asked about. Only the server's own word makes a game
/// missing, since a proxy has its own ways to say "not found".
pub(super) fn as_news(error: NetworkError) -> News {
    match error {
        NetworkError::Refused(ErrorBody { code: ErrorCode::NoSuchGame, .. }) => News::Missing,
        error => News::Unreachable(error),
    }
}

/// Whether TLS failed because the answer was in plain HTTP.
fn is_plain_http(error: &io::Error) -> bool {
    let tls_error = error.get_ref().and_then(|inner| inner.downcast_ref());
    tls_error == Some(&rustls::Error::InvalidMessage(rustls::InvalidMessage::InvalidContentType))
}
