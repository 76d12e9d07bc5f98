//! Something that failed, of which the players must be told.

use std::path::PathBuf;

use connect4_formats::{ImportError, JsonFileError};
use connect4_online::LinkError;

use crate::{BrowserFileError, EngineFailure, NetworkError, StorageFailure};

/// Something that failed. It stays on the screen until it is closed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// The engine could not do its job.
    Engine(EngineFailure),
    /// The board has no puzzle.
    NoPuzzle,
    /// The settings at this path could not be read. In a browser they have no path.
    SettingsUnreadable(Option<PathBuf>, JsonFileError),
    /// The settings could not be stored.
    SettingsUnstored(StorageFailure),
    /// The progress at this path could not be read. In a browser it has no path.
    ProgressUnreadable(Option<PathBuf>, JsonFileError),
    /// The progress could not be stored.
    ProgressUnstored(StorageFailure),
    /// A game could not be autosaved, or put in the history.
    GamesUnstored(StorageFailure),
    /// A game could not be deleted from the history.
    GameUndeleted(StorageFailure),
    /// The pasted text is no game.
    Paste(ImportError),
    /// The link that opened the page is to no game.
    Link(ImportError),
    /// The text is no link to a game on a server.
    GameLink(LinkError),
    /// The link is to a game on a server that this host can't reach.
    OtherServer,
    /// The page's address names a game by link, and the page has no server for those.
    NoServer,
    /// The server made no game, or no pass.
    Server(NetworkError),
    /// The file at this path is no game.
    Load(PathBuf, Box<ImportError>),
    /// The file with this name, which was chosen in a browser, can't be used.
    BrowserFile(PathBuf, BrowserFileError),
    /// The game could not be saved to a file.
    Save(StorageFailure),
}

impl Problem {
    /// Whether it is about something that the player gave to start a game from.
    pub(crate) fn is_about_input(&self) -> bool {
        matches!(
            self,
            Self::Paste(_)
                | Self::Load(..)
                | Self::BrowserFile(..)
                | Self::GameLink(_)
                | Self::OtherServer
        )
    }
}
