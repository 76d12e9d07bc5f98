//! `connect4 serve`, as a client with no browser sees it.

use std::collections::BTreeMap;
use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

use crate::run;
use crate::server::{Server, ask};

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
    let mut socket = server.socket("https://games.example").unwrap();
    start_session(&mut socket);
    receive(&mut socket);
    let share = json!({"Input": {"Command": {"Dialog": {"Open": "Share"}}}});
    socket.send(Message::text(share.to_string())).unwrap();
    let link = &receive(&mut socket)["Update"]["view"]["dialog"]["fields"][1]["content"];
    assert_eq!(link["url"], "https://games.example/c4/?moves=44");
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

fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}

#[test]
fn a_log_without_its_database_is_refused_and_left_as_it_is() {
    let mut server = Server::start(&[]);
    let made = ask(&server.address, "", None, Some(json!({"name": "Ann"}))).unwrap();
    server.kill();
    let folder = server.folder.path();
    let database = folder.join("games.db");
    let sound = fs::read(&database).unwrap();
    let elsewhere = tempfile::tempdir().unwrap();
    let backup = elsewhere.path().join("backup.db");
    rusqlite::Connection::open(&backup).unwrap().execute_batch("CREATE TABLE games (id)").unwrap();

    for replacement in [None, Some(Vec::new()), Some(fs::read(backup).unwrap())] {
        match replacement {
            Some(bytes) => fs::write(&database, bytes).unwrap(),
            None => fs::remove_file(&database).unwrap(),
        }
        let before = files_in(folder);
        let refused = run(&["serve", "--port", "0", "--data", folder.to_str().unwrap()]);
        assert!(
            refused.status == 1 && refused.stderr.contains("put that file back"),
            "{refused:?}"
        );
        assert!(files_in(folder) == before);
    }
    fs::write(&database, sound).unwrap();
    server.start_again();
    assert!(
        ask(&server.address, &format!("/{}", made["id"].as_str().unwrap()), None, None).is_some()
    );
}

#[cfg(target_os = "linux")]
#[test]
fn games_that_are_damaged_in_the_default_folder_stop_it_too() {
    for (file, cause) in [("games.db-wal", "put that file back"), ("games.db", "are damaged")] {
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join(".local/share/connect4/server");
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join(file), [b'x'; 5000]).unwrap();
        let refused = crate::run_in(&home, &["serve", "--port", "0"], "");
        assert!(refused.status == 1 && refused.stderr.contains(cause), "{refused:?}");
        assert_eq!(fs::read(folder.join(file)).unwrap(), [b'x'; 5000]);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_lack_of_file_descriptors_is_logged_and_passes() {
    let server = Server::start(&[]);
    let process = server.process.id() as i32;
    rlimit::prlimit(process, rlimit::Resource::NOFILE, Some((40, 40)), None).unwrap();
    let crowd: Vec<TcpStream> = (0..60).map(|_| server.connect()).collect();
    server.wait_for_log("LimitNOFILE");
    // It tries again ten times a second.
    std::thread::sleep(Duration::from_secs(2));
    drop(crowd);
    assert!(server.get("/health", "localhost").starts_with("HTTP/1.1 200"));
    assert!(server.log().matches("LimitNOFILE").count() < 10, "{}", server.log());
}

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
#[test]
fn a_thread_that_is_refused_is_an_error() {
    let home = tempfile::tempdir().unwrap();
    let mut command = crate::program(&home);
    // No system has room for such a stack.
    command.args(["serve", "--port", "0"]).env("RUST_MIN_STACK", (1_u64 << 60).to_string());
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1) && said.contains("refused to start a thread"),
        "{said}"
    );
}
