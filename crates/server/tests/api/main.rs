//! The API of games by link, as a program sees it.

mod costly_messages;
mod errors;
mod files;
mod limits;
mod playing;
mod seats;
mod tournaments;

use std::net::{TcpListener, TcpStream};
use std::time::Duration;

use connect4_server::{Database, Limits, PageFiles, Server, ServerSetup};
use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{ClientRequestBuilder, HandshakeError, WebSocket};

type Socket = WebSocket<TcpStream>;

struct Api {
    /// As in `127.0.0.1:8044`.
    address: String,
    server: Option<Server>,
    folder: TempDir,
}

impl Drop for Api {
    fn drop(&mut self) {
        self.server.take().into_iter().for_each(Server::stop);
    }
}

/// A game's path, and its tokens by side.
struct Game {
    path: String,
    tokens: [String; 2],
}

impl Api {
    fn with(change: impl FnOnce(&mut ServerSetup)) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut files = PageFiles::default();
        files.add("index.html".into(), b"<title>Connect 4</title>");
        files.add("script.js".into(), &[b';'; 2000]);
        let mut setup = ServerSetup {
            listener: TcpListener::bind("127.0.0.1:0").unwrap(),
            files,
            database: Some(Database::open(folder.path()).unwrap()),
            host_name: None,
            link_url: None,
            is_behind_proxy: false,
            limits: Limits::default(),
        };
        change(&mut setup);
        let address = setup.listener.local_addr().unwrap().to_string();
        Self { address, server: Some(Server::new(setup).unwrap()), folder }
    }

    fn restart(&mut self) {
        self.server.take().unwrap().stop();
        let database = Some(Database::open(self.folder.path()).unwrap());
        let mut next = Self::with(|setup| setup.database = database);
        self.address = next.address.clone();
        self.server = next.server.take();
    }

    fn start() -> Self {
        Self::with(|_| {})
    }

    fn send(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &str,
    ) -> (u16, String) {
        let mut request = ureq::http::Request::builder()
            .method(method)
            .uri(format!("http://{}{path}", self.address));
        for (name, value) in headers {
            request = request.header(*name, *value);
        }
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build();
        let mut response = config.new_agent().run(request.body(body).unwrap()).unwrap();
        (response.status().as_u16(), response.body_mut().read_to_string().unwrap())
    }

    fn json(&self, method: &str, path: &str, token: &str, body: &str) -> (u16, Value) {
        let bearer = format!("Bearer {token}");
        let headers = Vec::from_iter((!token.is_empty()).then_some(("authorization", &*bearer)));
        let (status, text) = self.send(method, path, &headers, body);
        let answer: Value = text.parse().unwrap_or_else(|_| panic!("{status}: {text}"));
        assert_eq!(answer["error"].is_string(), status >= 400, "{status}: {answer}");
        assert_eq!(answer["code"].is_string(), status >= 400, "{status}: {answer}");
        (status, answer)
    }

    fn post(&self, path: &str, token: &str, body: Value) -> (u16, Value) {
        self.json("POST", path, token, &body.to_string())
    }

    fn get(&self, path: &str) -> (u16, Value) {
        self.json("GET", path, "", "")
    }

    fn invitation(&self, body: Value) -> Game {
        let (status, created) = self.post("/api/games", "", body);
        assert_eq!(status, 201, "{created}");
        let path = format!("/api/games/{}", created["id"].as_str().unwrap());
        Game { path, tokens: [created["token"].as_str().unwrap().into(), String::new()] }
    }

    fn join(&self, game: &Game, token: &str) -> (u16, Value) {
        self.post(&format!("{}/join", game.path), token, json!({"name": "Bo"}))
    }

    fn game(&self) -> Game {
        let mut game = self.invitation(json!({"name": "Ann", "first": "me"}));
        game.tokens[1] = self.join(&game, "").1["token"].as_str().unwrap().into();
        game
    }

    fn act(&self, game: &Game, side: usize, action: Value) -> (u16, Value) {
        self.post(&format!("{}/actions", game.path), &game.tokens[side - 1], action)
    }

    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        stream
    }

    /// The socket, or the status and the code that refused it, as in `404 no-such-game`.
    fn socket(&self, path: &str, token: &str) -> Result<Socket, String> {
        let request =
            ClientRequestBuilder::new(format!("ws://{}{path}", self.address).parse().unwrap())
                .with_header("authorization", format!("Bearer {token}"));
        match tungstenite::client(request, self.connect()) {
            Ok((socket, _)) => Ok(socket),
            Err(HandshakeError::Failure(tungstenite::Error::Http(answer))) => {
                let body = serde_json::from_slice(answer.body().as_ref().unwrap()).unwrap();
                Err(refusal((answer.status().as_u16(), body)))
            }
            Err(error) => panic!("{error}"),
        }
    }

    fn live(&self, game: &Game, token: &str) -> Result<Socket, String> {
        self.socket(&format!("{}/live", game.path), token)
    }
}

/// The status and the code of an error, as in `409 not-your-turn`.
fn refusal((status, body): (u16, Value)) -> String {
    format!("{status} {}", body["code"].as_str().unwrap_or("with no code"))
}

fn drop_at(column: i64, ply: usize) -> Value {
    json!({"action": "drop", "column": column, "ply": ply})
}

fn next(socket: &mut Socket) -> Value {
    socket.read().unwrap().to_text().unwrap().parse().unwrap()
}

fn close_code(socket: &mut Socket) -> u16 {
    match socket.read().unwrap() {
        tungstenite::Message::Close(Some(frame)) => frame.code.into(),
        other => panic!("{other:?}"),
    }
}
