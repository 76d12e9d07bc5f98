//! `connect4 random`

use connect4_rules::{Board, Game};
use connect4_session::Dice;

use super::show::Format;
use crate::cli::BoardOptions;
use crate::failure::Outcome;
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
pub fn run(args: &Args, options: &BoardOptions) -> Outcome {
    let (rules, notation) = (options.rules()?, options.notation());
    let (players, mut dice) = (args.format.players.players()?, Dice::new(args.seed));
    if !args.fill {
        let mut game = Game::new(rules);
        game.play_randomly(|count| dice.below(count));
        return args.format.print(&game, &players, options);
    }
    let mut board = Board::new(rules.rows(), rules.columns());
    let moves = board.fill_randomly(players.each_ref(), |count| dice.below(count));
    if args.format.json {
        output::say_json(&GameJson::filled(rules, &moves, notation))?;
    } else {
        output::say(output::board_text(&board, notation) + "The board is full.")?;
    }
    Ok(())
}
