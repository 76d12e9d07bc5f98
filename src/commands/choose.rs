//! `connect4 move`

use connect4_coach::EngineContext;
use connect4_desktop::random_seed;
use connect4_engine::Level;
use connect4_formats::Record;

use crate::error::CliResult;
use crate::options::{BoardOptions, SearchOptions, Source};
use crate::positions::Answered;
use crate::{output, positions, progress};

/// The arguments of `move`.
#[derive(clap::Args)]
pub struct Args {
    /// random, beginner, easy, medium, hard or perfect
    #[arg(long, value_name = "L")]
    level: Level,
    /// Repeat the moves that this number gives
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    search: SearchOptions,
}

/// Prints the computer's column for each position.
pub fn run(args: &Args, board: &BoardOptions) -> CliResult {
    let mut all = args.source.positions(board)?;
    let rules = args.source.rules(&mut all, board)?;
    let mut engine = EngineContext::new(args.search.engine(rules)?, args.search.time);
    let notation = board.notation();
    positions::answer_each(all, |Record { game, .. }, watch| {
        let answer = if let Some(result) = positions::result_name(game) {
            result.to_owned()
        } else {
            engine.watch = watch.clone();
            let seed = args.seed.unwrap_or_else(random_seed);
            let column = progress::searching(watch, || engine.choose(game, args.level, seed))?;
            notation.number(column).to_string()
        };
        output::say(format_args!("{} {answer}", output::position_name(game, notation)))?;
        Ok(Answered::Fully)
    })
}
