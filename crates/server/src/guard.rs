//! Keeps other sites out: it checks each request's Host and Origin, and marks each response.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::{self, HeaderMap, HeaderName, HeaderValue};
use axum::http::uri::Authority;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::PublicUrl;

const RESPONSE_HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-cache"),
];

const UNKNOWN_HOST: &str = "This server does not go by that name. Use its address, or start it \
                            with --public-url and that name.\n";
const OTHER_ORIGIN: &str = "Another site's page may not use this server. Behind a proxy, start it \
                            with --public-url.\n";

/// The names that the server goes by, besides its addresses and `localhost`.
pub(crate) struct Guard {
    pub host_name: Option<String>,
    pub public_url: Option<PublicUrl>,
}

pub(crate) async fn check(
    State(guard): State<Arc<Guard>>,
    request: Request,
    next: Next,
) -> Response {
    let mut response = match guard.refusal(request.headers()) {
        Some(cause) => (StatusCode::FORBIDDEN, cause).into_response(),
        None => next.run(request).await,
    };
    for (name, value) in RESPONSE_HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

impl Guard {
    fn refusal(&self, headers: &HeaderMap) -> Option<&'static str> {
        let text = |name| {
            let value: &HeaderValue = headers.get(name)?;
            Some(String::from_utf8_lossy(value.as_bytes()).to_lowercase())
        };
        let host = text(header::HOST).unwrap_or_default();
        if !host.parse().is_ok_and(|authority: Authority| self.goes_by(authority.host())) {
            return Some(UNKNOWN_HOST);
        }
        // Only a browser sends an origin, and only a browser can be made to act for another site.
        let origin = text(header::ORIGIN)?;
        let is_own = origin.split_once("://").is_some_and(|(_, authority)| authority == host);
        let is_public = self.public_url.as_ref().is_some_and(|url| url.origin == origin);
        if is_own || is_public { None } else { Some(OTHER_ORIGIN) }
    }

    /// Anyone can point a name of theirs at this machine, and their page would then count as
    /// this site. They can't do that with an address.
    fn goes_by(&self, host: &str) -> bool {
        let is_address = host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
        let is_given = self.host_name.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(host));
        let is_public = self.public_url.as_ref().is_some_and(|url| url.host == host);
        is_address || host == "localhost" || is_given || is_public
    }
}
