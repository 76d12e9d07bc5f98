//! How a command fails, and the exit status that follows.

use std::fmt::Display;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::ExitCode;

use connect4_terminal::line_mode::LineModeError;
use connect4_terminal::print::warn;

/// Why a command stopped.
#[derive(Debug)]
pub enum CliError {
    /// The input or the usage was at fault: status 2.
    BadInput(String),
    /// Some of a batch was bad, and each fault has been printed: status 2.
    AlreadyReported,
    /// Anything else: status 1.
    Other(String),
    /// Whoever read the output has had enough, which is no fault: status 0.
    ClosedPipe,
}

/// The result of a command.
pub type CliResult<T = ()> = Result<T, CliError>;

impl CliError {
    /// A fault in the input or the usage.
    pub fn bad_input(cause: impl Display) -> Self {
        Self::BadInput(cause.to_string())
    }

    /// Any other fault.
    pub fn other(cause: impl Display) -> Self {
        Self::Other(cause.to_string())
    }

    /// A fault in the file at `path`, or in reaching it.
    pub fn of_file(path: &Path, error: &io::Error) -> Self {
        let cause = format!("{}: {error}", path.display());
        match error.kind() {
            ErrorKind::InvalidData => Self::BadInput(cause),
            _ => Self::Other(cause),
        }
    }

    /// Prints the cause, once, and gives the exit status.
    pub fn report(self) -> ExitCode {
        if let Self::BadInput(cause) | Self::Other(cause) = &self {
            warn(format_args!("error: {cause}"));
            show_if_no_console(cause);
        }
        match self {
            Self::ClosedPipe => ExitCode::SUCCESS,
            Self::Other(_) => ExitCode::from(1),
            Self::BadInput(_) | Self::AlreadyReported => ExitCode::from(2),
        }
    }
}

/// Whether nothing that is printed can be seen, as when Windows starts the game by a double click.
pub fn has_no_console() -> bool {
    cfg_select! {
        windows => std::os::windows::io::AsRawHandle::as_raw_handle(&io::stderr()).is_null(),
        _ => false,
    }
}

/// Shows the `cause` of a failure in a box, if printing it is no use.
#[cfg_attr(not(feature = "gui"), expect(unused_variables))]
pub fn show_if_no_console(cause: &str) {
    #[cfg(feature = "gui")]
    if has_no_console() {
        connect4_gui::show_failure(cause);
    }
}

impl From<io::Error> for CliError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::ClosedPipe,
            ErrorKind::InvalidData => Self::bad_input(error),
            // The program's own errors are whole sentences.
            ErrorKind::Other => Self::other(error),
            _ => Self::other(format_args!("input or output failed: {error}")),
        }
    }
}

impl From<connect4_engine::Error> for CliError {
    fn from(error: connect4_engine::Error) -> Self {
        match error {
            connect4_engine::Error::OutOfMemory(_) => {
                Self::other(format_args!("{error} with --memory"))
            }
            connect4_engine::Error::Stopped(_) | connect4_engine::Error::ThreadRefused => {
                Self::other(error)
            }
            _ => Self::bad_input(error),
        }
    }
}

impl From<LineModeError> for CliError {
    fn from(error: LineModeError) -> Self {
        match error {
            LineModeError::Io(error) => error.into(),
            LineModeError::Engine(cause) | LineModeError::Server(cause) => Self::Other(cause),
        }
    }
}
