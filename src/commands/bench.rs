//! `connect4 bench`

use std::fmt::Display;
use std::fs::File;
use std::io::BufReader;
use std::path::PathBuf;
use std::time::Instant;

use connect4_engine::{Error, Watch};
use connect4_rules::Game;
use connect4_session::words;
use indicatif::HumanCount;
use serde::Serialize;

use super::solve;
use crate::failure::{CliResult, Failure};
use crate::options::{BoardOptions, SearchOptions};
use crate::positions::{self, PositionLine, bad_line};
use crate::{output, progress};

/// The arguments of `bench`.
#[derive(clap::Args)]
pub struct Args {
    /// A file of MOVES SCORE lines
    file: PathBuf,
    /// Find and compare only the signs
    #[arg(long)]
    weak: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    search: SearchOptions,
}

#[derive(Default, Serialize)]
struct Report {
    positions: usize,
    wrong: usize,
    nodes: u64,
    seconds: f64,
}

/// A position with its known score.
struct Case {
    line: usize,
    game: Game,
    expected: i32,
}

impl TryFrom<PositionLine> for Case {
    type Error = Failure;

    fn try_from(PositionLine { number, game, score }: PositionLine) -> CliResult<Self> {
        if game.is_over() {
            return Err(bad_line(number, "the game is over, so it has no score"));
        }
        let Some(expected) = score else {
            return Err(bad_line(number, "there is no score; write MOVES SCORE, as in: 4453 -2"));
        };
        Ok(Self { line: number, game, expected })
    }
}

/// The usable lines of a file.
#[derive(Default)]
struct CaseSet {
    cases: Vec<Case>,
    /// Whether any other line had to be reported.
    has_bad_line: bool,
}

/// Solves each position from an empty table, and reports the totals.
pub fn run(args: &Args, board: &BoardOptions) -> CliResult {
    let mut solver = args.search.solver(board.rules()?)?;
    let set = read_set(args, board)?;
    let mut report = Report::default();
    let watch = Watch::default();
    solver.set_watch(watch.clone());
    let bar = progress::bar(set.cases.len(), "positions");
    for Case { line, game, expected } in bar.wrap_iter(set.cases.iter()) {
        let expected = if args.weak { expected.signum() } else { *expected };
        solver.clear();
        let began = Instant::now();
        let score = solve::score(&mut solver, game, args.weak);
        report.seconds += began.elapsed().as_secs_f64();
        report.positions += 1;
        let found = match score {
            Ok(score) if score == expected => continue,
            Ok(score) => score.to_string(),
            Err(Error::Stopped(bounds)) => format!("{bounds} when the time ran out"),
            Err(error) => return Err(error.into()),
        };
        report.wrong += 1;
        let moves = board.notation().format(game);
        bar.suspend(|| {
            output::warn(format_args!(
                "line {line}: {moves} scores {found}, and the file says {expected}"
            ))
        });
    }
    drop(bar);
    report.nodes = watch.nodes();
    let Report { positions, wrong, nodes, seconds } = report;
    if args.json {
        output::say_json(&report)?;
    } else {
        output::say(format_args!(
            "{}, {wrong} wrong, {} nodes, {seconds:.3} seconds",
            words::count(positions, "position"),
            HumanCount(nodes)
        ))?;
    }
    if set.has_bad_line {
        return Err(Failure::AlreadyReported);
    }
    if wrong > 0 {
        return Err(Failure::other(format_args!(
            "{wrong} of {positions} scores differ from the file's"
        )));
    }
    Ok(())
}

fn read_set(args: &Args, board: &BoardOptions) -> CliResult<CaseSet> {
    let refuse =
        |cause: &dyn Display| Failure::bad_input(format_args!("{}: {cause}", args.file.display()));
    let file = File::open(&args.file).map_err(|error| refuse(&error))?;
    let lines =
        positions::read_lines(BufReader::new(file), board).map_err(|error| refuse(&error))?;
    let mut set = CaseSet::default();
    for line in lines {
        match line.and_then(Case::try_from) {
            Ok(case) => set.cases.push(case),
            Err(Failure::Other(cause)) => return Err(refuse(&cause)),
            Err(failure) => {
                set.has_bad_line = true;
                failure.report();
            }
        }
    }
    if set.cases.is_empty() && !set.has_bad_line {
        return Err(refuse(&"it holds no positions; write a MOVES SCORE line for each"));
    }
    Ok(set)
}
