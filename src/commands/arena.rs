//! `connect4 arena`

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::mpsc;
use std::thread;

use connect4_engine::Watch;
use connect4_rules::{Notation, Side};
use connect4_session::{Desk, Dice};

use crate::arena::{Entrant, PROGRAM_TIME, Pairing, Played, Table, Tally};
use crate::cli::{BoardOptions, SearchOptions};
use crate::failure::{Failure, Outcome};
use crate::{interrupt, output, progress};

/// The arguments of `arena`.
#[derive(clap::Args)]
pub struct Args {
    /// A level, or ugi:COMMAND. The result is given from this side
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
pub fn run(args: &Args, board: &BoardOptions) -> Outcome {
    let entrants = [args.a.clone(), args.b.clone()];
    let create = |path: &PathBuf| {
        File::create_new(path).map_err(|error| {
            Failure::bad_input(format_args!("{}: {error}; give --out a new file", path.display()))
        })
    };
    board.rules()?;
    let mut file = args.out.as_ref().map(create).transpose()?;
    let (watch, bar, mut tally) =
        (Watch::default(), progress::bar(args.games as usize, "games"), Tally::default());
    let record = |number: u32, pairing: Pairing, played: Played| {
        tally.add(played.winner);
        bar.set_message(tally.to_string());
        bar.inc(1);
        let result = match (played.winner, &played.fault) {
            (Some(winner), Some(fault)) => {
                format!("{} loses, because it {fault}", entrants[1 - winner])
            }
            (Some(winner), None) => format!("{} wins", entrants[winner]),
            (None, _) => "tied".to_owned(),
        };
        if played.fault.is_some() {
            bar.suspend(|| output::warn(format_args!("game {}: {result}", number + 1)));
        }
        let [first, second] = Side::BOTH.map(|side| &entrants[pairing.entrant(side)]);
        let line = format!(
            "{} # game {}: {first} against {second}: {result}\n",
            Notation::ONE_BASED.format(&played.game),
            number + 1
        );
        Ok(file.as_mut().map_or(Ok(()), |file| file.write_all(line.as_bytes()))?)
    };
    interrupt::cancels(&watch, || play_all(args, board, &entrants, &watch, record))?;
    drop(bar);

    if args.json {
        output::say_json(&tally)?;
    } else {
        output::say(format_args!(
            "{} against {}: {tally}\n{}",
            entrants[0],
            entrants[1],
            tally.strength()
        ))?;
    }
    if watch.is_cancelled() { Err(Failure::other("interrupted")) } else { Ok(()) }
}

/// Plays the games, one on each thread at a time, and gives each to `record` as it ends.
fn play_all(
    args: &Args,
    board: &BoardOptions,
    entrants: &[Entrant; 2],
    watch: &Watch,
    mut record: impl FnMut(u32, Pairing, Played) -> Outcome,
) -> Outcome {
    let (rules, threads) = (board.rules()?, args.search.threads().min(args.games as usize));
    let options =
        args.search.engine(rules)?.threads(1).memory_mib(args.search.memory_mib() / threads);
    // Against a program a level gets the same time, except where its answers are instant.
    let has_program = entrants.iter().any(|entrant| matches!(entrant, Entrant::Program(_)));
    let time =
        args.search.time.or((has_program && rules != Default::default()).then_some(PROGRAM_TIME));
    let (match_seed, next) = (Dice::new(args.seed).seed(), &AtomicU32::new(0));
    let (sender, results) = mpsc::channel();
    thread::scope(|scope| {
        for sender in std::iter::repeat_n(sender, threads) {
            let desk = Desk { watch: watch.clone(), ..Desk::new(options.clone(), time) };
            scope.spawn(move || {
                let mut table = Table::new(entrants, desk);
                for number in std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
                    .take_while(|&number| number < args.games)
                {
                    let pairing = Pairing::new(match_seed, number, rules, args.openings.into());
                    let played = table.play(&pairing);
                    // A game that was cut short is nobody's result.
                    if watch.is_cancelled() || sender.send((number, pairing, played)).is_err() {
                        break;
                    }
                }
            });
        }
        let outcome = results
            .into_iter()
            .try_for_each(|(number, pairing, played)| record(number, pairing, played?));
        outcome.inspect_err(|_| watch.cancel())
    })
}
