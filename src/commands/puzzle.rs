//! `connect4 puzzle`

use connect4_engine::{Error, Solver};
use connect4_session::coach::Puzzle;
use connect4_session::{Command, Setup};

use super::play;
use crate::cli::{BoardOptions, GameOptions, SearchOptions};
use crate::failure::Outcome;

/// The arguments of `puzzle`.
#[derive(clap::Args)]
pub struct Args {
    /// Repeat the puzzles that this number gives
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start at this difficulty: the discs that a win takes, 2 to 7
    #[arg(long, value_name = "N", value_parser = difficulty)]
    difficulty: Option<usize>,
    /// Read a command a line and print plain text
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    search: SearchOptions,
}

fn difficulty(text: &str) -> Result<usize, String> {
    let (easiest, hardest) = Puzzle::DIFFICULTIES.into_inner();
    let number = text.parse().ok().filter(|number| Puzzle::DIFFICULTIES.contains(number));
    number.ok_or(format!("give a whole number from {easiest} to {hardest}"))
}

/// Sets puzzles in the terminal.
pub fn run(args: &Args, board: &BoardOptions) -> Outcome {
    let puzzle_rules = board.rules()?;
    if !Solver::can_solve(puzzle_rules) {
        return Err(Error::BoardTooLarge(puzzle_rules).into());
    }
    play::in_terminal(args.plain, Some(Command::Puzzle), |folders| {
        let mut setup = GameOptions::default().setup(board, folders)?;
        // A seed gives the same puzzle to everyone, whatever their own difficulty is.
        let fixed =
            args.difficulty.or(args.seed.map(|_| Setup::default().settings.puzzle_difficulty));
        setup.settings.puzzle_difficulty = fixed.unwrap_or(setup.settings.puzzle_difficulty);
        Ok(Setup {
            puzzle_rules,
            seed: args.seed,
            engine: args.search.engine(puzzle_rules)?,
            time: args.search.time,
            ..setup
        })
    })
}
