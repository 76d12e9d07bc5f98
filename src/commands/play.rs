//! `connect4 play`

use std::io::{self, IsTerminal};
use std::time::Duration;

use connect4_session::{Folders, Session, Setup};

use crate::cli::{BoardOptions, GameOptions};
use crate::failure::Outcome;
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
    let can_redraw = std::env::var_os("TERM").is_none_or(|name| name != "dumb");
    if !args.plain && can_redraw && io::stdin().is_terminal() && io::stdout().is_terminal() {
        full_screen::run(Session::new(args.game.setup(board, Folders::of_user())?))
    } else {
        // Line mode reads no settings and stores none, so that scripts repeat.
        let setup = args.game.setup(board, None)?;
        line_mode::run(Session::new(Setup { pace: Duration::ZERO, keep_names: [true; 2], ..setup }))
    }
}
