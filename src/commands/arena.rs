//! `connect4 arena`

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use connect4_coach::{EngineContext, Rng};
use connect4_desktop::random_seed;
use connect4_engine::Watch;
use connect4_rules::{Notation, Rules, Side};
use indicatif::ProgressBar;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use crate::arena::{Entrant, PROGRAM_TIME, Pairing, Played, Referee, Standings};
use crate::failure::{CliResult, Failure};
use crate::options::{BoardOptions, SearchOptions};
use crate::{interrupt, output, progress};

/// The arguments of `arena`.
#[derive(clap::Args)]
pub struct Args {
    /// A level, auto or ugi:COMMAND. The result is given from this side
    a: Entrant,
    /// Its opponent
    b: Entrant,
    /// How many games, in pairs with the colours swapped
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
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    search: SearchOptions,
}

/// Plays the match, and reports it.
pub fn run(args: &Args, board: &BoardOptions) -> CliResult {
    let rules = board.rules()?;
    if usize::from(args.openings) >= rules.area() {
        return Err(Failure::bad_input(format_args!(
            "an opening of {} discs leaves no game to play; give --openings fewer than {}",
            args.openings,
            rules.area()
        )));
    }
    let entrants = [args.a.clone(), args.b.clone()];
    let file = match &args.out {
        Some(path) => Some(create_file(path)?),
        None => None,
    };
    let bar = progress::bar(args.games as usize, "games");
    let recorder =
        Mutex::new(Recorder { entrants: &entrants, standings: Standings::default(), bar, file });
    let watch = Watch::default();
    let played =
        interrupt::only_cancels(&watch, || play_all(args, rules, &entrants, &watch, &recorder));

    // This drops the progress bar, which clears it from the terminal.
    let standings = recorder.into_inner().expect("no thread panicked").standings;
    if let Some(path) = &args.out
        && path.metadata().is_ok_and(|file| file.len() == 0)
    {
        // It holds no game, and would only stand in the way of the next try.
        let _ = fs::remove_file(path);
    }
    played?;
    if args.json {
        output::say_json(&standings)?;
    } else {
        output::say(format_args!(
            "{} against {}: {standings}\n{}",
            args.a,
            args.b,
            standings.strength()
        ))?;
    }
    if watch.is_cancelled() { Err(Failure::other("interrupted")) } else { Ok(()) }
}

fn create_file(path: &Path) -> CliResult<File> {
    File::create_new(path).map_err(|error| {
        Failure::bad_input(format_args!("{}: {error}; give --out a new file", path.display()))
    })
}

/// Plays the games, one on each thread at a time, and records each as it ends.
fn play_all(
    args: &Args,
    rules: Rules,
    entrants: &[Entrant; 2],
    watch: &Watch,
    recorder: &Mutex<Recorder<'_>>,
) -> CliResult {
    // The strength of auto rests on every game before, so its games are played in turn.
    let has_auto = entrants.iter().any(|entrant| matches!(entrant, Entrant::Auto));
    let threads = if has_auto { 1 } else { args.search.threads().min(args.games as usize) };
    let options =
        args.search.engine(rules)?.threads(1).memory_mib(args.search.memory_mib() / threads);
    // Against a program a level gets the same time, except where its answers are instant.
    let has_program = entrants.iter().any(|entrant| matches!(entrant, Entrant::Program(_)));
    let usual_time = (has_program && rules != Rules::CLASSIC).then_some(PROGRAM_TIME);
    let match_seed = Rng::new(args.seed.unwrap_or_else(random_seed)).next_seed();

    let new_referee = || {
        let mut engine = EngineContext::new(options.clone(), args.search.time.or(usual_time));
        engine.watch = watch.clone();
        Referee::new(entrants, engine)
    };
    let play = |referee: &mut Referee<'_>, number: u32| {
        let pairing = Pairing::new(match_seed, number, rules, args.openings.into());
        let played = referee.play(&pairing);
        // A game that was cut short is nobody's result.
        if watch.is_cancelled() {
            return Ok(());
        }
        let recorded = played
            .and_then(|played| recorder.lock().expect("no thread panicked").add(&pairing, &played));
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
    let pool = ThreadPoolBuilder::new().num_threads(threads).build().map_err(Failure::other)?;
    pool.install(|| numbers.par_bridge().try_for_each_init(new_referee, play))
}

/// Counts the games, shows the progress, and writes the file.
struct Recorder<'a> {
    entrants: &'a [Entrant; 2],
    standings: Standings,
    bar: ProgressBar,
    file: Option<File>,
}

impl Recorder<'_> {
    fn add(&mut self, pairing: &Pairing, played: &Played) -> CliResult {
        self.standings.add(played.winner);
        self.bar.set_message(self.standings.to_string());
        self.bar.inc(1);

        let number = pairing.number + 1;
        let result = match (played.winner, &played.fault) {
            (Some(winner), Some(fault)) => {
                format!("{} loses, because it {fault}", self.entrants[1 - winner])
            }
            (Some(winner), None) => format!("{} wins", self.entrants[winner]),
            (None, _) => "tied".to_owned(),
        };
        if played.fault.is_some() {
            self.bar.suspend(|| output::warn(format_args!("game {number}: {result}")));
        }
        if let Some(file) = &mut self.file {
            let moves = Notation::ONE_BASED.format(&played.game);
            let [first, second] = Side::BOTH.map(|side| &self.entrants[pairing.entrant(side)]);
            let line = format!("{moves} # game {number}: {first} against {second}: {result}\n");
            file.write_all(line.as_bytes())?;
        }
        Ok(())
    }
}
