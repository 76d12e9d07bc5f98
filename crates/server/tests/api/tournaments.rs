//! Tournaments through the API, and on their own page.

use super::*;

/// A tournament's path, and its tokens.
struct Tournament {
    path: String,
    organiser: String,
    players: Vec<String>,
}

impl Api {
    fn tournament(&self, order: Value, names: &[&str]) -> Tournament {
        let (status, created) = self.post("/api/tournaments", "", order);
        assert_eq!(status, 201, "{created}");
        let id = created["id"].as_str().unwrap();
        assert_eq!(created["url"], format!("http://{}/?tournament={id}", self.address));
        let path = format!("/api/tournaments/{id}");
        let join = |(index, name): (usize, &&str)| {
            let (_, joined) = self.post(&format!("{path}/join"), "", json!({"name": name}));
            assert_eq!(joined["player"], index, "{joined}");
            joined["token"].as_str().unwrap().to_owned()
        };
        let players = names.iter().enumerate().map(join).collect();
        Tournament { path, organiser: created["token"].as_str().unwrap().into(), players }
    }

    fn organise(&self, tournament: &Tournament, action: Value) -> (u16, Value) {
        self.post(&format!("{}/actions", tournament.path), &tournament.organiser, action)
    }

    fn begin(&self, tournament: &Tournament) -> Value {
        self.organise(tournament, json!({"action": "start"})).1
    }

    /// The socket of a tournament's page, and its first view.
    fn tournament_page(&self, tournament: &Tournament, rest: &str, token: &str) -> (Socket, Value) {
        let mut socket = self.socket("/tournament-session", "").unwrap();
        let query = format!("?tournament={}{rest}", tournament.path.rsplit('/').next().unwrap());
        let start = json!({"Start": {"query": query, "token": token, "is_hidden": false}});
        socket.send(start.to_string().into()).unwrap();
        let view = next(&mut socket)["view"].take();
        (socket, view)
    }
}

impl Tournament {
    /// A game that is listed in the state.
    fn game(&self, listed: &Value) -> Game {
        let token = |side| self.players[listed["players"][side].as_u64().unwrap() as usize].clone();
        Game {
            path: format!("/api/games/{}", listed["id"].as_str().unwrap()),
            tokens: [0, 1].map(token),
        }
    }
}

fn order(format: &str) -> Value {
    json!({"name": "Friday club", "format": format, "pause": 0})
}

fn resign() -> Value {
    json!({"action": "resign"})
}

fn of_each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

#[test]
fn a_round_robin_is_played_to_its_end_with_each_players_one_token() {
    let api = Api::start();
    let mut order = order("round-robin");
    (order["moves"], order["columns"]) = (json!([3, 4]), json!(8));
    let tournament = api.tournament(order, &["Ann", "Bo", "Cy"]);
    assert_eq!(api.get(&tournament.path).1["status"], "waiting");
    let mut state = api.begin(&tournament);
    for round in 1..=3 {
        let listed = &state["games"][round - 1];
        assert_eq!((&listed["round"], &listed["status"]), (&json!(round), &json!("playing")));
        let game = tournament.game(listed);
        let (_, moved) = api.act(&game, 1, drop_at(8, 2));
        assert_eq!(moved["moves"], json!([3, 4, 8]));
        // Ann wins, and otherwise whoever starts.
        api.act(&game, if listed["players"][1] == 0 { 1 } else { 2 }, resign());
        state = api.get(&tournament.path).1;
    }
    assert_eq!(state["status"], "finished");
    assert_eq!(of_each(&state["games"], "winner"), json!([1, 1, 2]));
    assert_eq!(of_each(&state["players"], "points"), json!([2.0, 1.0, 0.0]));
    assert_eq!(of_each(&state["players"], "rank"), json!([1, 2, 3]));
}

#[test]
fn each_refusal_has_its_status_and_its_code() {
    let api = Api::start();
    for (order, expected) in [
        (json!({"name": " "}), "400 blank-name"),
        (json!({"name": "Club", "format": "swiss"}), "400 bad-body"),
        (json!({"name": "Club", "rows": 0}), "400 bad-board"),
        (json!({"name": "Club", "minutes": 0}), "422 bad-length"),
        (json!({"name": "Club", "clock": {"seconds": 1}}), "422 bad-clock"),
        (json!({"name": "Club", "moves": [9]}), "422 bad-moves"),
        (json!({"name": "Club", "columns": 8, "fair_start": true}), "422 no-fair-start"),
    ] {
        assert_eq!(refusal(api.post("/api/tournaments", "", order)), expected);
    }
    for id in ["0123456789abcdef", "short"] {
        assert_eq!(refusal(api.get(&format!("/api/tournaments/{id}"))), "404 no-such-tournament");
    }

    let tournament = api.tournament(order("knockout"), &["Ann", "Bo"]);
    let actions = format!("{}/actions", tournament.path);
    for token in ["", &tournament.players[0]] {
        assert_eq!(refusal(api.post(&actions, token, json!({"action": "start"}))), "401 no-place");
        let pass = api.post(&format!("{}/pass", tournament.path), token, json!({"player": 1}));
        assert_eq!(refusal(pass), "401 no-place");
    }
    let game = tournament.game(&api.begin(&tournament)["games"][0]);
    let id = game.path.rsplit('/').next();
    for (action, expected) in [
        (json!({"action": "start"}), "409 tournament-started"),
        (json!({"action": "rest"}), "401 no-place"),
        (json!({"action": "remove", "player": 2}), "422 no-such-player"),
        (json!({"action": "rename", "player": 0, "name": "\u{1b}[2J"}), "400 unprintable-name"),
        (json!({"action": "correct", "game": id}), "400 bad-body"),
        (json!({"action": "correct", "game": id, "winner": null}), "409 game-not-over"),
    ] {
        assert_eq!(refusal(api.organise(&tournament, action)), expected);
    }
    let in_game = api.post(&format!("{}/actions", game.path), &tournament.organiser, resign());
    assert_eq!(refusal(in_game), "401 no-seat");
    let pass =
        api.post(&format!("{}/pass", game.path), &game.tokens[0], json!({"seat": "opponent"}));
    assert_eq!(refusal(pass), "409 in-tournament");
}

#[test]
fn a_pass_moves_a_place_and_its_game_to_another_token_once() {
    let api = Api::start();
    let tournament = api.tournament(order("arena"), &["Ann", "Bo", "Ann again"]);
    let mut game = tournament.game(&api.begin(&tournament)["games"][0]);
    let (_, made) =
        api.post(&format!("{}/pass", tournament.path), &tournament.organiser, json!({"player": 0}));
    let take = |token| {
        api.post(&format!("{}/take", tournament.path), token, json!({"pass": made["pass"]}))
    };
    for _ in 0..2 {
        assert_eq!(take(&tournament.players[2]).1["player"], 0);
    }
    assert_eq!(refusal(take("")), "403 bad-pass");
    assert_eq!(refusal(api.act(&game, 1, drop_at(4, 0))), "401 no-seat");
    game.tokens[0] = tournament.players[2].clone();
    assert_eq!(api.act(&game, 1, drop_at(4, 0)).0, 200);
    assert_eq!(api.get(&tournament.path).1["players"][2]["entry"], "resting");
}

#[test]
fn the_sockets_tell_of_each_game_and_an_arena_waits_for_whoever_has_closed_theirs() {
    let api = Api::start();
    let tournament = api.tournament(order("arena"), &["Ann", "Bo", "Cy"]);
    let socket = |name, token: &str| api.socket(&format!("{}/{name}", tournament.path), token);
    assert_eq!(socket("place", &tournament.organiser).err().unwrap(), "401 no-place");
    let mut live = socket("live", "").unwrap();
    assert_eq!(next(&mut live)["status"], "waiting");
    let mut place = socket("place", &tournament.players[1]).unwrap();
    assert_eq!(next(&mut place)["game"], Value::Null);

    // The organiser's page shows when the server has noticed that Ann has gone.
    let (mut page, mut view) = api.tournament_page(&tournament, "", &tournament.organiser);
    drop(socket("place", &tournament.players[0]));
    while !view.to_string().contains("away") {
        view = next(&mut page);
    }
    api.begin(&tournament);
    let listed = next(&mut live)["games"].take();
    assert_eq!(of_each(&listed, "players"), json!([[1, 2]]));
    assert_eq!(next(&mut place)["game"], listed[0]["id"]);

    api.post(
        &format!("{}/actions", tournament.path),
        &tournament.players[0],
        json!({"action": "ready"}),
    );
    api.act(&tournament.game(&listed[0]), 1, resign());
    assert_eq!(next(&mut live)["games"][1]["players"], json!([0, 1]));
}

#[test]
fn in_the_results_a_name_stays_text() {
    let api = Api::start();
    let tournament = api.tournament(order("arena"), &["=1+1", "Zoë, \"Z\";=A1", "007", "＠x"]);
    let state = api.begin(&tournament);
    api.organise(&tournament, json!({"action": "pause"}));
    api.act(&tournament.game(&state["games"][0]), 1, resign());
    let (_, csv) = api.send("GET", &format!("{}/results.csv", tournament.path), &[], "");
    let expected = [
        "\u{feff}\"name\",\"rank\",\"points\",\"games\",\"wins\",\"ties\",\"losses\",\"sonneborn_berger\"",
        r#""Zoë, ""Z"";=A1",1,1.0,1,1,0,0,0.0"#,
        r#""'=1+1",2,0.0,1,0,0,1,0.0"#,
        r#""'007",2,0.0,0,0,0,0,0.0"#,
        r#""'＠x",2,0.0,0,0,0,0,0.0"#,
    ];
    assert_eq!(Vec::from_iter(csv.lines()), expected);
}

#[test]
fn a_projector_has_no_control_even_with_the_organisers_token() {
    let api = Api::start();
    let tournament = api.tournament(order("arena"), &["Ann", "Bo"]);
    let (mut page, view) = api.tournament_page(&tournament, "&projector", &tournament.organiser);
    assert!(view.to_string().contains("Ann") && !view.to_string().contains("Buttons"), "{view}");
    page.send(json!({"Input": {"Act": {"action": "start"}}}).to_string().into()).unwrap();
    assert!(next(&mut page)["view"]["warning"].is_string());
    assert_eq!(api.get(&tournament.path).1["status"], "waiting");
}

#[test]
fn a_players_view_is_no_larger_in_a_larger_field() {
    let api = Api::start();
    let [small, large] = [15, 99].map(|count| {
        let names = Vec::from_iter((0..count).map(|it| format!("P{it:02}")));
        let tournament =
            api.tournament(order("round-robin"), &Vec::from_iter(names.iter().map(String::as_str)));
        api.begin(&tournament);
        api.tournament_page(&tournament, "", &tournament.players[14]).1.to_string().len()
    });
    assert!(large < small + 10, "{small} and {large} bytes");
}

#[test]
fn tournaments_pause_when_they_fill_their_room_and_leave_that_of_other_games() {
    let api = Api::with(|setup| setup.limits.stored_games = 2);
    let tournament = api.tournament(order("arena"), &["Ann", "Bo"]);
    let game = tournament.game(&api.begin(&tournament)["games"][0]);
    api.act(&game, 1, resign());
    let state = api.get(&tournament.path).1;
    assert_eq!(
        (&state["paused"], of_each(&state["games"], "status")),
        (&json!(true), json!(["won"]))
    );
    assert_eq!(refusal(api.post("/api/tournaments", "", order("arena"))), "429 too-many-games");
    assert_eq!(
        refusal(api.organise(&tournament, json!({"action": "resume"}))),
        "429 too-many-games"
    );
    api.game();
}

#[test]
fn a_tournament_pauses_when_its_address_has_made_too_many_games() {
    let api = Api::with(|setup| setup.limits.new_games_per_day = 3);
    let tournament = api.tournament(order("arena"), &["Ann", "Bo"]);
    let mut state = api.begin(&tournament);
    while state["paused"] == false {
        api.act(&tournament.game(state["games"].as_array().unwrap().last().unwrap()), 1, resign());
        state = api.get(&tournament.path).1;
        assert!(state["games"].as_array().unwrap().len() <= 30);
    }
    assert_eq!(
        refusal(api.organise(&tournament, json!({"action": "resume"}))),
        "429 too-many-new-games"
    );
}

#[test]
fn a_state_that_is_past_the_limit_on_large_ones_is_refused_and_a_place_is_not() {
    let api = Api::with(|setup| setup.limits.large_states_kib = 0);
    let names = Vec::from_iter((0..256).map(|it| format!("{it:032}")));
    let tournament =
        api.tournament(order("arena"), &Vec::from_iter(names.iter().map(String::as_str)));
    api.begin(&tournament);
    assert_eq!(refusal(api.get(&tournament.path)), "429 too-many-requests");
    let socket =
        |name| api.socket(&format!("{}/{name}", tournament.path), &tournament.players[0]).unwrap();
    assert_eq!(close_code(&mut socket("live")), 1013);
    assert!(next(&mut socket("place"))["game"].is_string());
}
