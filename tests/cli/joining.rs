//! `connect4 join` through a proxy, and to a server that says too little.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use serde_json::json;

use crate::server::{Server, ask};
use crate::{Run, finish, program};

/// Calls `serve` on a thread for each connection to the address that it returns.
fn listen(serve: impl Fn(TcpStream) -> io::Result<()> + Clone + Send + 'static) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            let serve = serve.clone();
            thread::spawn(move || serve(stream));
        }
    });
    address
}

/// A proxy whose every tunnel leads to `target`: its address, and the head of each request to it.
fn proxy_to(target: &str) -> (String, Receiver<String>) {
    let (sender, heads) = mpsc::channel();
    let target = target.to_owned();
    let address = listen(move |mut client| {
        let lines = BufReader::new(&client).lines().map_while(Result::ok);
        let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
        sender.send(head.join("\n")).unwrap();
        let server = TcpStream::connect(&target)?;
        client.write_all(b"HTTP/1.1 200 OK\r\n\r\n")?;
        let pass = |mut from: &TcpStream, mut to: &TcpStream| {
            let _ = io::copy(&mut from, &mut to);
            let _ = to.shutdown(Shutdown::Both);
        };
        thread::scope(|scope| {
            scope.spawn(|| pass(&client, &server));
            pass(&server, &client);
        });
        Ok(())
    });
    (address, heads)
}

fn join(link: &str, variables: &[(&str, &str)], input: &str) -> Run {
    let home = tempfile::tempdir().unwrap();
    let mut command = program(&home);
    for variable in ["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY"] {
        command.env_remove(variable).env_remove(variable.to_lowercase());
    }
    finish(command.envs(variables.iter().copied()).args(["join", link]).write_stdin(input))
}

/// The id of a new game in which the guest starts.
fn invitation(server: &Server) -> String {
    let order = json!({"name": "Ann", "first": "friend"});
    ask(&server.address, "", None, Some(order)).unwrap()["id"].as_str().unwrap().to_owned()
}

#[test]
fn the_requests_and_the_live_socket_go_through_the_proxy() {
    let server = Server::start(&["--public-url=http://game.test"]);
    let (proxy, heads) = proxy_to(&server.address);
    for variable in ["HTTP_PROXY", "http_proxy", "ALL_PROXY"] {
        let link = format!("http://game.test/?game={}", invitation(&server));
        let run = join(&link, &[(variable, &format!("http://ann:p%40ss@{proxy}"))], "4\n");
        assert!(run.status == 0 && run.stdout.contains("Ann's turn"), "{run:?}");
        let heads: Vec<String> = heads.try_iter().collect();
        assert!(heads.len() >= 3, "the socket, the seat and the move: {heads:?}");
        for head in heads {
            assert!(
                head.starts_with("CONNECT game.test:80 ") && head.contains("Basic YW5uOnBAc3M=")
            );
        }
    }

    // The handshake of TLS reaches the server, which answers in plain HTTP.
    let run = join("https://game.test/?game=abc", &[("HTTPS_PROXY", &proxy)], "");
    assert!(heads.try_recv().unwrap().starts_with("CONNECT game.test:443 "));
    assert!(run.status == 1 && run.stderr.contains(&format!("the proxy {proxy}")), "{run:?}");
}

#[cfg(target_os = "linux")]
#[test]
fn no_proxy_is_used_for_this_machine_for_another_scheme_or_for_what_no_proxy_names() {
    let server = Server::start(&[]);
    let (proxy, heads) = proxy_to(&server.address);
    // Linux takes 0.0.0.0 for this machine, and the program does not.
    for (host, variables, is_used) in [
        ("0.0.0.0", &[("HTTP_PROXY", &*proxy)][..], true),
        ("127.0.0.1", &[("HTTP_PROXY", &proxy)], false),
        ("0.0.0.0", &[("HTTPS_PROXY", &proxy)], false),
        ("0.0.0.0", &[("HTTP_PROXY", &proxy), ("NO_PROXY", "a.test, 0.0.0.0/8")], false),
    ] {
        let link = format!("http://{host}:{}/?game={}", server.port(), invitation(&server));
        assert_eq!(join(&link, variables, "").status, 0, "{variables:?}");
        assert_eq!(heads.try_iter().count() > 0, is_used, "{variables:?}");
    }
}

#[test]
fn a_server_that_says_nothing_is_given_up_on_and_does_not_hold_up_quit() {
    let deaf = listen(|mut stream| io::copy(&mut stream, &mut io::sink()).map(drop));
    // Reading answers each ping, so the socket seems alive.
    let empty_socket = listen(|stream| {
        let mut socket = tungstenite::accept(stream).map_err(io::Error::other)?;
        while socket.read().is_ok() {}
        Ok(())
    });
    thread::scope(|scope| {
        for address in [&deaf, &empty_socket] {
            for (input, cause) in
                [("4\n", "did not answer in time"), ("quit\n", "has not answered")]
            {
                scope.spawn(move || {
                    let run = join(&format!("http://{address}/?game=abc"), &[], input);
                    assert!(run.status == 1 && run.stderr.contains(cause), "{run:?}");
                });
            }
        }
    });
}
