use serde_json::json;

use crate::{Api, drop_at, refusal};

#[test]
fn each_bad_new_game_gets_its_status_its_code_and_its_cause() {
    let api = Api::start();
    for (body, expected, cause) in [
        ("", "400 bad-body", "not a JSON object"),
        (r#"["Ann"]"#, "400 bad-body", "not a JSON object"),
        ("{}", "400 bad-body", "name"),
        (r#"{"name":" "}"#, "400 blank-name", "a name needs"),
        (r#"{"name":"A\u001b[2J"}"#, "400 unprintable-name", "name"),
        (&json!({"name": "A".repeat(33)}).to_string(), "400 long-name", r#""limit":32"#),
        (r#"{"name":"Ann","first":"you"}"#, "400 bad-body", "first"),
        (r#"{"name":"Ann","colums":9}"#, "400 bad-body", "colums"),
        (r#"{"name":"Ann","rows":-1}"#, "400 bad-body", "rows"),
        (r#"{"name":"Ann","rows":65}"#, "400 bad-board", "64"),
        (r#"{"name":"Ann","clock":{"seconds":9}}"#, "422 bad-clock", "10 to"),
    ] {
        let answer = api.json("POST", "/api/games", "", body);
        assert!(answer.1.to_string().contains(cause), "{body}: {answer:?}");
        assert_eq!(refusal(answer), expected, "{body}");
    }
    assert_eq!(api.json("POST", "/api/games", "", "\u{feff}{\"name\":\"Ann\"}\r\n").0, 201);
    assert_eq!(refusal(api.post("/api/games", "short", json!({"name": "Ann"}))), "400 bad-token");
}

#[test]
fn each_refused_action_gets_its_status_and_its_code() {
    let api = Api::start();
    let invitation = api.invitation(json!({"name": "Ann"}));
    assert_eq!(refusal(api.act(&invitation, 1, drop_at(4, 0))), "409 not-started");

    let game = api.game();
    assert_eq!(refusal(api.join(&game, "")), "409 seats-taken");
    let actions = format!("{}/actions", game.path);
    for token in ["", "wrong", &invitation.tokens[0]] {
        assert_eq!(refusal(api.post(&actions, token, drop_at(4, 0))), "401 no-seat");
    }
    api.act(&game, 2, json!({"action": "offer", "kind": "draw"}));
    for (side, action, expected) in [
        (2, drop_at(4, 0), "409 not-your-turn"),
        (1, drop_at(-1, 0), "400 bad-body"),
        (1, json!({"action": "drop", "column": 4}), "400 bad-body"),
        (1, json!({"action": "dance"}), "400 bad-body"),
        (1, json!({"action": "claim"}), "409 too-soon-to-claim"),
        (1, json!({"action": "offer", "kind": "rematch"}), "409 game-not-over"),
        (1, json!({"action": "offer", "kind": "takeback"}), "409 nothing-to-take-back"),
        (1, json!({"action": "accept", "kind": "takeback"}), "409 no-such-offer"),
    ] {
        assert_eq!(refusal(api.act(&game, side, action.clone())), expected, "{action}");
    }
    assert_eq!(api.get(&game.path).1["moves"], json!([]));

    api.act(&game, 1, drop_at(4, 0));
    let takeback = json!({"action": "offer", "kind": "takeback"});
    api.act(&game, 2, json!({"action": "offer", "kind": "draw"}));
    assert_eq!(refusal(api.act(&game, 1, takeback)), "409 offer-waiting");
    api.act(&game, 1, json!({"action": "resign"}));
    assert_eq!(refusal(api.act(&game, 2, drop_at(4, 1))), "409 game-over");
}

#[test]
fn the_number_in_a_refusal_is_a_field_too() {
    let api = Api::start();
    let game = api.game();
    for ply in 0..6 {
        api.act(&game, ply % 2 + 1, drop_at(4, ply));
    }
    let late = json!({"action": "resign", "round": 2});
    for (action, status, code, field, number, words) in [
        (drop_at(4, 6), 422, "column-full", "column", 4, "column 4 is full; choose another"),
        (drop_at(8, 6), 422, "no-such-column", "column", 8, "there is no column 8; choose another"),
        (
            drop_at(0, 6),
            422,
            "no-such-column",
            "column",
            0,
            "there is no column 0; they count from 1",
        ),
        (drop_at(1, 8), 409, "stale-ply", "ply", 6, "the board has changed, and is at ply 6"),
        (late, 409, "stale-round", "round", 1, "the game is in round 1 now"),
    ] {
        let body = json!({"error": words, "code": code, field: number});
        assert_eq!(api.act(&game, 1, action), (status, body));
    }
}

#[test]
fn each_bad_address_gets_its_status_and_its_code() {
    let api = Api::start();
    for (path, expected) in [
        ("/api/games/none", "404 no-such-game"),
        ("/api/games/%ff", "404 no-such-game"),
        ("/api/other", "404 no-such-route"),
        ("/api/games", "405 wrong-method"),
        (&format!("{}/live", api.game().path), "400 not-a-socket"),
    ] {
        assert_eq!(refusal(api.get(path)), expected, "{path}");
    }
    assert_eq!(api.socket("/api/games/none/live", "").unwrap_err(), "404 no-such-game");
    for (header, expected) in [
        (("origin", "https://other.example"), "403 other-origin"),
        (("host", "other.example"), "403 unknown-host"),
    ] {
        let (status, text) = api.send("POST", "/api/games", &[header], r#"{"name":"Ann"}"#);
        assert_eq!(refusal((status, text.parse().unwrap())), expected);
    }
}
