//! `connect4 window`, and `connect4` alone.

use connect4_desktop::{Folders, HostSetup};
use connect4_session::Command;

use super::play;
use crate::error::{CliError, CliResult, has_no_console};
use crate::options::{BoardOptions, GameOptions};
use crate::output;

/// Plays in a window.
pub fn run(game: &GameOptions, board: &BoardOptions) -> CliResult {
    require_window(game.setup(game.start(board)?.as_ref(), board, Folders::of_user())?, None)
}

/// Runs a session in a window, starting with the `first` command, or fails with the cause.
pub fn require_window(setup: HostSetup, first: Option<Command>) -> CliResult {
    match open(setup, first)? {
        None => Ok(()),
        Some(reason) => {
            Err(CliError::other(format_args!("{reason}; \"connect4 play\" plays in the terminal")))
        }
    }
}

/// Plays in a window or, where none can open, in the terminal.
pub fn run_or_fall_back(game: &GameOptions, board: &BoardOptions) -> CliResult {
    let start = game.start(board)?;
    let setup = |folders| game.setup(start.as_ref(), board, folders);
    let Some(reason) = open(setup(Folders::of_user())?, None)? else { return Ok(()) };
    if has_no_console() {
        return Err(CliError::other(reason));
    }
    output::warn(format_args!("Playing in the terminal, because {reason}."));
    play::in_terminal(false, None, setup)
}

/// Runs the window until it is closed, or gives the reason that none can open.
#[cfg(feature = "gui")]
fn open(setup: HostSetup, first: Option<Command>) -> CliResult<Option<String>> {
    match connect4_gui::run(setup, first) {
        Ok(()) => Ok(None),
        Err(error @ connect4_gui::WindowError::CannotOpen(_)) => Ok(Some(error.to_string())),
        Err(error) => Err(CliError::other(error)),
    }
}

#[cfg(not(feature = "gui"))]
fn open(_: HostSetup, _: Option<Command>) -> CliResult<Option<String>> {
    Ok(Some("no window can open: this build leaves out the \"gui\" feature".to_owned()))
}
