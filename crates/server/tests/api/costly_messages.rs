//! Messages from a page whose positions need long searches for an order of moves.

use connect4_page::{HostFacts, PageSession};
use serde_json::{Value, json};
use tungstenite::Message;

use crate::{Api, Socket, drop_at, next};

/// A FEN of 64 rows, from stacks that are each from the bottom up.
fn fen(stacks: &[impl AsRef<str>]) -> String {
    let row = |height: usize| {
        let cells: Vec<&str> =
            stacks.iter().map(|it| it.as_ref().get(height..=height).unwrap_or("")).collect();
        let runs = cells.chunk_by(|left, right| left.is_empty() && right.is_empty());
        runs.map(|run| if run[0].is_empty() { run.len().to_string() } else { run[0].to_owned() })
            .collect()
    };
    (0..64).rev().map(row).collect::<Vec<String>>().join("/")
}

fn saved_game(stacks: &[impl AsRef<str>]) -> Value {
    let text = format!(
        "connect4 game 2\nrows: 64\ncolumns: {}\nconnect: 64\nname1: Ann\nsymbol1: x\nplayer1: human\n\
         name2: Bo\nsymbol2: o\nplayer2: human\nstarts: 1\nposition: {}\nmoves:\nend\n",
        stacks.len(),
        fen(stacks)
    );
    json!({"id": "a", "text": text, "age_minutes": 1})
}

/// Its search runs to the limit.
fn hopeless_game() -> Value {
    let mut stacks = vec!["xo".repeat(20); 16];
    stacks[0] = "x".repeat(30) + &"o".repeat(30);
    saved_game(&stacks)
}

/// Only a long search finds its order, though that is soon over.
fn hard_game() -> Value {
    saved_game(&[
        "xxooxxo",
        "oxoxoxoxx",
        "oooxxoxxoxxx",
        "xoxoxox",
        "xoxxoxooxoxxox",
        "ooooooxoxxoooxox",
    ])
}

fn easy_game() -> Value {
    saved_game(&["xo", "x"])
}

fn start(query: &str, token: &str) -> Value {
    json!({"Start": {"unfinished": [], "query": query, "token": token}})
}

fn command(command: Value) -> Value {
    json!({"Input": {"Command": command}})
}

fn ask_for_games() -> Value {
    command(json!({"Dialog": {"Open": "Games"}}))
}

fn count_listed(message: &Value) -> usize {
    let fields = message["Update"]["view"]["dialog"]["fields"].as_array().unwrap();
    fields.last().unwrap()["content"].as_array().unwrap().len()
}

fn send(page: &mut Socket, message: Value) {
    page.send(Message::text(message.to_string())).unwrap();
}

fn open_page(api: &Api, query: &str, token: &str) -> Socket {
    let mut page = api.socket("/session", "").unwrap();
    send(&mut page, start(query, token));
    assert!(next(&mut page)["Welcome"].is_object() && next(&mut page)["Update"].is_object());
    page
}

#[test]
fn a_message_has_one_budget_and_a_whole_history_fits_in_it() {
    let mut session = PageSession::new(HostFacts::default());
    let mut exchange = |message: Value| {
        session.receive(&message.to_string()).unwrap();
        session.take_messages().pop().unwrap().parse::<Value>().unwrap()
    };
    exchange(start("", ""));
    exchange(ask_for_games());
    let costly = [vec![hard_game()], vec![hopeless_game(); 497], vec![hard_game(), easy_game()]];
    assert_eq!(count_listed(&exchange(json!({"Games": costly.concat()}))), 2);
    assert_eq!(count_listed(&exchange(json!({"Games": vec![hard_game(); 600]}))), 500);
}

#[test]
fn messages_that_come_during_a_slow_one_keep_their_order() {
    let api = Api::start();
    let mut page = open_page(&api, "", "");
    send(&mut page, ask_for_games());
    next(&mut page);
    send(&mut page, json!({"Games": [hopeless_game(), easy_game()]}));
    send(&mut page, json!({"Games": [easy_game(), hard_game(), easy_game()]}));
    send(&mut page, json!({"Games": [hard_game(), easy_game()]}));
    assert_eq!([(); 3].map(|()| count_listed(&next(&mut page))), [1, 3, 2]);
}

#[test]
fn the_work_for_a_page_ends_when_it_leaves_but_its_last_move_is_made() {
    let api = Api::start();
    let game = api.game();
    api.act(&game, 1, drop_at(4, 0));
    let mut page = open_page(&api, &game.path.replace("/api/games/", "?game="), &game.tokens[1]);
    let mut watcher = api.live(&game, "").unwrap();
    send(&mut page, ask_for_games());
    next(&mut page);
    send(&mut page, command(json!({"Dialog": "Close"})));
    // If these were all searched, the watcher's socket would time out before the move.
    for _ in 0..150 {
        send(&mut page, json!({"Games": vec![hopeless_game(); 5]}));
    }
    send(&mut page, command(json!({"Board": {"Drop": 0}})));
    page.close(None).unwrap();
    while next(&mut watcher)["moves"] != json!([4, 1]) {}
}
