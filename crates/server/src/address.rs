//! The addresses at which the local network can reach the page.

use std::io;
use std::net::{IpAddr, Ipv4Addr, UdpSocket};

/// It is reserved for documentation, so only a default route leads to it.
const OUTSIDE_ADDRESS: Ipv4Addr = Ipv4Addr::new(198, 51, 100, 1);

/// This machine's addresses on its networks, with the likeliest to reach a phone first.
pub fn lan_addresses() -> io::Result<Vec<Ipv4Addr>> {
    let on_default_route = default_route_address().ok();
    let mut ranked = Vec::new();
    for interface in if_addrs::get_if_addrs()? {
        if let IpAddr::V4(address) = interface.ip()
            && !address.is_loopback()
            && interface.is_oper_up()
        {
            // A VPN's tunnel often has the default route, but no phone is at its other end.
            let is_tunnel = interface.is_p2p();
            let is_off_route = on_default_route != Some(address.into());
            ranked.push(((is_tunnel, is_off_route, unlikeliness(address)), address));
        }
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    Ok(ranked.into_iter().map(|(_, address)| address).collect())
}

/// Connecting a UDP socket sends nothing. It only has the system choose a route and an address.
fn default_route_address() -> io::Result<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?;
    socket.connect((OUTSIDE_ADDRESS, 9))?;
    Ok(socket.local_addr()?.ip())
}

/// Homes use 192.168, and offices 10. The rest of the private range is mostly containers', and
/// 192.168.56 is VirtualBox's own network.
fn unlikeliness(address: Ipv4Addr) -> u8 {
    match address.octets() {
        [192, 168, third, _] if third != 56 => 0,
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
