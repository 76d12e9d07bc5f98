//! `connect4 move`

use connect4_engine::Level;
use connect4_session::{Desk, Dice};

use crate::cli::{BoardOptions, SearchOptions};
use crate::failure::Outcome;
use crate::{output, positions, progress};

/// The arguments of `move`.
#[derive(clap::Args)]
pub struct Args {
    /// The positions. Without any, one a line is read from stdin
    #[arg(allow_negative_numbers = true)]
    moves: Vec<String>,
    /// random, beginner, easy, medium, hard or perfect
    #[arg(long, value_name = "L")]
    level: Level,
    /// Repeat the moves that this number gives
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    search: SearchOptions,
}

/// Prints the computer's column for each position.
pub fn run(args: &Args, board: &BoardOptions) -> Outcome {
    let mut desk = Desk::new(args.search.engine(board.rules()?)?, args.search.time);
    let (notation, mut dice) = (board.notation(), Dice::new(None));
    positions::answer_each(&args.moves, board, |game, watch| {
        let answer = if let Some(result) = positions::result(game) {
            result.to_owned()
        } else {
            desk.watch = watch.clone();
            let (seed, limits) = (args.seed.unwrap_or_else(|| dice.seed()), desk.limits());
            let choice = progress::searching(watch, || {
                desk.opponent.choose(game, args.level, seed, &limits)
            })?;
            notation.number(choice.column).to_string()
        };
        output::say(format_args!("{} {answer}", notation.format(game)))?;
        Ok(true)
    })
}
