//! The two players of one game.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result};
use connect4_coach::Rng;
use connect4_rules::Game;
use futures_util::stream::SplitSink;
use futures_util::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::time::Instant;
use tungstenite::Message;

use crate::client::{Pool, Socket, open_socket};
use crate::pages::{drop_disc, moves_in, open_page};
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
                    open_page(server, &format!("?game={}", self.id), token, number).await?.0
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
                return Ok(self.sockets[ply % 2].send(drop_disc(column - 1)).await?);
            }
        };
        pool.ask(&format!("POST /api/games/{}/actions", self.id), &self.tokens[ply % 2], &body)
            .await?;
        Ok(())
    }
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
