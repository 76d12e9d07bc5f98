//! `connect4 solve`

use std::path::PathBuf;

use connect4_engine::{Bounds, Error, Solver};
use connect4_formats::Record;
use connect4_rules::{Game, Notation};

use crate::checkpoint_file::CheckpointFile;
use crate::error::CliResult;
use crate::options::{BoardOptions, SearchOptions, Source};
use crate::positions::Answered;
use crate::{output, positions, progress};

/// The arguments of `solve`.
#[derive(clap::Args)]
pub struct Args {
    /// Give only the sign: 1, 0 or -1
    #[arg(long)]
    weak: bool,
    /// After the score, give the best line of play to the end
    #[arg(long, conflicts_with = "weak")]
    line: bool,
    /// Keep the work in this file, and go on from what it holds, even after a kill
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    search: SearchOptions,
}

/// The score of `game` or, if `weak`, its sign.
pub fn score(solver: &mut Solver, game: &Game, weak: bool) -> Result<i32, Error> {
    if weak {
        solver.solve_weak(game).map(|outcome| outcome as i32)
    } else {
        solver.solve(game).map(|score| score.value())
    }
}

/// Prints each position's score.
pub fn run(args: &Args, board: &BoardOptions) -> CliResult {
    let mut all = args.source.positions(board)?;
    let rules = args.source.rules(&mut all, board)?;
    let mut solver = args.search.solver(rules)?;
    let notation = board.notation();
    let mut checkpoint = None;
    if let Some(path) = &args.checkpoint {
        checkpoint = Some(CheckpointFile::resume(path, rules, &mut solver)?);
    }
    positions::answer_each(all, |Record { game, .. }, watch| {
        solver.set_watch(watch.clone());
        let mut answered = Answered::Fully;
        let search = |solver: &mut Solver| answer(solver, game, args, notation);
        let result = match &mut checkpoint {
            Some(checkpoint) => checkpoint.searching(&mut solver, game, watch, search)?,
            None => progress::solving(watch, || search(&mut solver)),
        };
        let text = match result {
            Ok(text) => text,
            Err(Error::Stopped(bounds)) => {
                answered = Answered::Partly;
                range(bounds, args.weak)
            }
            Err(error) => return Err(error.into()),
        };
        output::say(format_args!("{} {text}", output::position_name(game, notation)))?;
        Ok(answered)
    })
}

fn answer(
    solver: &mut Solver,
    game: &Game,
    args: &Args,
    notation: Notation,
) -> Result<String, Error> {
    if let Some(result) = positions::result_name(game) {
        return Ok(result.to_owned());
    }
    let score = score(solver, game, args.weak)?;
    if !args.line {
        return Ok(score.to_string());
    }
    let line = solver.best_line(game)?;
    Ok(format!("{score} {}", notation.format_moves(game.rules(), &line)))
}

/// `LOW..HIGH`, of the scores or, if `weak`, of their signs.
fn range(bounds: Bounds, weak: bool) -> String {
    let low = bounds.low().value();
    let high = bounds.high().value();
    if weak { format!("{}..{}", low.signum(), high.signum()) } else { format!("{low}..{high}") }
}
