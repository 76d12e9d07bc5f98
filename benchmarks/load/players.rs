//! The two players of one game, and the visitors who only run searches.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result};
use connect4_coach::Rng;
use connect4_rules::Game;
use futures_util::stream::SplitSink;
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::time::Instant;
use tungstenite::Message;

use crate::client::{Pool, Socket, open_socket};
use crate::run::Target;

/// When a socket heard of a move, and how many moves there then were.
pub type Heard = Arc<Mutex<Vec<(Instant, usize)>>>;

pub struct Players {
    pub id: String,
    /// The columns to play, from 1. They do not end the game.
    pub moves: Vec<usize>,
    /// By side.
    pub heard: [Heard; 2],
    target: Target,
    tokens: [String; 2],
    sockets: Vec<SplitSink<Socket, Message>>,
}

impl Players {
    /// Makes the game with this `number`, and seats both.
    pub async fn seat(target: Target, pool: &Pool, number: usize, moves: usize) -> Result<Self> {
        let tokens = [1, 2].map(|side| format!("{number:040}{side}"));
        let mut id = number.to_string();
        if target != Target::Relay {
            let game = r#"{"name":"Ann","first":"me","clock":{"seconds":600,"increment":5}}"#;
            let created: Value = pool.ask("POST /api/games", &tokens[0], game).await?.parse()?;
            id = created["id"].as_str().context("no id")?.to_owned();
            pool.ask(&format!("POST /api/games/{id}/join"), &tokens[1], r#"{"name":"Bo"}"#).await?;
        }
        let moves = endless_moves(number as u64, moves);
        Ok(Self { id, moves, heard: Default::default(), target, tokens, sockets: Vec::new() })
    }

    pub async fn listen(&mut self, server: SocketAddr, number: usize) -> Result<()> {
        for (token, heard) in self.tokens.iter().zip(self.heard.clone()) {
            let socket = match self.target {
                Target::Pages => {
                    open_page(server, &format!("?game={}", self.id), token, number).await?
                }
                _ => {
                    open_socket(server, &format!("/api/games/{}/live", self.id), token, number)
                        .await?
                }
            };
            let (sink, mut stream) = socket.split();
            self.sockets.push(sink);
            tokio::spawn(async move {
                while let Some(Ok(message)) = stream.next().await {
                    let count = message.to_text().map_or(0, moves_in);
                    if count > 0 {
                        heard
                            .lock()
                            .expect("nothing panics with the lock")
                            .push((Instant::now(), count));
                    }
                }
            });
        }
        Ok(())
    }

    pub async fn play(&mut self, pool: &Pool, ply: usize) -> Result<()> {
        let column = self.moves[ply];
        let body = match self.target {
            Target::Api => format!(r#"{{"action":"drop","column":{column},"ply":{ply}}}"#),
            Target::Relay => format!(r#"{{"moves":{:?}}}"#, &self.moves[..=ply]),
            Target::Pages => {
                let drop = command(json!({"Board": {"Drop": column - 1}}));
                return Ok(self.sockets[ply % 2].send(drop).await?);
            }
        };
        pool.ask(&format!("POST /api/games/{}/actions", self.id), &self.tokens[ply % 2], &body)
            .await?;
        Ok(())
    }
}

/// A visitor who has two perfect players think about a board that nobody has solved, for ever.
pub async fn search_for_ever(server: SocketAddr, number: usize) -> Result<()> {
    let mut page = open_page(server, "?columns=10&rows=9", "", number).await?;
    page.send(command(json!({"Dialog": {"Open": "Players"}}))).await?;
    for seat in ["One", "Two"] {
        page.send(command(json!({"Dialog": {"ChooseController": [seat, "perfect"]}}))).await?;
    }
    page.send(command(json!({"Dialog": "Confirm"}))).await?;
    while let Some(message) = page.next().await {
        if message?.to_text()?.contains("wins!") {
            page.send(command(json!("NewGame"))).await?;
        }
    }
    Ok(())
}

async fn open_page(server: SocketAddr, query: &str, token: &str, number: usize) -> Result<Socket> {
    let mut socket = open_socket(server, "/session", token, number).await?;
    let start = json!({"Start": {"unfinished": [], "query": query, "token": token}});
    socket.send(Message::text(start.to_string())).await?;
    socket.next().await.context("the page was turned away")??;
    Ok(socket)
}

fn command(command: Value) -> Message {
    Message::text(json!({"Input": {"Command": command}}).to_string())
}

/// How many moves a state or a page's view has. Each is one digit.
fn moves_in(json: &str) -> usize {
    let after_key = json.split_once(r#""moves":"#).map_or("", |(_, rest)| rest);
    let value = after_key.get(1..).unwrap_or_default().split([']', '"']).next();
    value.unwrap_or_default().bytes().filter(u8::is_ascii_digit).count()
}

fn endless_moves(seed: u64, count: usize) -> Vec<usize> {
    let mut rng = Rng::new(seed);
    let mut game = Game::default();
    while game.moves().len() < count {
        if game.play(rng.next_seed() as usize % game.rules().columns()).is_ok() && game.is_over() {
            game = Game::default();
        }
    }
    game.moves().iter().map(|column| column + 1).collect()
}
