//! The proxy that the environment names for a server.

use connect4_online::ServerUrl;
use data_encoding::BASE64;
use hyper_util::client::proxy::matcher::Matcher;
use ureq::Proxy;
use ureq::http::HeaderValue;

/// The proxy in `HTTPS_PROXY` or `HTTP_PROXY`, by the server's scheme, or else in `ALL_PROXY`.
/// There is none for a server in `NO_PROXY`, or on this machine.
///
/// ureq's own reading of these ignores the scheme, so it would send a game on the local network
/// to `HTTPS_PROXY`.
pub(super) fn for_server(server: &ServerUrl) -> Option<Proxy> {
    if server.is_loopback() {
        return None;
    }
    let found = Matcher::from_env().intercept(&server.origin().parse().ok()?)?;
    let address = Proxy::new(&found.uri().to_string()).ok()?;
    let mut proxy = Proxy::builder(address.protocol()).host(address.host()).port(address.port());
    let for_socks = found.raw_auth().map(|(user, password)| (user.into(), password.into()));
    if let Some((user, password)) = for_socks.or_else(|| user_and_password(found.basic_auth()?)) {
        proxy = proxy.username(&user).password(&password);
    }
    proxy.build().ok()
}

fn user_and_password(header: &HeaderValue) -> Option<(String, String)> {
    let bytes = BASE64.decode(header.as_bytes().strip_prefix(b"Basic ")?).ok()?;
    let (user, password) = str::from_utf8(&bytes).ok()?.split_once(':')?;
    Some((user.to_owned(), password.to_owned()))
}
