//! `connect4 show`

use connect4_rules::Game;

use crate::cli::{BoardOptions, PlayerOptions};
use crate::failure::Outcome;
use crate::output::{self, GameJson};

/// The arguments of `show`.
#[derive(clap::Args)]
pub struct Args {
    /// The game so far, as one argument, such as 4453
    #[arg(allow_negative_numbers = true)]
    moves: Vec<String>,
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
    pub fn print(&self, game: &Game, board: &BoardOptions) -> Outcome {
        let players = self.players.players()?;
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
    args.format.print(&board.only_game(&args.moves)?, board)
}
