//! `connect4 show`

use connect4_rules::Game;
use connect4_words::Naming;

use crate::error::CliResult;
use crate::options::{BoardOptions, PlayerOptions, Source};
use crate::output::{self, GameJson};
use crate::positions;

/// The arguments of `show`.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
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
    pub fn print(&self, game: &Game, naming: &Naming) -> CliResult {
        if self.json {
            output::say_json(&GameJson::new(game, naming.notation))?;
        } else {
            output::say(output::game_text(game, naming))?;
        }
        Ok(())
    }
}

/// Prints each game.
pub fn run(args: &Args, board: &BoardOptions) -> CliResult {
    let players = &args.format.players;
    let mut is_first = true;
    positions::for_each(args.source.games(board, players)?, |position| {
        let record = &position.imported.record;
        let naming = players.naming(record, board.notation())?;
        if !is_first && !args.format.json {
            output::say("")?;
        }
        is_first = false;
        args.format.print(&record.game, &naming)
    })
}
