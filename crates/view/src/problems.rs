//! What went wrong with a file, a server or the engine.

use std::path::PathBuf;

use connect4_session::{BrowserFileError, EngineFailure, NetworkError, Problem, StorageFailure};
use connect4_words::{Phrase, msg};

/// A problem, as one or two whole sentences.
pub(crate) fn problem(problem: &Problem) -> Phrase {
    let place_of =
        |path: &Option<PathBuf>| path.as_deref().map_or(msg!("this-browser"), Phrase::from);
    match problem {
        Problem::Engine(failure) => engine(failure),
        Problem::NoPuzzle => msg!("problem-no-puzzle"),
        Problem::SettingsUnreadable(path, error) => {
            msg!("problem-settings-unreadable", place = place_of(path), cause = error)
        }
        Problem::ProgressUnreadable(path, error) => {
            msg!("problem-progress-unreadable", place = place_of(path), cause = error)
        }
        Problem::SettingsUnstored(StorageFailure { place, cause }) => {
            msg!("problem-settings-unstored", place = place.as_path(), cause = cause)
        }
        Problem::ProgressUnstored(StorageFailure { place, cause }) => {
            msg!("problem-progress-unstored", place = place.as_path(), cause = cause)
        }
        Problem::GamesUnstored(StorageFailure { place, cause }) => {
            msg!("problem-games-unstored", place = place.as_path(), cause = cause)
        }
        Problem::GameUndeleted(StorageFailure { place, cause }) => {
            msg!("problem-game-undeleted", place = place.as_path(), cause = cause)
        }
        Problem::Save(StorageFailure { place, cause }) => {
            msg!("problem-save", file = place.as_path(), cause = cause)
        }
        Problem::Paste(error) => msg!("problem-paste", cause = error),
        Problem::Link(error) => msg!("problem-link", cause = error),
        Problem::GameLink(error) => msg!("problem-link", cause = *error),
        Problem::OtherServer => msg!("problem-other-server"),
        Problem::NoServer => msg!("problem-no-server"),
        Problem::Server(error) => network(error).on_its_own(),
        Problem::Load(path, error) => msg!("problem-load", file = path.as_path(), cause = &**error),
        Problem::BrowserFile(name, error) => {
            msg!("problem-load", file = name.as_path(), cause = browser_file(error))
        }
    }
}

/// Why a server did not do what it was asked, as the cause in a longer message.
pub(crate) fn network(error: &NetworkError) -> Phrase {
    match error {
        NetworkError::Refused(body) => body.into(),
        NetworkError::Lost => msg!("network-lost"),
        NetworkError::GameNotFound => msg!("network-game-not-found"),
        NetworkError::BadState => msg!("network-bad-state"),
        NetworkError::StrangeAnswer(status) => {
            msg!("network-strange-answer", status = u32::from(*status))
        }
        NetworkError::TooSlow => msg!("network-too-slow"),
        NetworkError::NoTls => msg!("network-no-tls"),
        NetworkError::Unreachable(cause) => msg!("network-unreachable", cause = cause),
        NetworkError::ThroughProxy(error, proxy) => {
            msg!("network-through-proxy", cause = network(error), proxy = proxy)
        }
        NetworkError::CannotHost(cause) => msg!("network-cannot-host", cause = cause),
        NetworkError::KeyUnusable(path, cause) => {
            msg!("key-unusable", file = path.as_path(), cause = cause)
        }
        NetworkError::KeyDamaged(path) => msg!("key-damaged", file = path.as_path()),
    }
}

fn engine(failure: &EngineFailure) -> Phrase {
    match failure {
        EngineFailure::BoardTooLarge => msg!("engine-board-too-large"),
        EngineFailure::OutOfMemory(size) => msg!("engine-out-of-memory", size = *size),
        EngineFailure::BadBook => msg!("engine-bad-book"),
        EngineFailure::NoThread => msg!("engine-no-thread"),
        EngineFailure::ServerBusy => msg!("engine-server-busy"),
        EngineFailure::OutOfTime => msg!("engine-out-of-time"),
        EngineFailure::NotDownloaded => msg!("engine-not-downloaded"),
        EngineFailure::Bot(report) => report.into(),
        EngineFailure::Crashed => msg!("engine-crashed"),
    }
}

fn browser_file(error: &BrowserFileError) -> Phrase {
    match error {
        BrowserFileError::Unreadable => msg!("browser-unreadable"),
        BrowserFileError::Foreign => msg!("backup-foreign"),
        BrowserFileError::Damaged => msg!("backup-damaged"),
        BrowserFileError::Newer => msg!("backup-newer"),
        BrowserFileError::TooLarge => msg!("backup-too-large"),
        BrowserFileError::NoRoom => msg!("backup-no-room"),
        BrowserFileError::Settings(error) => msg!("backup-bad-settings", cause = error),
        BrowserFileError::Progress(error) => msg!("backup-bad-progress", cause = error),
    }
}
