//! `connect4 serve`, as a client with no browser sees it.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use crate::run;
use crate::server::Server;

impl Server {
    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
        stream
    }

    fn get(&self, path: &str, host: &str) -> String {
        let mut stream = self.connect();
        write!(stream, "GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n").unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    fn socket(&self, origin: &str) -> Option<WebSocket<TcpStream>> {
        let mut request = format!("ws://{}/session", self.address).into_client_request().unwrap();
        request.headers_mut().insert("origin", origin.parse().unwrap());
        Some(tungstenite::client(request, self.connect()).ok()?.0)
    }

    fn own_socket(&self) -> WebSocket<TcpStream> {
        self.socket(&format!("http://{}", self.address)).unwrap()
    }
}

fn start_session(socket: &mut WebSocket<TcpStream>) -> Value {
    let start = json!({"Start": {"unfinished": [], "query": "?moves=44"}});
    socket.send(Message::text(start.to_string())).unwrap();
    receive(socket)["Welcome"].take()
}

fn receive(socket: &mut WebSocket<TcpStream>) -> Value {
    serde_json::from_str(socket.read().unwrap().to_text().unwrap()).unwrap()
}

fn close_code(socket: &mut WebSocket<TcpStream>) -> u16 {
    match socket.read().unwrap() {
        Message::Close(Some(frame)) => frame.code.into(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn it_listens_on_loopback_and_gives_out_only_the_page() {
    let server = Server::start(&[]);
    assert!(server.address.starts_with("127.0.0.1:"));
    let page = server.get("/?moves=4453", "localhost");
    assert!(page.starts_with("HTTP/1.1 200") && page.contains("<title>Connect 4"), "{page}");
    assert!(page.contains("content-security-policy: default-src 'none';"));
    assert!(server.get("/page/board/grid.js", "[::1]:80").contains("text/javascript"));
    for path in ["/../Cargo.toml", "/page/../../Cargo.toml", "/package.json"] {
        assert!(server.get(path, "localhost").starts_with("HTTP/1.1 404"), "{path}");
    }
}

#[test]
fn another_host_or_origin_is_refused() {
    let server = Server::start(&["--public-url", "https://Games.example/c4"]);
    for host in ["evil.example", "localhost.evil.example", "127.0.0.1.evil.example:80"] {
        assert!(server.get("/", host).starts_with("HTTP/1.1 403"), "{host}");
    }
    assert!(server.get("/", "games.example").starts_with("HTTP/1.1 200"));
    for origin in ["http://evil.example", "null", "http://127.0.0.1:1", "http://games.example"] {
        assert!(server.socket(origin).is_none(), "{origin}");
    }
    let welcome = start_session(&mut server.socket("https://games.example").unwrap());
    assert_eq!(welcome["page_address"], "https://games.example/c4/");
}

#[test]
fn the_computer_answers_a_visitor() {
    let server = Server::start(&[]);
    let mut socket = server.own_socket();
    start_session(&mut socket);
    for command in [json!("PlayComputer"), json!({"Board": {"Drop": 0}})] {
        socket.send(Message::text(json!({"Input": {"Command": command}}).to_string())).unwrap();
    }
    let moves: Vec<usize> = (0..4)
        .map(|_| receive(&mut socket)["Update"]["view"]["board"]["moves"].as_str().unwrap().len())
        .collect();
    assert_eq!(moves, [2, 2, 3, 4]);
}

#[test]
fn a_bad_or_huge_message_is_told_why() {
    let server = Server::start(&[]);
    let mut socket = server.own_socket();
    socket.send(Message::text("{")).unwrap();
    assert_eq!(close_code(&mut socket), 1007);

    // Only the head of a masked text frame of 5 MiB, which is refused before its body.
    let mut socket = server.own_socket();
    let head = [&[0x81, 0xff][..], &(5_u64 << 20).to_be_bytes(), &[0; 4]].concat();
    socket.get_mut().write_all(&head).unwrap();
    assert_eq!(close_code(&mut socket), 1009);
}

#[test]
fn a_silent_connection_is_closed() {
    let server = Server::start(&[]);
    let mut silent = server.connect();
    silent.write_all(b"GET / HT").unwrap();
    assert!(server.get("/", "localhost").starts_with("HTTP/1.1 200"));
    assert_eq!(silent.read(&mut [0; 1]).unwrap(), 0);
}

#[test]
fn bad_options_say_the_way_out() {
    let server = Server::start(&[]);
    let taken = run(&["serve", "--port", server.port()]);
    assert!(taken.status == 1 && taken.stderr.contains("--port 0"), "{taken:?}");
    run(&["serve", "--public-url", "example.org"]).assert_refused("a whole address");
    run(&["serve", "--columns", "9"]).assert_refused("the page's settings");
}
