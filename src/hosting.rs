//! The server that the window and the terminal start for a friend on the local network.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;

use connect4_desktop::{Hosting, NotStarted, RunningServer};
use connect4_online::ServerUrl;
use connect4_server::{Database, Limits, OpenError, Server, ServerSetup, lan_addresses};

use crate::page_files::page_files;

/// The one after that of `serve`, so that both can run at once.
const USUAL_PORT: u16 = 8045;

/// It listens at one address of the machine, and not at all of them.
pub const ON_LOCAL_NETWORK: Hosting = Hosting { best_address, start };

/// Stops its server when it is dropped.
struct StopOnDrop(Option<Server>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.take().into_iter().for_each(Server::stop);
    }
}

/// The `last` address while the machine still has it on a network, so that earlier games go on too.
/// Otherwise it is the likeliest to reach a phone.
fn best_address(last: Option<&ServerUrl>) -> ServerUrl {
    let ips = lan_addresses().unwrap_or_default();
    let kept = last.filter(|last| ips.iter().any(|ip| ip.to_string() == last.host()));
    kept.cloned().unwrap_or_else(|| {
        let ip = ips.first().unwrap_or(&Ipv4Addr::LOCALHOST);
        format!("http://{ip}:{USUAL_PORT}/").parse().expect("an IP address and a port make one")
    })
}

fn start(folder: &Path, address: &ServerUrl) -> Result<RunningServer, NotStarted> {
    let database = Database::open(folder).map_err(|error| match error {
        OpenError::InUse(_) => NotStarted::InAnotherCopy,
        error => NotStarted::Failed(error.to_string()),
    })?;
    let failure = |error: io::Error| match error.kind() {
        ErrorKind::AddrInUse => NotStarted::PortInUse,
        ErrorKind::AddrNotAvailable => {
            NotStarted::Failed(format!("it is not on the network where it was {}", address.host()))
        }
        _ => NotStarted::Failed(error.to_string()),
    };
    let server = Server::new(ServerSetup {
        listener: TcpListener::bind((address.host(), address.port())).map_err(failure)?,
        files: page_files(),
        database: Some(database),
        host_name: None,
        link_url: Some(address.clone()),
        is_behind_proxy: false,
        limits: Limits::default(),
    });
    Ok(Box::new(StopOnDrop(Some(server.map_err(failure)?))))
}
