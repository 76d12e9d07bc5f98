//! The server that the window and the terminal start for a friend on the local network.

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;

use connect4_desktop::RunningServer;
use connect4_online::ServerUrl;
use connect4_server::{Database, Limits, OpenError, Server, ServerSetup, lan_addresses};

use crate::page_files::page_files;

/// The one after that of `serve`, so that both can run at once.
const USUAL_PORT: u16 = 8045;

struct HostedServer {
    /// It is taken only to be stopped.
    server: Option<Server>,
    ip: Ipv4Addr,
    address: ServerUrl,
}

/// A [`ServerStarter`](connect4_desktop::ServerStarter). It listens at one address of the machine,
/// and not at all of them.
pub fn start(
    folder: &Path,
    last: Option<&ServerUrl>,
) -> Result<Option<Box<dyn RunningServer>>, String> {
    match Database::open(folder) {
        Ok(database) => Ok(Some(Box::new(listen(database, last).map_err(|it| it.to_string())?))),
        Err(OpenError::InUse(_)) => Ok(None),
        Err(error) => Err(error.to_string()),
    }
}

fn listen(database: Database, last: Option<&ServerUrl>) -> io::Result<HostedServer> {
    let ip = best_ip(last.and_then(|address| address.host().parse().ok()));
    let port = last.map_or(USUAL_PORT, ServerUrl::port);
    let listener = TcpListener::bind((ip, port)).or_else(|_| TcpListener::bind((ip, 0)))?;
    let address: ServerUrl =
        format!("http://{}/", listener.local_addr()?).parse().map_err(io::Error::other)?;
    let server = Server::new(ServerSetup {
        listener,
        files: page_files(),
        database: Some(database),
        host_name: None,
        link_url: Some(address.clone()),
        is_behind_proxy: false,
        limits: Limits::default(),
    })?;
    Ok(HostedServer { server: Some(server), ip, address })
}

/// The `last` address while the machine has it on a network, since links carry that. Otherwise it
/// is the likeliest to reach a phone.
fn best_ip(last: Option<Ipv4Addr>) -> Ipv4Addr {
    let addresses = lan_addresses().unwrap_or_default();
    let kept = last.filter(|last| addresses.contains(last));
    kept.or(addresses.first().copied()).unwrap_or(Ipv4Addr::LOCALHOST)
}

impl RunningServer for HostedServer {
    fn address(&self) -> &ServerUrl {
        &self.address
    }

    fn is_current(&self) -> bool {
        best_ip(Some(self.ip)) == self.ip
    }
}

impl Drop for HostedServer {
    fn drop(&mut self) {
        self.server.take().into_iter().for_each(Server::stop);
    }
}
