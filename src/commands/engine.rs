//! `connect4 engine`

use connect4_engine::Level;

use crate::error::CliResult;
use crate::options::{BoardOptions, SearchOptions};
use crate::ugi::{self, Config};

/// The arguments of `engine`. A client can change each with `setoption`.
#[derive(clap::Args)]
pub struct Args {
    /// random, beginner, easy, medium, hard or perfect
    #[arg(long, value_name = "L", default_value_t = Level::Perfect)]
    level: Level,
    /// Repeat the games that this number gives
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    search: SearchOptions,
}

/// Serves one client.
pub fn run(args: &Args, board: &BoardOptions) -> CliResult {
    let rules = board.rules()?;
    ugi::serve(Config {
        level: args.level,
        size: rules.into(),
        threads: args.search.threads(),
        memory: args.search.memory_mib(),
        seed: args.seed,
        time: args.search.time,
        options: args.search.engine(rules)?,
    })
}
