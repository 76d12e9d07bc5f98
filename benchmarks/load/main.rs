//! Many games by link at once, beside a bare relay: `cargo bench --bench load`.
//!
//! With `-- GAMES SECONDS` it makes one such pair of runs, with a move every so many seconds in each
//! game. With `-- tournaments` or `-- searches` it measures only those. It reads `/proc`, and spreads its clients over 127.0.0.0/8, so it needs Linux.

mod client;
mod delays;
mod pages;
mod players;
mod process;
mod relay;
mod run;
mod searches;
mod tournaments;

use std::time::Duration;

use run::{Plan, Target};

const USUAL_PACE: Duration = Duration::from_secs(5);
/// What a process needs besides two sockets for each game.
const SPARE_FILES: usize = 200;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    if let [mode, folder] = &arguments[..]
        && mode == "relay"
    {
        return relay::run(folder.as_ref());
    }
    let most_games = (rlimit::increase_nofile_limit(u64::MAX)? as usize - SPARE_FILES) / 2;
    let plan = |games: usize, pace, searchers| {
        if games > most_games {
            eprintln!("The limit on open files allows only {most_games} games of {games}.");
        }
        Plan { games: games.min(most_games), pace, searchers }
    };

    match &Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        [games, seconds] => {
            println!("{}", run::HEADING);
            compare(plan(games.parse()?, Duration::from_secs_f64(seconds.parse()?), 0))
        }
        ["tournaments"] => compare_tournaments(),
        ["searches"] => finish(searches::measure_class()),
        _ => {
            println!("{}", run::HEADING);
            compare(plan(1000, USUAL_PACE, 0))?;
            compare(plan(10_000, USUAL_PACE, 0))?;
            compare(plan(10_000, USUAL_PACE, 8))?;
            println!("{}", finish(run::measure(Target::Pages, plan(2000, USUAL_PACE, 0)))?);
            compare_tournaments()?;
            finish(searches::measure_class())
        }
    }
}

/// Each measurement has a runtime of its own, so that none of its clients outlasts it.
fn finish<T>(work: impl Future<Output = anyhow::Result<T>>) -> anyhow::Result<T> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(work)
}

fn compare_tournaments() -> anyhow::Result<()> {
    println!("{}", tournaments::HEADING);
    let fields = [(1, 64), (1, 256), (20, 30)];
    fields.into_iter().try_for_each(|(count, players)| finish(tournaments::compare(count, players)))
}

fn compare(plan: Plan) -> anyhow::Result<()> {
    let relay = finish(run::measure(Target::Relay, plan))?;
    println!("{relay}");
    let server = finish(run::measure(Target::Api, plan))?;
    println!(
        "{server}  {:.2} × the relay",
        server.delays.percentile(99) / relay.delays.percentile(99)
    );
    Ok(())
}
