//! The server that this program starts for a friend on the local network, once it is asked to.
//!
//! A seat belongs to a server's address, so the address is noted in a file, and used again for as
//! long as the machine has it. That also tells a later run which games are its own to bring back.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use connect4_online::ServerUrl;
use connect4_session::NetworkError;

use super::event::{Listener, NetworkEvent};
use crate::{Folders, files};

/// Starts a server that keeps its games in this folder, at the address that it had before if that
/// is still this machine's. It gives `None` if another copy of the program runs that server
/// already. An error is the cause, in English.
pub type ServerStarter =
    fn(&Path, Option<&ServerUrl>) -> Result<Option<Box<dyn RunningServer>>, String>;

/// A server that listens until it is dropped.
pub trait RunningServer: Send {
    /// What its links start with.
    fn address(&self) -> &ServerUrl;

    /// Whether a friend would still be best sent to that address.
    fn is_current(&self) -> bool;
}

pub(super) struct OwnServer {
    folder: Option<PathBuf>,
    starter: Option<ServerStarter>,
    running: Mutex<Option<Box<dyn RunningServer>>>,
    send: Listener,
}

impl OwnServer {
    pub fn new(folders: Option<&Folders>, starter: Option<ServerStarter>, send: Listener) -> Self {
        let folder = folders.map(|folders| folders.data.join("hosted"));
        Self { folder, starter, running: Mutex::default(), send }
    }

    /// Starts it unless it is running, and returns its address.
    pub fn start(&self) -> Result<ServerUrl, NetworkError> {
        let no_home = || NetworkError::CannotHost("this user has no home folder".to_owned());
        let (folder, starter) = self.folder.as_ref().zip(self.starter).ok_or_else(no_home)?;
        let mut running = self.running.lock().unwrap_or_else(PoisonError::into_inner);
        running.take_if(|server| !server.is_current());
        if let Some(server) = &*running {
            return Ok(server.address().clone());
        }
        let last_address = self.last_address();
        let Some(server) =
            starter(folder, last_address.as_ref()).map_err(NetworkError::CannotHost)?
        else {
            let busy = || NetworkError::CannotHost("another copy is just starting to".to_owned());
            return last_address.ok_or_else(busy);
        };
        let address = server.address().clone();
        let noted = files::replace_file(&folder.join("address"), format!("{address}\n"));
        noted.map_err(|error| NetworkError::CannotHost(error.to_string()))?;
        *running = Some(server);
        (self.send)(NetworkEvent::Listening(address.clone()));
        Ok(address)
    }

    /// Starts it if `server` is the address that it last had, since a game there is being opened.
    pub fn start_if_at(&self, server: &ServerUrl) -> Result<(), NetworkError> {
        let is_own = self.starter.is_some() && self.last_address().as_ref() == Some(server);
        if is_own { self.start().map(drop) } else { Ok(()) }
    }

    /// Stops it, and waits until its games are stored.
    pub fn stop(&self) {
        self.running.lock().unwrap_or_else(PoisonError::into_inner).take();
    }

    fn last_address(&self) -> Option<ServerUrl> {
        fs::read_to_string(self.folder.as_ref()?.join("address")).ok()?.trim().parse().ok()
    }
}
