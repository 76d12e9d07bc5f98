//! Games by link, over the server's public API.

mod connection;
mod errors;
mod event;
mod follower;
mod key;
mod own_server;
mod proxy;
mod requests;

use std::sync::Arc;

use connect4_online::{GameLink, ServerUrl};
use connect4_session::{NetworkError, Request};

use crate::{Folders, spawn};
use event::Listener;
pub(crate) use event::NetworkEvent;
use follower::Follower;
use key::Key;
use own_server::OwnServer;
pub use own_server::{Hosting, NotStarted, RunningServer};

/// It has no thread, and touches no file, until a game by link needs one.
pub(crate) struct Network {
    key: Arc<Key>,
    own_server: Arc<OwnServer>,
    follower: Option<Follower>,
    send: Listener,
}

impl Network {
    pub fn new(folders: Option<&Folders>, hosting: Option<Hosting>, send: Listener) -> Self {
        let own_server = Arc::new(OwnServer::new(folders, hosting, send.clone()));
        Self { own_server, key: Arc::new(Key::new(folders)), follower: None, send }
    }

    /// The addresses at which this program has hosted games.
    pub fn hosted_at(&self) -> Vec<ServerUrl> {
        self.own_server.addresses()
    }

    /// Follows `wanted` in place of any other game. If it is being followed, that goes on.
    pub fn follow(&mut self, wanted: Option<&GameLink>) {
        if self.follower.as_ref().map(|follower| &follower.link) != wanted {
            self.follower = wanted.map(|link| {
                Follower::start(
                    link.clone(),
                    self.key.clone(),
                    self.own_server.clone(),
                    self.send.clone(),
                )
            });
        }
    }

    /// Each has a thread, so that a server that does not answer holds up no other.
    pub fn ask(&self, request: Request) {
        let key = self.key.clone();
        let own_server = self.own_server.clone();
        let send = self.send.clone();
        let asked = request.clone();
        if let Err(error) =
            spawn(move || send(NetworkEvent::Reply(requests::ask(asked, &key, &own_server))))
        {
            let cause = NetworkError::Unreachable(error.into());
            (self.send)(NetworkEvent::Reply(requests::unsent(request, cause)));
        }
    }
}

impl Drop for Network {
    fn drop(&mut self) {
        // The follower goes first, or it would start the server again.
        self.follower = None;
        self.own_server.stop();
    }
}
