//! One run: it sets the games up, plays them, and checks that every move arrived once and was kept.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};
use futures_util::{StreamExt, TryStreamExt, stream};
use serde_json::{Value, json};
use tokio::task::JoinSet;
use tokio::time::{self, Instant};

use crate::client::{CONNECTIONS, Pool};
use crate::delays::Delays;
use crate::players::Players;
use crate::process::Process;
use crate::searches::search_for_ever;

pub const HEADING: &str =
    "target  games  moves/s  searches   median      99th     worst  memory  cores";
const MOVES: usize = 12;
/// For the first states to arrive before the moves begin, and the last moves before they are counted.
const SETTLING: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Relay,
    Api,
    /// The server, with a page's session for each player.
    Pages,
}

#[derive(Clone, Copy)]
pub struct Plan {
    pub games: usize,
    /// The time between two moves of one game.
    pub pace: Duration,
    /// How many visitors run searches. Beside the relay, a server of their own runs those.
    pub searchers: usize,
}

pub struct Outcome {
    target: Target,
    plan: Plan,
    /// From when each move was due to when the opponent's socket had it.
    pub delays: Delays,
    peak_mib: u64,
    cores: f64,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Plan { games, pace, searchers } = self.plan;
        let rate = games as f64 / pace.as_secs_f64();
        write!(f, "{:<6} {games:>6} {rate:>8.0} {searchers:>9}", format!("{:?}", self.target))?;
        write!(f, "{}{:>4} MiB {:>5.2}", self.delays, self.peak_mib, self.cores)
    }
}

pub async fn measure(target: Target, plan: Plan) -> Result<Outcome> {
    let (server, folder) = Process::new_server()?;
    let relay = if target == Target::Relay { Some(Process::relay(folder.path())?) } else { None };
    let measured = relay.as_ref().unwrap_or(&server);

    let games = set_up(target, measured, plan.games).await?;
    let mut searchers =
        JoinSet::from_iter((0..plan.searchers).map(|it| search_for_ever(server.address, it)));
    time::sleep(SETTLING).await;
    let cpu_before = measured.cpu_seconds()?;
    let played = play(games, measured, plan.pace).await?;
    let cores = (measured.cpu_seconds()? - cpu_before) / (plan.pace * MOVES as u32).as_secs_f64();
    time::sleep(SETTLING).await;

    if let Some(ended) = searchers.try_join_next() {
        ended??;
    }
    let peak_mib = measured.peak_mib()?;
    let delays = delays(&played, plan.pace)?;
    if target != Target::Relay {
        drop(server);
        check_stored(&played, &Process::server(folder.path())?).await?;
    }
    Ok(Outcome { target, plan, delays, peak_mib, cores })
}

async fn set_up(target: Target, process: &Process, count: usize) -> Result<Vec<Players>> {
    let pool = Pool::new(process.address).await?;
    let seated = stream::iter(0..count).map(|number| Players::seat(target, &pool, number, MOVES));
    let mut games: Vec<Players> = seated.buffered(CONNECTIONS).try_collect().await?;
    drop(pool);
    for (number, players) in games.iter_mut().enumerate() {
        players.listen(process.address, number).await?;
    }
    Ok(games)
}

/// Gives each game with the time when its first move was due. The games are evenly spread.
async fn play(
    games: Vec<Players>,
    process: &Process,
    pace: Duration,
) -> Result<Vec<(Players, Instant)>> {
    let pool = Arc::new(Pool::new(process.address).await?);
    let start = Instant::now() + Duration::from_millis(500);
    let count = games.len() as u32;
    let mut tasks = JoinSet::new();
    for (number, mut players) in (0..).zip(games) {
        let first_due = start + pace * number / count;
        let pool = pool.clone();
        tasks.spawn(async move {
            for ply in 0..MOVES {
                time::sleep_until(first_due + pace * ply as u32).await;
                players.play(&pool, ply).await?;
            }
            anyhow::Ok((players, first_due))
        });
    }
    tasks.join_all().await.into_iter().collect()
}

fn delays(played: &[(Players, Instant)], pace: Duration) -> Result<Delays> {
    let mut delays = Vec::new();
    for (players, first_due) in played {
        for (side, heard) in players.heard.iter().enumerate() {
            let heard = heard.lock().expect("nothing panics with the lock");
            let counts: Vec<usize> = heard.iter().map(|(_, count)| *count).collect();
            ensure!(counts.iter().copied().eq(1..=MOVES), "a move was lost or doubled: {counts:?}");
            for ply in (1 - side..MOVES).step_by(2) {
                delays.push(heard[ply].0 - (*first_due + pace * ply as u32));
            }
        }
    }
    Ok(Delays::new(delays))
}

async fn check_stored(played: &[(Players, Instant)], restarted: &Process) -> Result<()> {
    let pool = Pool::new(restarted.address).await?;
    for (players, _) in played {
        let state: Value =
            pool.ask(&format!("GET /api/games/{}", players.id), "", "").await?.parse()?;
        ensure!(state["moves"] == json!(players.moves), "a move was not kept: {state}");
    }
    Ok(())
}
