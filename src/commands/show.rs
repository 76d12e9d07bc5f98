//! `connect4 show`

use connect4_rules::Game;
use connect4_session::words::Voice;

use crate::failure::CliResult;
use crate::options::{BoardOptions, GameSource, PlayerOptions};
use crate::output::{self, GameJson};

/// The arguments of `show`.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: GameSource,
    #[command(flatten)]
    format: Format,
}

/// How a game is printed.
#[derive(clap::Args)]
pub struct Format {
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// The names and symbols to print.
    #[command(flatten)]
    pub players: PlayerOptions,
}

impl Format {
    /// Prints the board and the status, or the JSON.
    pub fn print(&self, game: &Game, voice: &Voice) -> CliResult {
        if self.json {
            output::say_json(&GameJson::new(game, voice.notation))?;
        } else {
            output::say(output::game_text(game, voice))?;
        }
        Ok(())
    }
}

/// Prints the game.
pub fn run(args: &Args, board: &BoardOptions) -> CliResult {
    let (game, voice) = args.source.read(board, &args.format.players)?;
    args.format.print(&game, &voice)
}
