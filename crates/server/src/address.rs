//! The addresses at which the local network can reach the page.

use std::io;
use std::net::{IpAddr, Ipv4Addr};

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
    fn a_home_network_comes_before_a_containers() {
        let mut addresses = ["172.17.0.1", "198.51.100.7", "10.1.2.3", "192.168.1.20"];
        addresses.sort_by_key(|address| unlikeliness(address.parse().unwrap()));
        assert_eq!(addresses, ["192.168.1.20", "10.1.2.3", "172.17.0.1", "198.51.100.7"]);
    }
}
