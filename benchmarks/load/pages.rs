//! What a browser sends to its session, and the little that is read of the views.

use std::net::SocketAddr;

use anyhow::{Context, Result, ensure};
use connect4_engine::Level;
use connect4_formats::Controller;
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tungstenite::{Message, Utf8Bytes};

use crate::client::{Socket, open_socket};

/// The socket of the game's page with this `query`, and its first view.
pub async fn open_page(
    server: SocketAddr,
    query: &str,
    token: &str,
    number: usize,
) -> Result<(Socket, Utf8Bytes)> {
    let mut socket = open_socket(server, "/session", token, number).await?;
    let start = json!({"Start": {"unfinished": [], "query": query, "token": token}});
    socket.send(Message::text(start.to_string())).await?;
    let _welcome = next_text(&mut socket).await?;
    let view = next_text(&mut socket).await?;
    Ok((socket, view))
}

/// The next message that is not a ping.
pub async fn next_text(socket: &mut Socket) -> Result<Utf8Bytes> {
    loop {
        if let Message::Text(text) = socket.next().await.context("the server closed a page")?? {
            return Ok(text);
        }
    }
}

pub fn command(command: Value) -> Message {
    Message::text(json!({"Input": {"Command": command}}).to_string())
}

/// A drop in the `column`, from 0.
pub fn drop_disc(column: usize) -> Message {
    command(json!({"Board": {"Drop": column}}))
}

/// Chooses a board, and gives the seats with these `fields`, such as `Player2`, to the perfect level.
pub async fn seat_perfect_players(
    page: &mut Socket,
    [columns, rows]: [usize; 2],
    fields: &[&str],
) -> Result<()> {
    let perfect = Controller::all().position(|it| it == Controller::Computer(Level::Perfect));
    let board = json!([["Columns", {"Number": columns}], ["Rows", {"Number": rows}]]);
    let seats = fields.iter().map(|field| json!([field, {"Choice": perfect}])).collect();
    let mut view = Utf8Bytes::default();
    for (form, edits) in [("Settings", board), ("Players", seats)] {
        for step in [json!({"Open": form}), json!({"Edit": edits}), json!("Confirm")] {
            page.send(command(json!({"Dialog": step}))).await?;
            view = next_text(page).await?;
        }
    }
    ensure!(view.contains(&format!(r#""rows":{rows},"columns":{columns}"#)), "the board is wrong");
    Ok(())
}

/// How many moves a state or a page's view has. Each is one digit.
pub fn moves_in(json: &str) -> usize {
    let after_key = json.split_once(r#""moves":"#).map_or("", |(_, rest)| rest);
    let value = after_key.get(1..).unwrap_or_default().split([']', '"']).next();
    value.unwrap_or_default().bytes().filter(u8::is_ascii_digit).count()
}

/// Whether a page's view is of a game that is over.
pub fn is_over(view: &str) -> bool {
    !view.contains(r#""finale":null"#)
}
