//! `connect4 random`

use connect4_coach::Rng;
use connect4_desktop::random_seed;
use connect4_rules::{Board, Game};
use connect4_terminal::plain::board_text;
use connect4_words::Naming;

use super::show::Format;
use crate::error::CliResult;
use crate::options::BoardOptions;
use crate::output::{self, GameJson};

/// The arguments of `random`.
#[derive(clap::Args)]
pub struct Args {
    /// Repeat the game that this number gives
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Go on until the board is full, wins or not
    #[arg(long)]
    fill: bool,
    #[command(flatten)]
    format: Format,
}

/// Plays a random game and prints it.
pub fn run(args: &Args, options: &BoardOptions) -> CliResult {
    let rules = options.rules()?;
    let notation = options.notation();
    let players = args.format.players.players()?;
    let mut rng = Rng::new(args.seed.unwrap_or_else(random_seed));
    if !args.fill {
        let mut game = Game::new(rules);
        game.play_randomly(|count| rng.below(count));
        return args.format.print(&game, &Naming::of_people(&players, notation));
    }
    let mut board = Board::new(rules.rows(), rules.columns());
    let moves = board.fill_randomly(players.each_ref(), |count| rng.below(count));
    if args.format.json {
        output::say_json(&GameJson::filled(rules, &moves, notation))?;
    } else {
        output::say(board_text(&board, notation.number(0)) + "The board is full.")?;
    }
    Ok(())
}
