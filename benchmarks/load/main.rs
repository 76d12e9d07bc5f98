//! Many games by link at once, beside a bare relay: `cargo bench --bench load`.
//!
//! With `-- GAMES SECONDS` it makes one such pair of runs, with a move every so many seconds in each
//! game. It reads `/proc`, and spreads its clients over 127.0.0.0/8, so it needs Linux.

mod client;
mod players;
mod process;
mod relay;
mod run;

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

    println!("{}", run::HEADING);
    if let [games, seconds] = &arguments[..] {
        return compare(plan(games.parse()?, Duration::from_secs_f64(seconds.parse()?), 0));
    }
    compare(plan(1000, USUAL_PACE, 0))?;
    compare(plan(10_000, USUAL_PACE, 0))?;
    compare(plan(10_000, USUAL_PACE, 8))?;
    println!("{}", run::measure(Target::Pages, plan(2000, USUAL_PACE, 0))?);
    Ok(())
}

fn compare(plan: Plan) -> anyhow::Result<()> {
    let relay = run::measure(Target::Relay, plan)?;
    println!("{relay}");
    let server = run::measure(Target::Api, plan)?;
    println!("{server}  {:.2} × the relay", server.percentile(99) / relay.percentile(99));
    Ok(())
}
