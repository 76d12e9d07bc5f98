//! Arenas with an organiser and a projector each, beside as many plain games. Every player is a
//! page, and opens a new one for each game, as a browser does.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, Result};
use connect4_coach::Rng;
use connect4_rules::Game;
use futures_util::SinkExt;
use futures_util::future::{self, try_join_all};
use serde_json::{Value, json};
use tokio::time::{self, Instant};
use tungstenite::Message;

use crate::client::{Socket, ask_once, open_socket};
use crate::delays::Delays;
use crate::pages::{drop_disc, is_over, moves_in, next_text, open_page};
use crate::process::Process;

pub const HEADING: &str =
    "players             moves   median      99th     worst  to a page  to /live";
const LENGTH: Duration = Duration::from_secs(90);
/// A player thinks for half this long to one and a half times as long.
const THOUGHT: Duration = Duration::from_secs(1);
/// The page shows the end of a game this long. An arena's pause is a second more.
const SHOWING_END: Duration = Duration::from_secs(4);
const PAUSE: Duration = Duration::from_secs(5);

/// What all the clients of one run share.
struct Run {
    server: SocketAddr,
    /// When the last move of each game was sent.
    sent: RefCell<HashMap<String, Instant>>,
    /// From when each move was sent to when the opponent's page had it.
    delays: RefCell<Vec<Duration>>,
    /// What the tournaments' pages have sent to all the players, and their `/live` sockets to one
    /// listener each.
    page_bytes: Cell<usize>,
    live_bytes: Cell<usize>,
}

/// Runs `count` arenas of so many `players`, and then as many plain games.
pub async fn compare(count: usize, players: usize) -> Result<()> {
    let (in_arenas, [page, live]) =
        measure(async |run| try_join_all((0..count).map(|it| run.arena(it, players))).await)
            .await?;
    let pairs = count * players / 2;
    let (plain, _) =
        measure(async |run| try_join_all((0..pairs).map(|it| run.pair(it))).await).await?;
    let per_second = |bytes: usize, readers: usize| bytes / readers / LENGTH.as_secs() as usize;
    println!("{:<18} {:>6}{plain}", format!("{pairs} plain games"), plain.count());
    println!(
        "{:<18} {:>6}{in_arenas} {:>6} B/s {:>5} B/s  {:.2} × the plain games",
        format!("{count} × arena of {players}"),
        in_arenas.count(),
        per_second(page, count * players),
        per_second(live, count),
        in_arenas.percentile(99) / plain.percentile(99),
    );
    Ok(())
}

/// Lets the `clients` play on a new server until the time is up.
async fn measure(
    clients: impl AsyncFnOnce(&Run) -> Result<Vec<()>>,
) -> Result<(Delays, [usize; 2])> {
    let (server, _folder) = Process::new_server()?;
    let (sent, delays, page_bytes, live_bytes) = Default::default();
    let run = Run { server: server.address, sent, delays, page_bytes, live_bytes };
    if let Ok(ended_early) = time::timeout(LENGTH, clients(&run)).await {
        ended_early?;
    }
    Ok((Delays::new(run.delays.take()), [run.page_bytes.get(), run.live_bytes.get()]))
}

fn token(group: usize, member: usize) -> String {
    format!("{group:020}{member:020}")
}

fn clock() -> Value {
    json!({"seconds": 120, "increment": 2})
}

impl Run {
    /// An arena whose clients all have one address, as a class has.
    async fn arena(&self, number: usize, players: usize) -> Result<()> {
        let organiser = token(number, players);
        let order = json!({"name": "Class", "clock": clock()});
        let made = ask_once(self.server, "POST /api/tournaments", &organiser, order).await?;
        let id = made["id"].as_str().context("no id")?;
        let (path, query) = (format!("/api/tournaments/{id}"), format!("?tournament={id}"));
        for player in 0..players {
            let name = json!({"name": format!("Pupil number {player}")});
            ask_once(self.server, &format!("POST {path}/join"), &token(number, player), name)
                .await?;
        }
        let unread = Cell::default();
        let listeners = try_join_all([
            drain(self.tournament_page(&query, &organiser, number).await?, &unread),
            drain(self.tournament_page(&format!("{query}&projector"), "", number).await?, &unread),
            drain(
                open_socket(self.server, &format!("{path}/live"), "", number).await?,
                &self.live_bytes,
            ),
        ]);
        ask_once(
            self.server,
            &format!("POST {path}/actions"),
            &organiser,
            json!({"action": "start"}),
        )
        .await?;
        let pupils =
            try_join_all((0..players).map(|it| self.pupil(&query, token(number, it), number)));
        future::try_join(listeners, pupils).await.map(drop)
    }

    async fn pupil(&self, query: &str, token: String, address: usize) -> Result<()> {
        loop {
            let mut page = self.tournament_page(query, &token, address).await?;
            let game = loop {
                let text = next_text(&mut page).await?;
                self.page_bytes.update(|bytes| bytes + text.len());
                if let Some((_, rest)) = text.split_once(r#""go_to":"?game="#) {
                    break rest.split('"').next().unwrap_or_default().to_owned();
                }
            };
            drop(page);
            self.play(&game, &token, address).await?;
            time::sleep(SHOWING_END).await;
        }
    }

    /// Two friends who play one game by link after another.
    async fn pair(&self, number: usize) -> Result<()> {
        let [host, guest] = [0, 1].map(|member| token(number, member));
        loop {
            let order = json!({"name": "Ann", "clock": clock()});
            let made = ask_once(self.server, "POST /api/games", &host, order).await?;
            let id = made["id"].as_str().context("no id")?;
            ask_once(
                self.server,
                &format!("POST /api/games/{id}/join"),
                &guest,
                json!({"name": "Bo"}),
            )
            .await?;
            future::try_join(self.play(id, &host, number), self.play(id, &guest, number)).await?;
            time::sleep(PAUSE).await;
        }
    }

    /// Plays one side of a random game on the game's page. Both sides draw the same game.
    async fn play(&self, id: &str, token: &str, address: usize) -> Result<()> {
        let mut rng = Rng::new(
            id.bytes().fold(0, |seed: u64, it| seed.wrapping_mul(37).wrapping_add(it.into())),
        );
        let mut game = Game::default();
        while !game.is_over() {
            let _ = game.play(rng.next_seed() as usize % 7);
        }
        let (mut page, mut view) =
            open_page(self.server, &format!("?game={id}"), token, address).await?;
        let (mut seen, mut has_answered) = (moves_in(&view), false);
        while !is_over(&view) {
            if view.contains(r#""stage":"OwnTurn""#) && !has_answered {
                time::sleep(THOUGHT / 2 + THOUGHT * (rng.next_seed() % 1000) as u32 / 1000).await;
                self.sent.borrow_mut().insert(id.to_owned(), Instant::now());
                page.send(drop_disc(game.moves()[seen])).await?;
                has_answered = true;
            }
            view = next_text(&mut page).await?;
            let moves = moves_in(&view);
            // The first new move after a player's own drop is that drop.
            if moves > seen && !(std::mem::take(&mut has_answered) && moves == seen + 1) {
                self.delays.borrow_mut().push(self.sent.borrow()[id].elapsed());
            }
            seen = moves;
        }
        Ok(())
    }

    async fn tournament_page(&self, query: &str, token: &str, address: usize) -> Result<Socket> {
        let mut socket = open_socket(self.server, "/tournament-session", "", address).await?;
        let start = json!({"Start": {"query": query, "token": token, "is_hidden": false}});
        socket.send(Message::text(start.to_string())).await?;
        Ok(socket)
    }
}

/// Reads a socket for ever, and counts its `bytes`.
async fn drain(mut socket: Socket, bytes: &Cell<usize>) -> Result<()> {
    loop {
        let length = next_text(&mut socket).await?.len();
        bytes.update(|bytes| bytes + length);
    }
}
