//! The server that this program starts for a friend on the local network, once it is asked to.
//!
//! A seat belongs to a server's address, so each address that links have carried is noted in a file.
//! That tells a later run which games are its own, and where to listen for each.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use connect4_online::ServerUrl;
use connect4_session::NetworkError;

use super::event::{Listener, NetworkEvent};
use crate::{Folders, files};

/// A laptop that goes from network to network has had many addresses. So many are kept.
const MOST_ADDRESSES: usize = 20;
/// Other users of the machine may be hosting too.
const PORTS_TO_TRY: u16 = 20;

/// A server that listens until this is dropped.
pub type RunningServer = Box<dyn Send>;

/// How a program hosts games.
#[derive(Clone, Copy, Debug)]
pub struct Hosting {
    /// The address for a new game's link, given the one that the last game had.
    pub best_address: fn(Option<&ServerUrl>) -> ServerUrl,
    /// Starts a server that keeps its games in this folder, at exactly this address.
    pub start: fn(&Path, &ServerUrl) -> Result<RunningServer, NotStarted>,
}

/// Why a server was not started.
pub enum NotStarted {
    /// Another copy of the program runs it already.
    InAnotherCopy,
    /// Some other program has the port.
    PortInUse,
    /// It failed for this reason, which is in English.
    Failed(String),
}

pub(super) struct OwnServer {
    folder: Option<PathBuf>,
    hosting: Option<Hosting>,
    running: Mutex<Option<(ServerUrl, RunningServer)>>,
    send: Listener,
}

impl OwnServer {
    pub fn new(folders: Option<&Folders>, hosting: Option<Hosting>, send: Listener) -> Self {
        let folder = folders.map(|folders| folders.data.join("hosted"));
        Self { folder, hosting, running: Mutex::default(), send }
    }

    /// Listens for a new game, and returns the address for its link.
    pub fn start(&self) -> Result<ServerUrl, NetworkError> {
        let no_home = || NetworkError::CannotHost("this user has no home folder".to_owned());
        let hosting = self.hosting.filter(|_| self.folder.is_some()).ok_or_else(no_home)?;
        let last = self.addresses().into_iter().next();
        let best = (hosting.best_address)(last.as_ref());
        for port in best.port()..best.port().saturating_add(PORTS_TO_TRY) {
            let address = best.with_port(port);
            match self.listen_at(&address) {
                Ok(()) => return Ok(address),
                Err(NotStarted::InAnotherCopy) => return Ok(last.unwrap_or(best)),
                Err(NotStarted::PortInUse) => {}
                Err(NotStarted::Failed(cause)) => return Err(NetworkError::CannotHost(cause)),
            }
        }
        Err(port_in_use(&best))
    }

    /// Listens at `server` if that is an address of its own, since a game there is being opened.
    pub fn start_if_at(&self, server: &ServerUrl) -> Result<(), NetworkError> {
        match self.addresses().contains(server).then(|| self.listen_at(server)) {
            Some(Err(NotStarted::PortInUse)) => Err(port_in_use(server)),
            Some(Err(NotStarted::Failed(cause))) => Err(NetworkError::CannotHost(cause)),
            None | Some(Ok(()) | Err(NotStarted::InAnotherCopy)) => Ok(()),
        }
    }

    /// Stops it, and waits until its games are stored.
    pub fn stop(&self) {
        self.running().take();
    }

    /// Keeps the running server if it is at `address`, and otherwise puts one there in its place.
    fn listen_at(&self, address: &ServerUrl) -> Result<(), NotStarted> {
        let (Some(folder), Some(hosting)) = (&self.folder, self.hosting) else { return Ok(()) };
        let mut running = self.running();
        if running.take_if(|(old, _)| old != address).is_some() {
            (self.send)(NetworkEvent::Listening(None));
        }
        if running.is_none() {
            let server = (hosting.start)(folder, address)?;
            let others = self.addresses().into_iter().filter(|other| other != address);
            let lines = [address.clone()]
                .into_iter()
                .chain(others)
                .take(MOST_ADDRESSES)
                .map(|it| format!("{it}\n"));
            let noted = files::replace_file(&folder.join("addresses"), lines.collect::<String>());
            noted.map_err(|error| NotStarted::Failed(error.to_string()))?;
            *running = Some((address.clone(), server));
            (self.send)(NetworkEvent::Listening(Some(address.clone())));
        }
        Ok(())
    }

    /// The addresses that it has had, the latest first.
    pub fn addresses(&self) -> Vec<ServerUrl> {
        let text =
            self.folder.as_ref().and_then(|it| fs::read_to_string(it.join("addresses")).ok());
        text.unwrap_or_default().lines().filter_map(|line| line.trim().parse().ok()).collect()
    }

    fn running(&self) -> MutexGuard<'_, Option<(ServerUrl, RunningServer)>> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn port_in_use(address: &ServerUrl) -> NetworkError {
    NetworkError::CannotHost(format!("another program has port {}", address.port()))
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, mpsc};

    use super::*;

    #[test]
    fn a_game_is_hosted_again_where_its_link_points_whatever_address_came_between() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders { config: home.path().into(), data: home.path().into() };
        let hosting = Hosting {
            // The machine is on another network each time.
            best_address: |last| {
                if last.is_none() { "http://a:1" } else { "http://b:1" }.parse().unwrap()
            },
            start: |folder, address| {
                fs::create_dir_all(folder).unwrap();
                if address.port() == 1 { Err(NotStarted::PortInUse) } else { Ok(Box::new(())) }
            },
        };
        let (sender, events) = mpsc::channel();
        let server = OwnServer::new(
            Some(&folders),
            Some(hosting),
            Arc::new(move |it| drop(sender.send(it))),
        );
        let [first, second] = [0; 2].map(|_| server.start().unwrap());
        for address in [&first, &first, &"http://friend:2".parse().unwrap()] {
            server.start_if_at(address).unwrap();
        }
        let heard = events
            .try_iter()
            .filter_map(|it| if let NetworkEvent::Listening(at) = it { at } else { None });
        assert_eq!(Vec::from_iter(heard), [first.clone(), second, first.clone()]);
        assert_eq!(first.to_string(), "http://a:2/");
    }
}
