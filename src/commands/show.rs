//! `connect4 show`

use connect4_rules::{Game, Player};

use crate::cli::{BoardOptions, GameSource, PlayerOptions};
use crate::failure::Outcome;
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
    pub fn print(&self, game: &Game, players: &[Player; 2], board: &BoardOptions) -> Outcome {
        if self.json {
            output::say_json(&GameJson::new(game, board.notation()))?;
        } else {
            output::say(output::game_text(game, players.each_ref(), board.notation()))?;
        }
        Ok(())
    }
}

/// Prints the game.
pub fn run(args: &Args, board: &BoardOptions) -> Outcome {
    let (game, players) = args.source.read(board, &args.format.players)?;
    args.format.print(&game, &players, board)
}
