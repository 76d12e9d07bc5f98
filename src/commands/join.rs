//! `connect4 join`

use connect4_desktop::Folders;
use connect4_formats::checked_name;
use connect4_online::{GameLink, LinkError};
use connect4_session::{Command, LinkCommand};
use connect4_terminal::{full_screen, line_mode};
use connect4_words::{Phrase, msg};

use super::{play, window};
use crate::error::{CliError, CliResult};
use crate::options::{BoardOptions, GameOptions};
use crate::output::warn;

/// The arguments of `join`.
#[derive(clap::Args)]
pub struct Args {
    /// The link that a friend sent, in quotes. Give it again to come back to your seat
    #[arg(value_name = "URL", value_parser = whole_link)]
    link: String,
    /// Your name, as your friend sees it
    #[arg(long, value_name = "NAME")]
    name: Option<String>,
    /// Read a command a line and print plain text, for scripts and screen readers
    #[arg(long)]
    plain: bool,
    /// Play in a window
    #[arg(long, conflicts_with = "plain")]
    window: bool,
}

/// Checks a link, and keeps its text, which may end in the pass for a seat.
fn whole_link(text: &str) -> Result<String, LinkError> {
    text.parse::<GameLink>().map(|_| text.to_owned())
}

/// Takes the game's free seat or the one that the link moves, comes back to one's own, or watches.
pub fn run(args: &Args, board: &BoardOptions) -> CliResult {
    if *board != BoardOptions::default() {
        return Err(CliError::bad_input("the host chose the board; leave out the board's options"));
    }
    if let Some(name) = &args.name {
        checked_name(name).map_err(|error| CliError::bad_input(Phrase::from(&error)))?;
    }
    let is_line_mode = !args.window && !play::has_full_screen(args.plain);
    // Where there are dialogs, one asks for a name that was not given.
    let join: Command = match args.name.clone() {
        None if !is_line_mode => LinkCommand::Open(args.link.clone()).into(),
        name => LinkCommand::Join { link: args.link.clone(), name }.into(),
    };
    // Line mode needs the folders too, since they hold the key to the seat.
    let setup = GameOptions::default().setup(None, board, Folders::of_user())?;
    if args.window {
        window::require_window(setup, Some(join))?;
    } else if !is_line_mode {
        full_screen::run(setup, Some(join))?;
        warn(msg!("terminal-way-back"));
    } else {
        line_mode::run(setup, Some(join))?;
    }
    Ok(())
}
