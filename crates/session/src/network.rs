//! What a session asks of a server through its host, and what it hears back.
//!
//! The host adds the player's token to each request, so a session never holds one.

use std::path::PathBuf;

use connect4_formats::SystemError;
use connect4_online::api::{ActionRequest, ErrorBody, NewGame, State, Whose};
use connect4_online::{GameLink, SeatPass, ServerUrl};

/// Whether this build can have games by link at all. WebAssembly is the static site's, which has no
/// server. A check of this lets the compiler leave their code out of what each visitor downloads.
pub const CAN_HAVE_SERVERS: bool = !cfg!(target_family = "wasm");

/// The servers that a host can reach.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Servers {
    /// None, so a friend is played by sending positions back and forth.
    #[default]
    None,
    /// Only the one that it is part of, whose links start with this.
    Own(ServerUrl),
    /// Any that the player names, and one that it starts itself for the local network.
    Any,
}

/// Something for the host to ask of a server. Each gets one [`Reply`], in any order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Make a game there or, if no server is named, on the host's own.
    Create(Option<ServerUrl>, NewGame),
    /// Start the host's own server.
    Listen,
    /// Take the free seat, under this name.
    Join(GameLink, String),
    /// Make a pass for this seat.
    MakePass(GameLink, Whose),
    /// Take over the seat that this pass is for.
    UsePass(GameLink, SeatPass),
    /// Act in a game.
    Act(GameLink, ActionRequest),
    /// Get a game's state, once.
    LookUp(GameLink),
}

/// How a [`Request`] went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// Answers [`Request::Create`].
    Created(Result<GameLink, NetworkError>),
    /// Answers [`Request::Listen`], with the server's address.
    Listening(Result<ServerUrl, NetworkError>),
    /// Answers [`Request::MakePass`].
    Pass(GameLink, Whose, Result<SeatPass, NetworkError>),
    /// Answers [`Request::Join`], [`Request::UsePass`] and [`Request::Act`]. What they changed comes
    /// as [`News`], before or after this, in a state with this version.
    Done(GameLink, Result<u64, NetworkError>),
    /// Answers [`Request::LookUp`].
    LookedUp(GameLink, News),
}

/// What a host has learned of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// It stands like this.
    State(Box<State>),
    /// The server has no such game.
    Missing,
    /// The server can't be asked, for this reason. A host that follows the game keeps trying.
    Unreachable(NetworkError),
}

/// Why a server did not do what it was asked, or can't be heard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NetworkError {
    /// The server refused, and said why.
    Refused(ErrorBody),
    /// The connection was open, and broke.
    Lost,
    /// The server says that it has no such game, though the game was under way.
    GameNotFound,
    /// The server sent something that is no game.
    BadState,
    /// Something other than a Connect 4 server answered, with this HTTP status.
    StrangeAnswer(u16),
    /// The server did not answer in time.
    TooSlow,
    /// The address says `https`, and the server answered in plain HTTP.
    NoTls,
    /// No connection could be made.
    Unreachable(SystemError),
    /// This happened on the way through the proxy at this address, which may be at fault.
    ThroughProxy(Box<NetworkError>, String),
    /// This machine can't host a game. The text is the cause, in English.
    CannotHost(String),
    /// The file with the key to the player's seats can't be read or made.
    KeyUnusable(PathBuf, SystemError),
    /// That file does not hold a key.
    KeyDamaged(PathBuf),
}
