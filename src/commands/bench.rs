//! `connect4 bench`

use std::fmt::Display;
use std::path::PathBuf;
use std::time::Instant;

use connect4_engine::{Error, Solver, Watch};
use connect4_formats::{Claim, ImportHints, Imported};
use connect4_rules::{Notation, Side};
use indicatif::{HumanCount, ProgressBar};
use serde::Serialize;

use super::solve;
use crate::error::{CliError, CliResult};
use crate::options::{BoardOptions, FormOptions, PlayerOptions, SearchOptions};
use crate::positions::{self, Position, Positions};
use crate::{output, progress};

/// The arguments of `bench`.
#[derive(clap::Args)]
pub struct Args {
    /// A file of positions with their scores, such as MOVES SCORE lines
    file: PathBuf,
    /// Find and compare only the signs
    #[arg(long)]
    weak: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    form: FormOptions,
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
pub fn run(args: &Args, board: &BoardOptions) -> CliResult {
    let name = args.file.display();
    let solver = args.search.solver(board.rules()?)?;
    let refuse = |cause: &dyn Display| CliError::bad_input(format_args!("{name}: {cause}"));
    if args.file.metadata().map_err(|error| refuse(&error))?.is_dir() {
        return Err(refuse(&"it is a folder; name a file in it"));
    }
    let hints = args.form.for_argument(board, &PlayerOptions::default())?;
    let hints = ImportHints { uses_scores: true, ..hints };
    let mut set = Positions::of_lines(&args.file, &hints, board.size);
    if set.is_empty() {
        return Err(refuse(&"it holds no positions; write a MOVES SCORE line for each"));
    }

    let mut bench = Bench::new(solver, args.weak, board.notation());
    let all_read = match positions::for_each(set, |position| bench.check(&position)) {
        result @ (Ok(()) | Err(CliError::AlreadyReported)) => result,
        Err(failure) => return Err(failure),
    };
    let report = bench.finish();
    let Report { positions, wrong, nodes, seconds } = report;
    if args.json {
        output::say_json(&report)?;
    } else {
        output::say(format_args!(
            "{}, {wrong} wrong, {} nodes, {seconds:.3} seconds",
            output::positions(positions),
            HumanCount(nodes)
        ))?;
    }
    all_read?;
    if wrong > 0 {
        return Err(CliError::other(format_args!(
            "{wrong} of {positions} scores differ from the file's"
        )));
    }
    Ok(())
}

/// The solver, and how it has done so far.
struct Bench {
    solver: Solver,
    is_weak: bool,
    notation: Notation,
    watch: Watch,
    counter: ProgressBar,
    report: Report,
}

impl Bench {
    fn new(mut solver: Solver, is_weak: bool, notation: Notation) -> Self {
        let watch = Watch::default();
        solver.set_watch(watch.clone());
        let counter = progress::counter("positions");
        Self { solver, is_weak, notation, watch, counter, report: Report::default() }
    }

    fn check(&mut self, Position { place, imported }: &Position) -> CliResult {
        let game = imported.game();
        let expected = self
            .expected_score(imported)
            .map_err(|cause| CliError::BadInput(format!("{place}{cause}")))?;
        self.solver.clear();
        let began = Instant::now();
        let score = solve::score(&mut self.solver, game, self.is_weak);
        self.report.seconds += began.elapsed().as_secs_f64();
        self.report.positions += 1;
        self.counter.inc(1);

        let found = match score {
            Ok(score) if score == expected => return Ok(()),
            Ok(score) => score.to_string(),
            Err(Error::Stopped(bounds)) => format!("{bounds} when the time ran out"),
            Err(error) => return Err(error.into()),
        };
        self.report.wrong += 1;
        let name = output::position_name(game, self.notation);
        self.counter.suspend(|| {
            output::warn(format_args!("{place}{name} scores {found}, and the file says {expected}"))
        });
        Ok(())
    }

    fn expected_score(&self, imported: &Imported) -> Result<i32, &'static str> {
        let side = imported.game().to_move().ok_or("the game is over, so it has no score")?;
        match imported.claim {
            None => Err("there is no score; write MOVES SCORE, as in: 4453 -2"),
            Some(Claim::Score(score)) if self.is_weak => Ok(score.signum()),
            Some(Claim::Score(score)) => Ok(score),
            Some(Claim::Result(_)) if !self.is_weak => {
                Err("there is a result and no score; pass --weak")
            }
            Some(Claim::Result(outcome)) if side == Side::First => Ok(outcome as i32),
            Some(Claim::Result(outcome)) => Ok(-(outcome as i32)),
        }
    }

    /// This drops the counter, which clears it from the terminal.
    fn finish(self) -> Report {
        Report { nodes: self.watch.nodes(), ..self.report }
    }
}
