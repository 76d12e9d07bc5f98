//! A tournament on a server that is killed again and again.

use std::collections::BTreeSet;
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};

use crate::server::{Server, ask, ask_api};

const PLAYERS: usize = 10;
const THREADS: usize = 3;

#[test]
fn a_kill_at_any_moment_loses_and_doubles_no_game() {
    let mut server = Server::start(&[]);
    let address = &server.address.clone();
    let order = json!({"name": "Club", "format": "round-robin", "pause": 0});
    let created = ask_api(address, "tournaments", None, Some(order)).unwrap();
    let path = &format!("tournaments/{}", created["id"].as_str().unwrap());
    let join = |_| ask_api(address, &format!("{path}/join"), None, Some(json!({"name": "Ann"})));
    let tokens = Vec::from_iter((0..PLAYERS).map(|it| join(it).unwrap()["token"].take()));
    let start = Some(json!({"action": "start"}));
    ask_api(address, &format!("{path}/actions"), Some(&created["token"]), start).unwrap();

    let games = || ask_api(address, path, None, None)?["games"].as_array().cloned();
    let id_of = |game: &Value| game["id"].as_str().unwrap().to_owned();
    let acknowledged = Mutex::new(BTreeSet::new());
    // In each game the second player resigns. It stops when the server does not answer.
    let play = |thread: usize| -> Option<()> {
        loop {
            let own = games()?.into_iter().skip(thread).step_by(THREADS);
            for game in own.filter(|game| game["status"] == "playing") {
                let token = &tokens[game["players"][1].as_u64().unwrap() as usize];
                let resign = Some(json!({"action": "resign"}));
                ask(address, &format!("/{}/actions", id_of(&game)), Some(token), resign)?;
                acknowledged.lock().unwrap().insert(id_of(&game));
            }
        }
    };
    let is_finished = || ask_api(address, path, None, None).unwrap()["status"] == "finished";
    let total = PLAYERS * (PLAYERS - 1) / 2;
    for results_before_kill in (1..).map(|kill| 1 + kill % 4) {
        let won = games().unwrap().iter().filter(|game| game["status"] == "won").count();
        let wanted = acknowledged.lock().unwrap().len() + results_before_kill.min(total - won);
        thread::scope(|scope| {
            for thread in 0..THREADS {
                scope.spawn(move || play(thread));
            }
            while acknowledged.lock().unwrap().len() < wanted {
                thread::sleep(Duration::from_micros(200));
            }
            server.kill();
        });
        server.start_again();

        let games = games().unwrap();
        for listed in &games {
            let game = ask(address, &format!("/{}", id_of(listed)), None, None).unwrap();
            assert_eq!((&game["status"], &game["winner"]), (&listed["status"], &listed["winner"]));
            assert!(
                game["status"] == "won" || !acknowledged.lock().unwrap().contains(&id_of(listed))
            );
        }
        // The last result of a round is never stored without the whole of the next round.
        assert_eq!(games.len() % (PLAYERS / 2), 0);
        if is_finished() {
            break;
        }
        assert!(games.iter().any(|game| game["status"] == "playing"));
    }
    let pair = |game: &Value| BTreeSet::from([0, 1].map(|side| game["players"][side].as_u64()));
    let games = games().unwrap();
    assert_eq!((games.len(), BTreeSet::from_iter(games.iter().map(pair)).len()), (total, total));
}
