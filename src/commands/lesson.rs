//! `connect4 lesson`

use connect4_rules::Rules;
use connect4_session::{LESSONS, LearnCommand};

use super::play;
use crate::error::{CliError, CliResult};
use crate::options::{BoardOptions, GameOptions};

/// The arguments of `lesson`.
#[derive(clap::Args)]
pub struct Args {
    /// The lesson's number. Without it, the first that is not done
    #[arg(value_name = "N", value_parser = place_in_course)]
    lesson: Option<usize>,
    /// Read a command a line and print plain text. This keeps no progress, so it starts at N or 1
    #[arg(long)]
    plain: bool,
}

fn place_in_course(text: &str) -> Result<usize, String> {
    let number: Option<usize> = text.parse().ok().filter(|it| (1..=LESSONS.len()).contains(it));
    number.map(|it| it - 1).ok_or(format!("give a whole number from 1 to {}", LESSONS.len()))
}

/// Gives the lessons in the terminal.
pub fn run(args: &Args, board: &BoardOptions) -> CliResult {
    if board.rules()? != Rules::CLASSIC {
        return Err(CliError::bad_input("the lessons are on the classic board; give no size"));
    }
    let first = args.lesson.map_or(LearnCommand::NextLesson, LearnCommand::Lesson);
    play::in_terminal(args.plain, Some(first.into()), |folders| {
        GameOptions::default().setup(None, board, folders)
    })
}
