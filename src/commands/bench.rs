//! `connect4 bench`

use std::fs::File;
use std::io::BufReader;
use std::path::PathBuf;
use std::time::Instant;

use connect4_engine::{Error, Watch};
use connect4_session::words;
use indicatif::HumanCount;
use serde::Serialize;

use super::solve;
use crate::cli::{BoardOptions, SearchOptions};
use crate::failure::{Failure, Outcome};
use crate::positions::{self, Entry, bad_line};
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

/// Solves each position from an empty table, and reports the totals.
pub fn run(args: &Args, board: &BoardOptions) -> Outcome {
    let mut solver = args.search.solver(board.rules()?)?;
    let (entries, any_bad) = read(args, board)?;
    let (mut report, watch) = (Report::default(), Watch::default());
    solver.set_watch(watch.clone());
    let bar = progress::bar(entries.len(), "positions");
    for (Entry { line, game, .. }, expected) in bar.wrap_iter(entries.iter()) {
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
    match (any_bad, wrong) {
        (true, _) => Err(Failure::AlreadyReported),
        (false, 0) => Ok(()),
        (false, _) => Err(Failure::other(format_args!(
            "{wrong} of {positions} scores differ from the file's"
        ))),
    }
}

/// The usable lines with their scores, and whether any other had to be reported.
fn read(args: &Args, board: &BoardOptions) -> Outcome<(Vec<(Entry, i32)>, bool)> {
    let refuse = |cause: &dyn std::fmt::Display| {
        Failure::bad_input(format_args!("{}: {cause}", args.file.display()))
    };
    let file = File::open(&args.file).map_err(|error| refuse(&error))?;
    let (mut entries, mut any_bad) = (Vec::new(), false);
    for entry in positions::entries(BufReader::new(file), board) {
        let scored = entry.and_then(|entry| match entry.score {
            _ if entry.game.is_over() => {
                Err(bad_line(entry.line, "the game is over, so it has no score"))
            }
            None => {
                Err(bad_line(entry.line, "there is no score; write MOVES SCORE, as in: 4453 -2"))
            }
            Some(score) => Ok((entry, score)),
        });
        match scored {
            Ok(entry) => entries.push(entry),
            Err(Failure::Other(cause)) => return Err(refuse(&cause)),
            Err(failure) => {
                any_bad = true;
                failure.report();
            }
        }
    }
    if entries.is_empty() && !any_bad {
        return Err(refuse(&"it holds no positions; write a MOVES SCORE line for each"));
    }
    Ok((entries, any_bad))
}
