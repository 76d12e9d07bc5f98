//! `connect4 dataset`

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use connect4_engine::batch::Workers;
use connect4_engine::{Error, Level, Limits, Opponent, Solver, Watch};
use connect4_rules::{Game, Rules};
use indicatif::ProgressBar;

use crate::dataset::{DatasetFile, Depths, Format, Play, Rows, Sampler};
use crate::error::{CliError, CliResult};
use crate::options::{BoardOptions, SearchOptions};
use crate::{interrupt, output, progress};

/// Positions are scored a group at a time, and a kill loses one group. The groups grow while they
/// take less than this, because all threads wait for the last position of each.
const GROUP_TIME: Duration = Duration::from_secs(5);
const LARGEST_GROUP: usize = 16_384;

/// The arguments of `dataset`.
#[derive(clap::Args)]
pub struct Args {
    /// The file to write or to go on with [default: stdout]
    file: Option<PathBuf>,
    /// How many positions
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// How many discs they have, such as 8-20 or 10,20,30. Each gets an equal share [default: all]
    #[arg(long, value_name = "DISCS")]
    depth: Option<Depths>,
    /// Who plays the games: random, beginner, easy, medium, hard or perfect
    #[arg(long, value_name = "L", default_value_t = Level::Random)]
    level: Level,
    /// Start each game of a level with this many random moves
    #[arg(long, value_name = "DISCS", default_value_t = 2)]
    openings: u8,
    /// Which positions. The same options always give the same ones
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The kind of file [default: by its name, or else csv]
    #[arg(long, value_name = "FORMAT")]
    format: Option<Format>,
    #[command(flatten)]
    search: SearchOptions,
}

/// One run of the command.
struct Writer<'a> {
    args: &'a Args,
    rows: Rows,
    workers: &'a Workers,
    watch: &'a Watch,
    sampler: Sampler<'a>,
    file: Option<DatasetFile<'a>>,
    bar: ProgressBar,
    /// How many positions the output has.
    written: usize,
    /// The next to be written, if it has been drawn already.
    pending: Option<Game>,
    /// How many of the written positions have a score that ran out of time.
    unproven: usize,
}

/// Writes the positions that the file still lacks.
pub fn run(args: &Args, board: &BoardOptions) -> CliResult {
    let rules = board.rules()?;
    if !Solver::can_solve(rules) {
        return Err(Error::BoardTooLarge(rules).into());
    }
    if args.level == Level::Perfect && rules.area() > Rules::CLASSIC.area() {
        return Err(CliError::bad_input(
            "perfect play from the start is out of reach on a board of over 42 cells; give --level hard",
        ));
    }
    let depths = Depths::on_board(args.depth.as_ref(), rules)?;
    let workers = Workers::new(args.search.engine(rules)?)?;
    // If the memory is refused, that is said before a file is made.
    workers
        .map(&[()], |engine, ()| engine.solver().map(drop))
        .into_iter()
        .collect::<Result<(), _>>()?;
    let watch = Watch::default();
    let play = Play { rules, level: args.level, openings: args.openings.into(), seed: args.seed };
    let path = args.file.as_deref().filter(|path| path.as_os_str() != "-");
    let format = args.format.unwrap_or(Format::of(path));
    let mut writer = Writer {
        args,
        rows: Rows { format, rules, notation: board.notation() },
        workers: &workers,
        watch: &watch,
        sampler: Sampler::new(play, &depths, &workers, &watch)?,
        file: path.map(DatasetFile::open).transpose()?,
        bar: progress::bar(args.count as usize, "positions"),
        written: 0,
        pending: None,
        unproven: 0,
    };
    interrupt::cancels(&watch, || {
        writer.write_header()?;
        writer.pass_written()?;
        writer.write_rest()
    })?;
    writer.finish()
}

impl Writer<'_> {
    fn missing(&self) -> usize {
        self.args.count as usize - self.written
    }

    fn write_header(&mut self) -> CliResult {
        let Some(header) = self.rows.header() else { return Ok(()) };
        if let Some(file) = &mut self.file
            && file.next_line(&header)?.is_some()
        {
            return Ok(());
        }
        self.write(&format!("{header}\n"))
    }

    /// Draws the positions that the file has, and checks that they are the same.
    fn pass_written(&mut self) -> CliResult {
        while self.missing() > 0
            && let Some(file) = &mut self.file
            && let Some(game) = self.sampler.next_position()?
        {
            let Some(line) = file.next_line(&self.rows.start(&game))? else {
                self.pending = Some(game);
                break;
            };
            self.count(&line);
            self.bar.inc(1);
        }
        Ok(())
    }

    fn write_rest(&mut self) -> CliResult {
        let least_group = self.workers.count();
        let mut group = least_group;
        loop {
            let mut games = Vec::from_iter(self.pending.take());
            while games.len() < group.min(self.missing())
                && let Some(game) = self.sampler.next_position()?
            {
                games.push(game);
            }
            if games.is_empty() {
                return Ok(());
            }
            let began = Instant::now();
            self.write_group(&games)?;
            let wanted = if began.elapsed() < GROUP_TIME { group * 2 } else { group / 2 };
            group = wanted.clamp(least_group, LARGEST_GROUP);
        }
    }

    /// Scores `games`, and writes those before the first that was interrupted.
    fn write_group(&mut self, games: &[Game]) -> CliResult {
        let mut limits = Limits::default().watch(self.watch.clone());
        if let Some(time) = self.args.search.time {
            limits = limits.time(time);
        }
        let analyze = |engine: &mut Opponent, game: &Game| -> Result<_, Error> {
            let scores = engine.solver()?.analyze_within(game, &limits)?;
            self.bar.inc(1);
            Ok((!self.watch.is_cancelled()).then_some(scores))
        };
        let mut lines = String::new();
        for (game, scores) in games.iter().zip(self.workers.map(games, analyze)) {
            let Some(scores) = scores? else { break };
            let line = self.rows.line(game, &scores);
            self.count(&line);
            lines += &line;
            lines.push('\n');
        }
        self.write(&lines)
    }

    fn count(&mut self, line: &str) {
        self.written += 1;
        if Rows::is_unproven(line) {
            self.unproven += 1;
        }
    }

    fn write(&mut self, lines: &str) -> CliResult {
        match &mut self.file {
            Some(file) => file.add(lines),
            None => Ok(self.bar.suspend(|| io::stdout().write_all(lines.as_bytes()))?),
        }
    }

    fn finish(self) -> CliResult {
        self.bar.finish_and_clear();
        let positions = output::positions(self.written);
        if self.missing() > 0 && self.watch.is_cancelled() {
            let advice = if self.file.is_some() { "; run this again to go on" } else { "" };
            return Err(CliError::other(format_args!("interrupted after {positions}{advice}")));
        }
        if self.missing() > 0 {
            return Err(CliError::other(format_args!(
                "the games gave only {positions}, and no more that are new; give more depths, or \
                 for a level more --openings"
            )));
        }
        if self.unproven > 0 {
            let positions = output::positions(self.unproven);
            return Err(CliError::other(format_args!(
                "the time ran out for {positions}, whose scores stand as LOW..HIGH; for exact ones, \
                 write a new file with more time"
            )));
        }
        Ok(())
    }
}
