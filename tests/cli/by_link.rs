//! Games by link with the real program: kills, signals, and `connect4 join`.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use crate::server::{Server, ask};
use crate::{plain_program, run, run_in};

struct Game {
    address: String,
    url: String,
    path: String,
    /// By side.
    tokens: Vec<Value>,
}

impl Game {
    fn invitation(server: &Server, order: Value) -> Self {
        let created = ask(&server.address, "", None, Some(order)).unwrap();
        Self {
            address: server.address.clone(),
            url: created["url"].as_str().unwrap().into(),
            path: format!("/{}", created["id"].as_str().unwrap()),
            tokens: vec![created["token"].clone()],
        }
    }

    fn joined(server: &Server, order: Value) -> Self {
        let mut game = Self::invitation(server, order);
        let seat =
            ask(&game.address, &format!("{}/join", game.path), None, Some(json!({"name": "Bo"})));
        game.tokens.push(seat.unwrap()["token"].clone());
        game
    }

    fn act(&self, seat: usize, action: Value) -> Option<Value> {
        ask(
            &self.address,
            &format!("{}/actions", self.path),
            Some(&self.tokens[seat]),
            Some(action),
        )
    }

    fn drop_disc(&self, column: usize, ply: usize) -> Option<Value> {
        let seat = ply % 2 % self.tokens.len();
        self.act(seat, json!({"action": "drop", "column": column, "ply": ply}))
    }

    fn state(&self) -> Value {
        ask(&self.address, &self.path, None, None).unwrap()
    }

    fn moves(&self) -> usize {
        self.state()["moves"].as_array().unwrap().len()
    }
}

#[test]
fn every_acknowledged_move_outlasts_a_kill_at_any_moment() {
    let mut server = Server::start(&[]);
    // Nobody can line up 64 in these moves.
    let order = json!({"name": "Ann", "rows": 64, "columns": 64, "connect": 64});
    let mut games: Vec<Game> = (0..8).map(|_| Game::joined(&server, order.clone())).collect();
    for moves_before_kill in [5, 23, 40, 61] {
        let total = AtomicUsize::new(0);
        let acknowledged: Vec<usize> = thread::scope(|scope| {
            let play = |game: &Game, mut ply| {
                while game.drop_disc(ply % 63 + 1, ply).is_some() {
                    ply += 1;
                    total.fetch_add(1, Ordering::Relaxed);
                }
                ply
            };
            let starts: Vec<usize> = games.iter().map(Game::moves).collect();
            let threads: Vec<_> = games
                .iter()
                .zip(starts)
                .map(|(game, ply)| scope.spawn(move || play(game, ply)))
                .collect();
            while total.load(Ordering::Relaxed) < moves_before_kill {
                thread::sleep(Duration::from_millis(1));
            }
            server.kill();
            threads.into_iter().map(|thread| thread.join().unwrap()).collect()
        });
        server.start_on_another_port();
        for (game, acknowledged) in games.iter_mut().zip(acknowledged) {
            game.address.clone_from(&server.address);
            // The move that was under way may have been stored too.
            assert!((acknowledged..=acknowledged + 1).contains(&game.moves()));
        }
    }
}

#[test]
fn a_clock_is_not_charged_for_a_break_longer_than_itself() {
    let mut server = Server::start(&[]);
    let game = Game::joined(&server, json!({"name": "Ann", "clock": {"seconds": 10}}));
    game.drop_disc(4, 0);
    game.drop_disc(4, 1);
    server.kill();
    thread::sleep(Duration::from_secs(11));
    server.start_again();
    assert_eq!(game.drop_disc(4, 2).unwrap()["status"], "playing");
}

#[cfg(unix)]
#[test]
fn no_clock_runs_while_the_server_is_suspended() {
    use rustix::process::{Pid, Signal, kill_process};

    let server = Server::start(&[]);
    let game = Game::joined(&server, json!({"name": "Ann", "clock": {"seconds": 10}}));
    game.drop_disc(4, 0);
    game.drop_disc(4, 1);
    kill_process(Pid::from_child(&server.process), Signal::STOP).unwrap();
    thread::sleep(Duration::from_secs(11));
    kill_process(Pid::from_child(&server.process), Signal::CONT).unwrap();
    assert_eq!(game.drop_disc(4, 2).unwrap()["status"], "playing");
}

#[cfg(unix)]
#[test]
fn sigterm_closes_the_sockets_and_no_file_or_log_holds_a_token() {
    use rustix::process::{Pid, Signal, kill_process};

    let mut server = Server::start(&[]);
    let game = Game::joined(&server, json!({"name": "Ann"}));
    game.drop_disc(4, 0);
    assert_eq!(game.drop_disc(9, 1), None);
    let live = format!("ws://{}/api/games{}/live", server.address, game.path);
    let (mut socket, _) = tungstenite::connect(live).unwrap();
    socket.read().unwrap();

    kill_process(Pid::from_child(&server.process), Signal::TERM).unwrap();
    let tungstenite::Message::Close(Some(frame)) = socket.read().unwrap() else { panic!() };
    assert_eq!(u16::from(frame.code), 1012);
    assert!(server.process.wait().unwrap().success());
    assert!(server.log().contains("began") && !server.log().contains(&game.path[1..]));
    for entry in std::fs::read_dir(server.folder.path()).unwrap() {
        let contents =
            String::from_utf8_lossy(&std::fs::read(entry.unwrap().path()).unwrap()).into_owned();
        assert!(game.tokens.iter().all(|token| !contents.contains(token.as_str().unwrap())));
    }
    server.start_again();
    assert_eq!(game.moves(), 1);
}

#[test]
fn join_takes_the_seat_and_comes_back_to_it() {
    let server = Server::start(&[]);
    let game = Game::invitation(&server, json!({"name": "Ann", "first": "friend"}));
    let home = tempfile::tempdir().unwrap();
    let first = run_in(&home, &["join", &game.url, "--name", "Bo"], "9\n4\n");
    assert!(first.stdout.contains("Your turn") && first.stdout.contains("Ann's turn"), "{first:?}");
    assert_eq!((first.status, first.stderr.lines().count()), (0, 1), "{first:?}");
    assert_eq!(json!([game.state()["names"], game.state()["moves"]]), json!([["Bo", "Ann"], [4]]));

    let waiting = run_in(&home, &["join", &game.url], "help\nfoo\nquit\n");
    assert!(
        waiting.stdout.contains("offer a draw") && waiting.stdout.contains("Bo (o): you"),
        "{waiting:?}"
    );

    let watcher = run_in(&tempfile::tempdir().unwrap(), &["join", &game.url], "resign\n");
    assert!(
        watcher.stdout.contains("You are watching") && watcher.stderr.contains("only watching")
    );

    game.act(0, json!({"action": "offer", "kind": "draw"})).unwrap();
    let again = run_in(&home, &["join", &game.url], "accept\n");
    assert!(
        again.stdout.contains("Ann offers a draw") && again.stdout.contains("Tied"),
        "{again:?}"
    );
    assert_eq!(game.state()["ending"], "agreed");
}

#[test]
fn join_goes_on_by_itself_after_the_server_is_killed() {
    let mut server = Server::start(&[]);
    let game = Game::invitation(&server, json!({"name": "Ann"}));
    let home = tempfile::tempdir().unwrap();
    let mut command = plain_program(&home);
    command.args(["join", &game.url]);
    let mut guest = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(guest.stdout.take().unwrap()).lines();
    let mut wait_for =
        |text: &str| assert!(lines.any(|line| line.unwrap().contains(text)), "{text}");
    wait_for("Ann's turn");
    server.kill();
    wait_for("Trying again");
    guest.stdin.take().unwrap().write_all(b"5\n").unwrap();
    server.start_again();
    game.drop_disc(4, 0).unwrap();
    wait_for("Ann played column 4");
    assert!(guest.wait().unwrap().success());
    assert_eq!(game.state()["moves"], json!([4, 5]));
}

#[test]
fn an_answer_does_not_pass_to_an_offer_that_has_just_replaced_another() {
    let server = Server::start(&[]);
    let game = Game::invitation(&server, json!({"name": "Ann"}));
    let home = tempfile::tempdir().unwrap();
    let (output, printed) = std::io::pipe().unwrap();
    let mut guest = plain_program(&home)
        .args(["join", &game.url])
        .stdin(Stdio::piped())
        .stdout(printed.try_clone().unwrap())
        .stderr(printed)
        .spawn()
        .unwrap();
    let mut typed = guest.stdin.take().unwrap();
    let mut lines = BufReader::new(output).lines().map(Result::unwrap);
    let mut wait_for = |text: &str| {
        let line = lines.find(|line| line.contains(text) || line.contains("Tied")).unwrap();
        assert!(line.contains(text), "{line}");
    };
    let offer = |kind| game.act(0, json!({"action": "offer", "kind": kind})).unwrap();
    wait_for("Ann's turn");
    writeln!(typed, "accept").unwrap();
    wait_for("No offer is open");

    // An offer that was answered casts no doubt on the next.
    game.drop_disc(4, 0).unwrap();
    for (kind, shown) in [("draw", "offers a draw"), ("takeback", "take a move back")] {
        offer(kind);
        wait_for(shown);
        writeln!(typed, "{}", if kind == "draw" { "decline" } else { "accept" }).unwrap();
        while game.state()["offer"]["declined"] == false {
            thread::sleep(Duration::from_millis(5));
        }
    }
    wait_for("Ann's turn");

    game.drop_disc(4, 0).unwrap();
    offer("takeback");
    wait_for("take a move back");
    offer("draw");
    wait_for("offers a draw");
    writeln!(typed, "accept").unwrap();
    wait_for("The offer has changed to a draw");
    assert_eq!(game.state()["status"], "playing");
    writeln!(typed, "accept").unwrap();
    wait_for("Tied");
    drop(typed);
    assert!(guest.wait().unwrap().success());
}

#[test]
fn a_scripts_columns_each_wait_for_their_turn() {
    let server = Server::start(&[]);
    for _ in 0..5 {
        let game = Game::invitation(&server, json!({"name": "Ann", "first": "friend"}));
        thread::scope(|scope| {
            let guest = scope.spawn(|| crate::feed(&["join", &game.url], "4\n4\n4\n4\n"));
            for ply in [1, 3, 5] {
                while game.drop_disc(7, ply).is_none() {
                    assert!(!guest.is_finished());
                }
            }
            assert!(guest.join().unwrap().stdout.contains("You win!"));
        });
    }
}

#[test]
fn join_says_why_it_cannot() {
    let mut server = Server::start(&[]);
    let link = format!("http://{}/?game=none", server.address);
    let missing = run(&["join", &link]);
    assert!(missing.status == 1 && missing.stderr.contains("too old"), "{missing:?}");
    server.kill();
    let down = run(&["join", &link]);
    assert!(down.status == 1 && down.stderr.contains("can't be reached"), "{down:?}");
    run(&["join", "https://example.org/"]).assert_refused("the whole link");
    run(&["join", &link, "--name", "\u{1b}"]).assert_refused("name");
    run(&["show", &link]).assert_refused("connect4 join");
}

#[test]
fn two_servers_cannot_share_a_folder() {
    let server = Server::start(&[]);
    let second = run(&["serve", "--port", "0", "--data", server.folder.path().to_str().unwrap()]);
    assert!(second.status == 1 && second.stderr.contains("another server"), "{second:?}");
}
