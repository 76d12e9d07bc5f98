//! The proxy that the environment names for a server.

use std::net::{IpAddr, UdpSocket};

use connect4_online::ServerUrl;
use data_encoding::BASE64;
use hyper_util::client::proxy::matcher::Matcher;
use ureq::Proxy;
use ureq::http::{HeaderValue, Uri};

/// The proxy in `HTTPS_PROXY` or `HTTP_PROXY`, by the server's scheme, or else in `ALL_PROXY`.
/// There is none for a server in `NO_PROXY`, on this machine, or at a private address.
///
/// ureq's own reading of these ignores the scheme, so it would send a game on the local network
/// to `HTTPS_PROXY`.
pub(super) fn for_server(server: &ServerUrl) -> Option<Proxy> {
    let origin: Uri = server.origin().parse().ok()?;
    if server.is_loopback() || is_private(origin.host()?) || is_own(origin.host()?) {
        return None;
    }
    let found = Matcher::from_env().intercept(&origin)?;
    let address = Proxy::new(&found.uri().to_string()).ok()?;
    let mut proxy = Proxy::builder(address.protocol()).host(address.host()).port(address.port());
    let for_socks = found.raw_auth().map(|(user, password)| (user.into(), password.into()));
    if let Some((user, password)) = for_socks.or_else(|| user_and_password(found.basic_auth()?)) {
        proxy = proxy.username(&user).password(&password);
    }
    proxy.build().ok()
}

fn is_private(host: &str) -> bool {
    host.trim_matches(['[', ']']).parse().is_ok_and(|address| match address {
        IpAddr::V4(address) => address.is_private() || address.is_link_local(),
        IpAddr::V6(address) => address.is_unique_local() || address.is_unicast_link_local(),
    })
}

/// Only an address that this machine has can be bound. Binding it sends nothing.
fn is_own(host: &str) -> bool {
    host.parse::<IpAddr>().is_ok_and(|it| !it.is_unspecified() && UdpSocket::bind((it, 0)).is_ok())
}

fn user_and_password(header: &HeaderValue) -> Option<(String, String)> {
    let bytes = BASE64.decode(header.as_bytes().strip_prefix(b"Basic ")?).ok()?;
    let (user, password) = str::from_utf8(&bytes).ok()?.split_once(':')?;
    Some((user.to_owned(), password.to_owned()))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_addresses_of_a_home_or_a_school_are_private() {
        assert!(["192.168.1.5", "10.0.0.23", "[fd00::1]"].into_iter().all(super::is_private));
        assert!(!["192.0.2.1", "example.org"].into_iter().any(super::is_private));
    }
}
