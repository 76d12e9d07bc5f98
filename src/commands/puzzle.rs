//! `connect4 puzzle`

use connect4_coach::{Puzzle, Theme};
use connect4_engine::{Error, Solver};
use connect4_session::{Command, LearnCommand, PuzzleSet};

use super::play;
use crate::error::CliResult;
use crate::options::{BoardOptions, GameOptions, SearchOptions};

/// The arguments of `puzzle`.
#[derive(clap::Args)]
pub struct Args {
    /// Repeat the puzzles that this number gives
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start at this difficulty: the discs that a win takes, 2 to 7
    #[arg(long, value_name = "N", value_parser = difficulty)]
    difficulty: Option<usize>,
    /// Practise one kind of puzzle
    #[arg(long, value_name = "THEME", conflicts_with = "difficulty")]
    theme: Option<ThemeName>,
    /// Read a command a line and print plain text
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    search: SearchOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ThemeName {
    Win,
    Block,
    UnderThreat,
    BothEnds,
    TwoThreats,
    Stacked,
    Forcing,
    QuietMove,
    Plan,
}

impl From<ThemeName> for Theme {
    fn from(name: ThemeName) -> Self {
        match name {
            ThemeName::Win => Self::Win,
            ThemeName::Block => Self::Block,
            ThemeName::UnderThreat => Self::UnderThreat,
            ThemeName::BothEnds => Self::BothEnds,
            ThemeName::TwoThreats => Self::TwoThreats,
            ThemeName::Stacked => Self::Stacked,
            ThemeName::Forcing => Self::Forcing,
            ThemeName::QuietMove => Self::QuietMove,
            ThemeName::Plan => Self::Plan,
        }
    }
}

fn difficulty(text: &str) -> Result<usize, String> {
    let (easiest, hardest) = Puzzle::DIFFICULTIES.into_inner();
    let number = text.parse().ok().filter(|number| Puzzle::DIFFICULTIES.contains(number));
    number.ok_or(format!("give a whole number from {easiest} to {hardest}"))
}

/// Sets puzzles in the terminal.
pub fn run(args: &Args, board: &BoardOptions) -> CliResult {
    let puzzle_rules = board.rules()?;
    if !Solver::can_solve(puzzle_rules) {
        return Err(Error::BoardTooLarge(puzzle_rules).into());
    }
    let first = match args.theme {
        Some(name) => LearnCommand::Puzzles(PuzzleSet::About(name.into())).into(),
        None => Command::NewPuzzle,
    };
    play::in_terminal(args.plain, Some(first), |folders| {
        let mut setup = GameOptions::default().setup(None, board, folders)?;
        setup.engine = args.search.engine(puzzle_rules)?;
        setup.time = args.search.time;
        setup.session.puzzle_rules = puzzle_rules;
        if let Some(seed) = args.seed {
            setup.session.seed = seed;
            setup.session.repeats_puzzles = true;
            // A seed gives the same puzzle to everyone, whatever their own difficulty is.
            setup.session.settings.puzzle_difficulty = *Puzzle::DIFFICULTIES.start();
        }
        if let Some(difficulty) = args.difficulty {
            setup.session.settings.puzzle_difficulty = difficulty;
        }
        Ok(setup)
    })
}
