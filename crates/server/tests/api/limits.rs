use std::io::{BufRead, BufReader, Write};

use serde_json::json;
use tungstenite::Message;

use crate::{Api, close_code, drop_at, next, refusal};

const ORDER: &str = r#"{"name":"Ann"}"#;

/// The status and the code with which the server refuses `request`.
fn raw_refusal(api: &Api, request: &str) -> String {
    let mut stream = api.connect();
    stream.write_all(request.as_bytes()).unwrap();
    // The server may reset a connection whose body it has not read, so stop at the JSON's end.
    let mut answer = Vec::new();
    BufReader::new(stream).read_until(b'}', &mut answer).unwrap();
    let (head, body) = str::from_utf8(&answer).unwrap().split_once("\r\n\r\n").unwrap();
    refusal((head.split(' ').nth(1).unwrap().parse().unwrap(), body.parse().unwrap()))
}

#[test]
fn a_large_body_is_refused_before_it_is_sent_and_a_slow_one_in_time() {
    let api = Api::start();
    let head = "POST /api/games HTTP/1.1\r\nHost: localhost\r\n";
    assert_eq!(raw_refusal(&api, &format!("{head}Content-Length: 4097\r\n\r\n")), "413 large-body");
    let chunked = format!("{head}Transfer-Encoding: chunked\r\n\r\n1400\r\n{}", " ".repeat(5120));
    assert_eq!(raw_refusal(&api, &chunked), "413 large-body");
    assert_eq!(raw_refusal(&api, &format!("{head}Content-Length: 9\r\n\r\n{{")), "408 slow-body");
}

#[test]
fn new_games_are_limited_for_each_address_and_in_all() {
    let api = Api::with(|setup| {
        setup.is_behind_proxy = true;
        setup.limits.new_games_per_day = 2;
        setup.limits.stored_games = 3;
    });
    let create = |from| api.send("POST", "/api/games", &[("x-forwarded-for", from)], ORDER);
    // Only the last address is the proxy's word.
    let statuses = ["192.0.2.1", "1.1.1.1, 192.0.2.1", "2.2.2.2, 192.0.2.1", "192.0.2.2"]
        .map(|it| create(it).0);
    assert_eq!(statuses, [201, 201, 429, 201]);
    for (from, words, code) in [
        ("192.0.2.1", "new games from your address", "too-many-new-games"),
        ("192.0.2.3", "too many games on this server", "too-many-games"),
    ] {
        let (_, answer) = create(from);
        assert!(answer.contains(words) && answer.contains(code), "{answer}");
    }
}

#[test]
fn a_proxy_may_give_an_address_with_its_port() {
    let api = Api::with(|setup| {
        setup.is_behind_proxy = true;
        setup.limits.new_games_per_day = 1;
    });
    let create = |from| api.send("POST", "/api/games", &[("x-forwarded-for", from)], ORDER).0;
    for (first, same_address) in [
        ("unknown", "127.0.0.1"),
        ("192.0.2.1:5000", "192.0.2.1"),
        ("192.0.2.1, 192.0.2.2:5000", "192.0.2.2:5001"),
        ("[2001:db8:1::1]:5000", "2001:db8:1::1"),
        ("[2001:db8:2::1]", "[2001:db8:2::1]:5000"),
    ] {
        assert_eq!([first, same_address].map(create), [201, 429], "{first}");
    }
}

#[test]
fn without_a_proxy_nobody_can_name_their_own_address() {
    let api = Api::with(|setup| setup.limits.new_games_per_day = 1);
    let create = |from| api.send("POST", "/api/games", &[("x-forwarded-for", from)], ORDER).0;
    assert_eq!(["192.0.2.1", "192.0.2.2"].map(create), [201, 429]);
}

#[test]
fn a_flood_of_requests_is_refused() {
    let api = Api::with(|setup| setup.limits.requests_per_second = 1);
    let answer = (0..1000).map(|_| api.get("/api/games/none")).find(|(status, _)| *status != 404);
    assert_eq!(refusal(answer.unwrap()), "429 too-many-requests");
}

#[test]
fn sockets_are_limited_and_no_crowd_keeps_a_player_out() {
    let api = Api::with(|setup| {
        setup.limits.watchers = 2;
        setup.limits.sockets_per_address = 4;
    });
    let game = api.game();
    let _watchers = [0; 2].map(|_| api.live(&game, "").unwrap());
    assert_eq!(api.live(&game, "").unwrap_err(), "429 too-many-watchers");
    let _players = game.tokens.each_ref().map(|token| api.live(&game, token).unwrap());
    assert_eq!(api.live(&api.game(), "").unwrap_err(), "429 too-many-sockets");

    let api = Api::with(|setup| setup.limits.sockets = 0);
    assert_eq!(api.live(&api.game(), "").unwrap_err(), "429 server-full");
}

#[test]
fn a_connection_or_a_page_too_many_is_told_why() {
    let api = Api::with(|setup| setup.limits.connections_per_address = 2);
    let _silent = [api.connect(), api.connect()];
    assert_eq!(
        raw_refusal(&api, "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n"),
        "429 too-many-connections"
    );

    let api = Api::with(|setup| setup.limits.sessions_per_address = 1);
    let mut page = api.socket("/session", "").unwrap();
    page.send(Message::text(json!({"Start": {"unfinished": [], "query": ""}}).to_string()))
        .unwrap();
    assert!(next(&mut page)["Welcome"].is_object());
    assert_eq!(close_code(&mut api.socket("/session", "").unwrap()), 1013);
}

#[test]
fn the_large_messages_of_one_address_share_a_budget() {
    let api = Api::with(|setup| setup.limits.large_messages_kib = 4 * 100);
    let start = json!({"Start": {"unfinished": [], "query": "x".repeat(100 << 10)}}).to_string();
    let send_in_pieces = || {
        let mut page = api.socket("/session", "").unwrap();
        for piece in start.as_bytes().chunks(32 << 10) {
            page.write(Message::binary(piece.to_vec())).unwrap();
        }
        page.flush().unwrap();
        page
    };
    let mut first = send_in_pieces();
    assert!(next(&mut first)["Welcome"].is_object());
    assert_eq!(close_code(&mut send_in_pieces()), 1013);

    let mut huge_board = api.socket("/session", "").unwrap();
    let start = json!({"Start": {"unfinished": [], "query": "?rows=64&columns=64"}});
    huge_board.send(Message::text(start.to_string())).unwrap();
    next(&mut huge_board);
    assert_eq!(close_code(&mut huge_board), 1013);
}

#[test]
fn a_socket_that_never_reads_or_that_shouts_costs_only_itself() {
    let api = Api::start();
    let game = api.game();
    let mut deaf = api.live(&game, "").unwrap();
    let mut shouter = api.live(&game, "").unwrap();
    next(&mut shouter);
    shouter.send(Message::text("x".repeat(5000))).unwrap();
    assert_eq!(close_code(&mut shouter), 1009);

    for action in ["offer", "decline"].into_iter().cycle().take(200) {
        assert_eq!(api.act(&game, 1, json!({"action": action, "kind": "draw"})).0, 200);
    }
    api.act(&game, 1, drop_at(4, 0));
    while next(&mut deaf)["moves"] != json!([4]) {}
}
