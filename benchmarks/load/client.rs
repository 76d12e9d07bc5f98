//! Requests and sockets that cost little, since they share the cores with what they measure.

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::sync::Mutex;

use anyhow::{Result, ensure};
use serde_json::Value;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpSocket, TcpStream};
use tokio::sync::Semaphore;
use tokio_tungstenite::WebSocketStream;
use tungstenite::ClientRequestBuilder;
use tungstenite::protocol::WebSocketConfig;

/// So many that none comes near the limits of one address.
const ADDRESSES: usize = 50;
pub const CONNECTIONS: usize = 100;

pub type Socket = WebSocketStream<TcpStream>;

/// Connects from one of many addresses, which `number` chooses.
async fn connect(server: SocketAddr, number: usize) -> Result<TcpStream> {
    let socket = TcpSocket::new_v4()?;
    socket.bind(([127, 0, 1, (number % ADDRESSES) as u8 + 1], 0).into())?;
    let stream = socket.connect(server).await?;
    stream.set_nodelay(true)?;
    Ok(stream)
}

pub async fn open_socket(
    server: SocketAddr,
    path: &str,
    token: &str,
    number: usize,
) -> Result<Socket> {
    let request = ClientRequestBuilder::new(format!("ws://{server}{path}").parse()?)
        .with_header("authorization", format!("Bearer {token}"));
    let config = WebSocketConfig::default().read_buffer_size(1024).write_buffer_size(0);
    let stream = connect(server, number).await?;
    Ok(tokio_tungstenite::client_async_with_config(request, stream, Some(config)).await?.0)
}

/// The answer to `request`, on a connection of its own.
pub async fn ask_once(
    server: SocketAddr,
    request: &str,
    token: &str,
    body: Value,
) -> Result<Value> {
    let mut stream = BufReader::new(connect(server, 0).await?);
    Ok(exchange(&mut stream, request, token, &body.to_string()).await?.parse()?)
}

/// Connections that are kept open, and used in turn.
pub struct Pool {
    idle: Mutex<VecDeque<BufReader<TcpStream>>>,
    places: Semaphore,
}

impl Pool {
    pub async fn new(server: SocketAddr) -> Result<Self> {
        let mut idle = VecDeque::new();
        for number in 0..CONNECTIONS {
            idle.push_back(BufReader::new(connect(server, number).await?));
        }
        Ok(Self { idle: idle.into(), places: Semaphore::new(CONNECTIONS) })
    }

    /// The body of the answer to `request`, which is a method and a path. A refusal is an error.
    pub async fn ask(&self, request: &str, token: &str, body: &str) -> Result<String> {
        let _place = self.places.acquire().await?;
        let taken = self.idle.lock().expect("nothing panics with the lock").pop_front();
        let mut stream = taken.expect("there is a connection for each place");
        let answer = exchange(&mut stream, request, token, body).await;
        self.idle.lock().expect("nothing panics with the lock").push_back(stream);
        answer
    }
}

async fn exchange(
    stream: &mut BufReader<TcpStream>,
    request: &str,
    token: &str,
    body: &str,
) -> Result<String> {
    let length = body.len();
    let headers =
        format!("host: localhost\r\nauthorization: Bearer {token}\r\ncontent-length: {length}");
    stream.write_all(format!("{request} HTTP/1.1\r\n{headers}\r\n\r\n{body}").as_bytes()).await?;

    let mut head = String::new();
    while stream.read_line(&mut head).await? > "\r\n".len() {}
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: "));
    let mut answer = vec![0; length.unwrap_or("0").parse()?];
    stream.read_exact(&mut answer).await?;
    let answer = String::from_utf8(answer)?;
    ensure!(head.starts_with("HTTP/1.1 20"), "{request}: {head}{answer}");
    Ok(answer)
}
