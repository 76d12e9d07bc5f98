//! Keeps other sites out: it checks each request's Host and Origin, and marks each response.
//! A request that passes gets its [`Client`].

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::header::{self, HeaderMap, HeaderName, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use connect4_online::ServerUrl;

use crate::error::ApiError;
use crate::log;
use crate::shared::{Client, Peer, Shared};

const RESPONSE_HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-cache"),
];

pub(crate) async fn check(
    State(shared): State<Arc<Shared>>,
    Extension(peer): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Response {
    let mut response = match client(&shared, peer, request.headers()) {
        Ok(client) => {
            request.extensions_mut().insert(client);
            next.run(request).await
        }
        Err(failure) => failure.into_response(),
    };
    for (name, value) in RESPONSE_HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn client(shared: &Shared, peer: Peer, headers: &HeaderMap) -> Result<Client, ApiError> {
    let text = |name| {
        let value: &HeaderValue = headers.get(name)?;
        Some(String::from_utf8_lossy(value.as_bytes()).to_lowercase())
    };
    let host =
        text(header::HOST).filter(|host| !host.contains('/')).ok_or(ApiError::UnknownHost)?;
    let asked: ServerUrl = format!("http://{host}").parse().map_err(|_| ApiError::UnknownHost)?;
    if !goes_by(shared, asked.host()) {
        return Err(ApiError::UnknownHost);
    }
    // Only a browser sends an origin, and only a browser can be made to act for another site.
    if let Some(origin) = text(header::ORIGIN) {
        let is_own = origin.split_once("://").is_some_and(|(_, authority)| authority == host);
        let is_public = shared.link_url.as_ref().is_some_and(|url| url.origin() == origin);
        if !is_own && !is_public {
            return Err(ApiError::OtherOrigin);
        }
    }
    let forwarded = if shared.is_behind_proxy { forwarded_address(headers) } else { None };
    Ok(Client {
        share: shared.admissions.share_of(forwarded.unwrap_or(peer.0)),
        server_url: shared.link_url.clone().unwrap_or(asked),
    })
}

/// Whether the server answers to `host`. Anyone can point a domain name of theirs at this machine,
/// and a browser would then treat their page as this site, so only known names pass. An IP address
/// can't be borrowed in that way.
fn goes_by(shared: &Shared, host: &str) -> bool {
    let is_address = host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
    let is_given = shared.host_name.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(host));
    let is_public = shared.link_url.as_ref().is_some_and(|url| url.host() == host);
    is_address || host == "localhost" || is_given || is_public
}

/// The last address in `X-Forwarded-For`, which the proxy added. The client may have made up any
/// before it. Some proxies add the port too, as in `192.0.2.1:5000` or `[2001:db8::1]:5000`.
fn forwarded_address(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?;
    let list = String::from_utf8_lossy(list.as_bytes());
    let last = list.rsplit(',').next()?.trim();
    let with_port = last.parse::<SocketAddr>().map(|address| address.ip());
    let address = with_port.or_else(|_| last.trim_matches(['[', ']']).parse()).ok();
    if address.is_none() {
        log::paced(
            "X-Forwarded-For does not end with an address, so a visitor shares the proxy's limits",
        );
    }
    address
}
