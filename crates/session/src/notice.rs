//! What a session has to tell the players.

use std::path::PathBuf;

use crate::formats::{Assumption, ImportError, JsonFileError};
use crate::{Refusal, StorageFailure};

/// A short remark on the last command. The next change to the board removes it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    Refused(Refusal),
    /// An unfinished game was left, and undo brings it back.
    LeftGameCanBeUndone,
    /// An unfinished game was left, and the history is the short way back to it.
    LeftGameIsInHistory,
    /// A position was entered, and these things had to be assumed of it.
    Assumed(Vec<Assumption>),
    Copied,
    CopiedLink,
    /// A game by link was left while its clocks were running.
    LeftClockRunning,
    CancelledInvitation,
    Saved(PathBuf),
    /// A server refused or failed, for this reason.
    RequestFailed(String),
}

/// Something that failed. It stays on the screen until it is closed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// The engine could not do its job, for this reason.
    Engine(String),
    /// The engine panicked.
    EngineCrashed,
    /// The board has no puzzle.
    NoPuzzle,
    /// The settings file at this path could not be read.
    SettingsUnreadable(PathBuf, JsonFileError),
    /// The settings could not be stored.
    SettingsUnstored(StorageFailure),
    /// The file of progress at this path could not be read.
    ProgressUnreadable(PathBuf, JsonFileError),
    /// The progress could not be stored.
    ProgressUnstored(StorageFailure),
    /// A game could not be autosaved, or put in the history.
    GamesUnstored(StorageFailure),
    /// The pasted text is no game.
    Paste(ImportError),
    /// The link that opened the page is to no game.
    Link(ImportError),
    /// The text is no link to a game on a server, and this is the advice.
    GameLink(&'static str),
    /// The link is to a game on a server that this host can't reach.
    OtherServer,
    /// The page's address names a game by link, and the page has no server for those.
    NoServer,
    /// The server made no game, for this reason.
    Server(String),
    /// The file at this path is no game.
    Load(PathBuf, Box<ImportError>),
    /// The game could not be saved to a file.
    Save(StorageFailure),
}
