use std::thread;

use serde_json::json;

use crate::{Api, close_code, drop_at, next, refusal};

#[test]
fn a_game_is_made_joined_and_won_and_a_socket_hears_each_change() {
    let api = Api::with(|setup| setup.link_url = "https://example.org/c4".parse().ok());
    let order =
        json!({"name": " Ann ", "first": "friend", "columns": 8, "clock": {"seconds": 180}});
    let (status, created) = api.post("/api/games", "", order);
    let id = created["id"].as_str().unwrap();
    assert_eq!((status, &created["side"]), (201, &json!(2)));
    assert_eq!(created["url"], format!("https://example.org/c4/?game={id}"));
    let waiting = api.get(&format!("/api/games/{id}")).1;
    assert_eq!((&waiting["status"], &waiting["names"]), (&json!("waiting"), &json!([null, "Ann"])));
    assert_eq!((&waiting["columns"], &waiting["clock_ms"]), (&json!(8), &json!([180000, 180000])));

    let game = api.game();
    let mut watcher = api.live(&game, "").unwrap();
    assert_eq!(next(&mut watcher), api.get(&game.path).1);
    for (ply, column) in [1, 2, 1, 2, 1, 2, 1].into_iter().enumerate() {
        let (status, state) = api.act(&game, ply % 2 + 1, drop_at(column, ply));
        assert_eq!(api.act(&game, ply % 2 + 1, drop_at(column, ply)), (status, state.clone()));
        assert_eq!((status, next(&mut watcher)), (200, state));
    }
    let state = api.get(&game.path).1;
    assert_eq!(
        json!([state["status"], state["winner"], state["ending"]]),
        json!(["won", 1, "line"])
    );
    assert_eq!(api.act(&game, 2, drop_at(2, 7)).0, 409);
}

#[test]
fn of_many_who_join_at_once_one_gets_the_seat() {
    let api = Api::start();
    let game = api.invitation(json!({"name": "Ann"}));
    let address = api.address.clone();
    let join = || {
        let url = format!("http://{address}{}/join", game.path);
        ureq::post(url).config().proxy(None).build().send(r#"{"name":"Bo"}"#).is_ok()
    };
    let seated = thread::scope(|scope| {
        let threads: Vec<_> = (0..16).map(|_| scope.spawn(join)).collect();
        threads.into_iter().filter_map(|it| it.join().unwrap().then_some(())).count()
    });
    assert_eq!((seated, api.join(&game, "").0), (1, 409));
}

#[test]
fn a_client_with_its_own_token_can_repeat_a_join() {
    let api = Api::start();
    let game = api.invitation(json!({"name": "Ann"}));
    assert_eq!(api.join(&game, &game.tokens[0]).1["side"], 1);
    let token = "b".repeat(40);
    let mut socket = api.live(&game, &token).unwrap();
    assert_eq!(next(&mut socket).get("side"), None);
    for _ in 0..2 {
        assert_eq!(
            api.join(&game, &token),
            (200, json!({"side": 2, "token": token, "version": 2}))
        );
    }
    let state = next(&mut socket);
    assert_eq!(json!([state["side"], state["present"]]), json!([2, [false, true]]));
}

#[test]
fn a_player_is_present_until_their_last_socket_goes() {
    let api = Api::start();
    let game = api.game();
    let mut watcher = api.live(&game, "").unwrap();
    assert_eq!(next(&mut watcher)["present"], json!([false, false]));
    let [first, second] = [0; 2].map(|_| api.live(&game, &game.tokens[0]).unwrap());
    assert_eq!(next(&mut watcher)["present"], json!([true, false]));
    drop(first);
    api.act(&game, 1, drop_at(4, 0));
    let state = next(&mut watcher);
    assert_eq!(json!([state["moves"], state["present"]]), json!([[4], [true, false]]));
    drop(second);
    assert_eq!(next(&mut watcher)["present"], json!([false, false]));
}

#[test]
fn a_rematch_keeps_the_link_and_the_tokens() {
    let api = Api::start();
    let game = api.game();
    api.act(&game, 2, json!({"action": "resign"}));
    let offered = api.act(&game, 2, json!({"action": "offer", "kind": "rematch"})).1;
    assert_eq!(offered["offer"], json!({"kind": "rematch", "side": 2, "declined": false}));
    api.act(&game, 1, json!({"action": "accept", "kind": "rematch"}));
    let state = api.act(&game, 2, drop_at(4, 0)).1;
    assert_eq!(
        json!([state["names"], state["wins"], state["round"]]),
        json!([["Bo", "Ann"], [0, 1], 2])
    );
}

#[test]
fn a_cancelled_invitation_is_gone() {
    let api = Api::start();
    let game = api.invitation(json!({"name": "Ann"}));
    let mut watcher = api.live(&game, "").unwrap();
    next(&mut watcher);
    assert_eq!(api.act(&game, 1, json!({"action": "cancel"})).0, 200);
    assert_eq!((close_code(&mut watcher), api.join(&game, "").0), (1000, 404));
}

#[test]
fn a_preview_names_the_host_as_text() {
    let api = Api::start();
    let game = api.invitation(json!({"name": "\"><script>&"}));
    let page = api.send("GET", &game.path.replace("/api/games/", "/?game="), &[], "").1;
    assert!(page.contains(r#"content="&quot;&gt;&lt;script&gt;&amp; invites you"#), "{page}");
    assert!(!page.contains("<script>"), "{page}");
}

#[test]
fn a_server_with_no_database_says_so() {
    let api = Api::with(|setup| setup.database = None);
    assert_eq!(refusal(api.post("/api/games", "", json!({"name": "Ann"}))), "503 no-database");
    assert_eq!(refusal(api.get("/health")), "503 no-database");
    assert_eq!(Api::start().get("/health").1["status"], "ok");
}
