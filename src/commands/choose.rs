//! `connect4 move`

use connect4_coach::EngineContext;
use connect4_desktop::random_seed;
use connect4_engine::Level;

use crate::failure::CliResult;
use crate::options::{BoardOptions, SearchOptions};
use crate::positions::Answered;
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
pub fn run(args: &Args, board: &BoardOptions) -> CliResult {
    let mut engine = EngineContext::new(args.search.engine(board.rules()?)?, args.search.time);
    let notation = board.notation();
    positions::answer_each(&args.moves, board, |game, watch| {
        let answer = if let Some(result) = positions::result_name(game) {
            result.to_owned()
        } else {
            engine.watch = watch.clone();
            let seed = args.seed.unwrap_or_else(random_seed);
            let column = progress::searching(watch, || engine.choose(game, args.level, seed))?;
            notation.number(column).to_string()
        };
        output::say(format_args!("{} {answer}", notation.format(game)))?;
        Ok(Answered::Fully)
    })
}
