//! The addresses at which others can reach the page.

use std::net::{IpAddr, Ipv4Addr};
use std::str::FromStr;
use std::{fmt, io};

use axum::http::Uri;

/// The page's address as it is outside a proxy or a tunnel. It ends in a slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicUrl {
    /// In lower case, and without the scheme's usual port, as a browser writes it.
    pub(crate) origin: String,
    pub(crate) host: String,
    path: String,
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const ADVICE: &str =
            "give a whole address with no query, such as https://example.org/game/";
        let uri: Uri = text.parse().map_err(|_| ADVICE)?;
        let (scheme, usual_port) = match uri.scheme_str() {
            Some("http") => ("http", 80),
            Some("https") => ("https", 443),
            _ => return Err(ADVICE),
        };
        let host = uri.host().unwrap_or_default().to_lowercase();
        if host.is_empty() || text.contains(['?', '#', '@']) {
            return Err(ADVICE);
        }
        let origin = match uri.port_u16().filter(|&port| port != usual_port) {
            Some(port) => format!("{scheme}://{host}:{port}"),
            None => format!("{scheme}://{host}"),
        };
        Ok(Self { origin, host, path: format!("{}/", uri.path().trim_end_matches('/')) })
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.origin, self.path)
    }
}

/// This machine's addresses on its networks, with the likeliest to reach a phone first.
pub fn lan_addresses() -> io::Result<Vec<Ipv4Addr>> {
    let mut addresses = Vec::new();
    for interface in if_addrs::get_if_addrs()? {
        if let IpAddr::V4(address) = interface.ip()
            && !address.is_loopback()
            && interface.is_oper_up()
        {
            addresses.push(address);
        }
    }
    addresses.sort_by_key(|&address| unlikeliness(address));
    Ok(addresses)
}

/// Homes use 192.168, and offices 10. The rest of the private range is mostly containers'.
fn unlikeliness(address: Ipv4Addr) -> u8 {
    match address.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ if address.is_private() => 2,
        _ => 3,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_url_is_written_as_a_browser_would() {
        for (given, written) in [
            ("https://Example.org", "https://example.org/"),
            ("https://example.org:443/game", "https://example.org/game/"),
            ("http://example.org:8080/game/", "http://example.org:8080/game/"),
        ] {
            assert_eq!(given.parse::<PublicUrl>().unwrap().to_string(), written);
        }
        for bad in ["example.org", "ftp://example.org", "https://a@example.org", "http://a/?b", ""]
        {
            assert!(bad.parse::<PublicUrl>().is_err(), "{bad}");
        }
    }

    #[test]
    fn a_home_network_comes_before_a_containers() {
        let mut addresses = ["172.17.0.1", "198.51.100.7", "10.1.2.3", "192.168.1.20"];
        addresses.sort_by_key(|address| unlikeliness(address.parse().unwrap()));
        assert_eq!(addresses, ["192.168.1.20", "10.1.2.3", "172.17.0.1", "198.51.100.7"]);
    }
}
