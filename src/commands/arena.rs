//! `connect4 arena`

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use connect4_coach::{EngineContext, Rng};
use connect4_desktop::random_seed;
use connect4_engine::disk::sync_folder_of;
use connect4_engine::{Error, Watch};
use connect4_rules::Rules;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use crate::arena::{Entrant, PROGRAM_TIME, Pairing, ProtocolLog, Recorder, Referee, RoundRobin};
use crate::error::{CliError, CliResult};
use crate::interrupt;
use crate::options::{BoardOptions, SearchOptions};

/// The most entrants. Even at the most games, each one's total then fits its counter.
const MOST_ENTRANTS: usize = 32;

/// The arguments of `arena`.
#[derive(clap::Args)]
pub struct Args {
    /// A level, auto or ugi:COMMAND. The result is given from this side
    a: Entrant,
    /// Its opponent
    b: Entrant,
    /// More entrants, for a round robin: a match between each two
    others: Vec<Entrant>,
    /// How many games in a match, in pairs with the colours swapped
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=100_000_000))]
    games: u32,
    /// Start each pair of games from this many random moves
    #[arg(long, value_name = "DISCS", default_value_t = 0)]
    openings: u16,
    /// Repeat the match that this number gives
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write the games to this new file, one a line
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Write every line to and from the programs to this new file
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    search: SearchOptions,
}

/// What the matches of one run share.
struct Arena<'a> {
    args: &'a Args,
    rules: Rules,
    watch: Watch,
    log: Option<Arc<ProtocolLog>>,
    recorder: Mutex<Recorder<'a>>,
}

/// Plays the matches, and reports them.
pub fn run(args: &Args, board: &BoardOptions) -> CliResult {
    let rules = board.rules()?;
    if usize::from(args.openings) >= rules.area() {
        return Err(CliError::bad_input(format_args!(
            "an opening of {} discs leaves no game to play; give --openings fewer than {}",
            args.openings,
            rules.area()
        )));
    }
    if args.others.len() + 2 > MOST_ENTRANTS {
        return Err(CliError::bad_input(format_args!("give at most {MOST_ENTRANTS} entrants")));
    }
    let out = NewFile::create(args.out.as_deref(), "--out")?;
    let log = NewFile::create(args.log.as_deref(), "--log")?;
    let entrants = [&[args.a.clone(), args.b.clone()], &args.others[..]].concat();
    let results = RoundRobin::new(&entrants);
    let matches: Vec<_> = (0..results.match_count()).map(|it| results.entrants_of(it)).collect();
    let arena = Arena {
        args,
        rules,
        watch: Watch::default(),
        log: log.file()?.map(ProtocolLog::new),
        recorder: Mutex::new(Recorder::new(results, args.games, out.file()?)),
    };
    // Every match has the same openings.
    let seed = Rng::new(args.seed.unwrap_or_else(random_seed)).next_seed();
    let played = interrupt::only_cancels(&arena.watch, || {
        for (index, pair) in matches.into_iter().enumerate() {
            arena.play_match(index, pair, seed)?;
        }
        CliResult::Ok(())
    });

    let recorder = arena.recorder.into_inner().expect("no thread panicked");
    if matches!(played, Err(CliError::BadInput(_))) && recorder.is_empty() {
        // A program could not be started, and the log would only stand in the way of the next try.
        log.file()?.map(|file| file.set_len(0)).transpose()?;
    }
    let results = recorder.finish();
    played?;
    if args.json {
        results.print_json()?;
    } else {
        results.print()?;
    }
    if let Some(error) = arena.log.as_ref().and_then(|log| log.error()) {
        return Err(CliError::other(format_args!("the log is not whole: {error}")));
    }
    if arena.watch.is_cancelled() { Err(CliError::other("interrupted")) } else { Ok(()) }
}

impl Arena<'_> {
    /// Plays the games, one on each thread at a time, and records each as it ends.
    fn play_match(&self, index: usize, entrants: [&Entrant; 2], seed: u64) -> CliResult {
        let Self { args, rules, watch, .. } = self;
        // The strength of auto rests on every game before, so its games are played in turn.
        let has_auto = entrants.iter().any(|entrant| matches!(entrant, Entrant::Auto));
        let threads = if has_auto { 1 } else { args.search.threads().min(args.games as usize) };
        let options =
            args.search.engine(*rules)?.threads(1).memory_mib(args.search.memory_mib() / threads);
        // Against a program a level gets the same time, except where its answers are instant.
        let has_program = entrants.iter().any(|entrant| matches!(entrant, Entrant::Program(_)));
        let usual_time = (has_program && *rules != Rules::CLASSIC).then_some(PROGRAM_TIME);

        let new_referee = || {
            let mut engine = EngineContext::new(options.clone(), args.search.time.or(usual_time));
            engine.watch = watch.clone();
            Referee::new(entrants, engine, self.log.clone())
        };
        let play = |referee: &mut Referee<'_>, number: u32| {
            let pairing = Pairing::new(seed, number, *rules, args.openings.into());
            let played = referee.play(&pairing);
            // A game that was cut short is nobody's result.
            if watch.is_cancelled() {
                return Ok(());
            }
            let recorded = played.and_then(|played| {
                self.recorder.lock().expect("no thread panicked").add(index, &pairing, &played)
            });
            if recorded.is_err() {
                watch.cancel();
            }
            recorded
        };
        let mut numbers = (0..args.games).take_while(|_| !watch.is_cancelled());
        if has_auto {
            let mut referee = new_referee();
            return numbers.try_for_each(|number| play(&mut referee, number));
        }
        let pool = ThreadPoolBuilder::new().num_threads(threads).build();
        let pool = pool.map_err(|_| Error::ThreadRefused)?;
        pool.install(|| numbers.par_bridge().try_for_each_init(new_referee, play))
    }
}

/// The file that a flag may ask for. If it stays empty it is removed, since it would only stand
/// in the way of the next try.
struct NewFile<'a>(Option<(&'a Path, File)>);

impl<'a> NewFile<'a> {
    fn create(path: Option<&'a Path>, flag: &str) -> CliResult<Self> {
        let Some(path) = path else { return Ok(Self(None)) };
        let file = File::create_new(path).map_err(|error| {
            CliError::bad_input(format_args!("{}: {error}; give {flag} a new file", path.display()))
        })?;
        Ok(Self(Some((path, file))))
    }

    fn file(&self) -> CliResult<Option<File>> {
        Ok(self.0.as_ref().map(|(_, file)| file.try_clone()).transpose()?)
    }
}

impl Drop for NewFile<'_> {
    fn drop(&mut self) {
        let Some((path, file)) = &self.0 else { return };
        let _ = if file.metadata().is_ok_and(|file| file.len() == 0) {
            fs::remove_file(path)
        } else {
            file.sync_all().and_then(|()| sync_folder_of(path))
        };
    }
}
