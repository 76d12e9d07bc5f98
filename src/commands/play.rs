//! `connect4 play`

use std::io::{self, IsTerminal};
use std::time::Duration;

use connect4_session::{Command, Folders, Session, Setup};

use crate::cli::{BoardOptions, GameOptions};
use crate::failure::{Failure, Outcome};
use crate::terminal::{full_screen, line_mode};

/// The arguments of `play`.
#[derive(clap::Args)]
pub struct Args {
    /// Read a command a line and print plain text, for scripts and screen readers
    #[arg(long)]
    pub plain: bool,
    /// The game to play.
    #[command(flatten)]
    pub game: GameOptions,
}

/// Plays in the terminal.
pub fn run(args: &Args, board: &BoardOptions) -> Outcome {
    in_terminal(args.plain, None, |folders| args.game.setup(board, folders))
}

/// Runs a session on the whole screen or in line mode, starting with the `first` command.
pub fn in_terminal(
    plain: bool,
    first: Option<Command>,
    setup: impl FnOnce(Option<Folders>) -> Outcome<Setup>,
) -> Outcome {
    let can_redraw = std::env::var_os("TERM").is_none_or(|name| name != "dumb");
    if !plain && can_redraw && io::stdin().is_terminal() && io::stdout().is_terminal() {
        return full_screen::run(Session::new(setup(Folders::of_user())?), first);
    }
    // Line mode reads no settings and stores nothing, so that scripts repeat.
    let mut session =
        Session::new(Setup { pace: Duration::ZERO, keep_names: [true; 2], ..setup(None)? });
    first.map(|command| session.apply(command)).transpose().map_err(Failure::other)?;
    line_mode::run(session)
}
