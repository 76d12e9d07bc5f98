//! `connect4 play`

use std::io::{self, IsTerminal};

use connect4_desktop::{Folders, HostSetup};
use connect4_session::Command;
use connect4_terminal::{full_screen, line_mode};

use crate::error::CliResult;
use crate::options::{BoardOptions, GameOptions};

/// The arguments of `play`.
#[derive(clap::Args)]
pub struct Args {
    /// Read a command a line and print plain text, for scripts and screen readers
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    game: GameOptions,
}

/// Plays in the terminal.
pub fn run(args: &Args, board: &BoardOptions) -> CliResult {
    let start = args.game.start(board)?;
    in_terminal(args.plain, None, |folders| args.game.setup(start.as_ref(), board, folders))
}

/// Runs a session on the whole screen or in line mode, starting with the `first` command.
pub fn in_terminal(
    plain: bool,
    first: Option<Command>,
    setup: impl FnOnce(Option<Folders>) -> CliResult<HostSetup>,
) -> CliResult {
    if has_full_screen(plain) {
        full_screen::run(setup(Folders::of_user())?, first)?;
    } else {
        // Line mode reads no settings and stores nothing, so that scripts repeat.
        line_mode::run(setup(None)?, first)?;
    }
    Ok(())
}

/// Whether the game can have the whole screen, unless it was asked to be `plain`.
pub fn has_full_screen(plain: bool) -> bool {
    let can_redraw = std::env::var_os("TERM").is_none_or(|name| name != "dumb");
    !plain && can_redraw && io::stdin().is_terminal() && io::stdout().is_terminal()
}
