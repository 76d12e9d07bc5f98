//! Seats that change hands, and games that start from an opening.

use serde_json::{Value, json};

use crate::{Api, Game, drop_at, next, refusal};

impl Api {
    fn pass(&self, game: &Game, token: &str, seat: &str) -> (u16, Value) {
        self.post(&format!("{}/pass", game.path), token, json!({"seat": seat}))
    }

    fn take(&self, game: &Game, token: &str, pass: &Value) -> (u16, Value) {
        self.post(&format!("{}/take", game.path), token, json!({"pass": pass}))
    }
}

#[test]
fn a_pass_moves_one_seat_once_and_outlasts_a_restart() {
    let mut api = Api::start();
    let mut game = api.game();
    let (_, made) = api.pass(&game, &game.tokens[0], "own");
    let pass = &made["pass"];
    let (link, fragment) = made["url"].as_str().unwrap().split_once('#').unwrap();
    assert_eq!(fragment, format!("seat={}", pass.as_str().unwrap()));
    assert!(!link.contains(pass.as_str().unwrap()));
    assert_eq!(api.pass(&game, &game.tokens[0], "own").1, made, "to ask again spoils no link");
    assert!(!api.get(&game.path).1.to_string().contains(pass.as_str().unwrap()));

    // The pass is no token, and someone who has a seat does not use it up.
    let as_token = pass.as_str().unwrap().repeat(2);
    assert_eq!(refusal(api.pass(&game, &as_token, "own")), "401 no-seat");
    assert_eq!(api.take(&game, &game.tokens[1], pass).1["side"], 2);

    api.restart();
    let (_, seat) = api.take(&game, "", pass);
    assert_eq!(refusal(api.take(&game, "", pass)), "403 bad-pass");
    api.restart();
    assert_eq!(refusal(api.act(&game, 1, drop_at(4, 0))), "401 no-seat");
    game.tokens[0] = seat["token"].as_str().unwrap().into();
    assert_eq!(api.take(&game, &game.tokens[0], pass).1["side"], 1, "a lost answer loses nothing");
    assert_eq!(api.act(&game, 1, drop_at(4, 0)).1["seat_changes"], json!([1, 0]));
}

#[test]
fn only_the_opponent_can_hand_a_seat_over_and_only_while_its_player_is_away() {
    let api = Api::start();
    let game = api.game();
    assert_eq!(refusal(api.pass(&game, "", "opponent")), "401 no-seat");
    assert_eq!(refusal(api.take(&game, "", &json!(""))), "403 bad-pass");
    let (_, made) = api.pass(&game, &game.tokens[0], "opponent");

    let mut watcher = api.live(&game, "").unwrap();
    let guest = api.live(&game, &game.tokens[1]).unwrap();
    assert_eq!(refusal(api.pass(&game, &game.tokens[0], "opponent")), "409 opponent-is-here");
    assert_eq!(refusal(api.take(&game, "", &made["pass"])), "409 opponent-is-here");
    while next(&mut watcher)["present"][1] == false {}
    drop(guest);
    while next(&mut watcher)["present"][1] == true {}
    assert_eq!(api.take(&game, "", &made["pass"]).1["side"], 2);
}

#[test]
fn the_host_can_free_the_guests_seat_until_the_guest_has_moved() {
    let api = Api::start();
    let mut game = api.game();
    let unseat = || json!({"action": "unseat"});
    assert_eq!(refusal(api.act(&game, 2, unseat())), "409 cannot-unseat");
    let (_, guests_pass) = api.pass(&game, &game.tokens[1], "own");
    api.act(&game, 1, drop_at(4, 0));
    let (_, state) = api.act(&game, 1, unseat());
    assert_eq!([&state["status"], &state["moves"]], [&json!("waiting"), &json!([])]);
    assert_eq!(refusal(api.act(&game, 2, json!({"action": "cancel"}))), "401 no-seat");
    assert_eq!(refusal(api.take(&game, "", &guests_pass["pass"])), "403 bad-pass");

    game.tokens[1] = api.join(&game, "").1["token"].as_str().unwrap().into();
    api.act(&game, 1, drop_at(4, 0));
    api.act(&game, 2, drop_at(4, 1));
    assert_eq!(refusal(api.act(&game, 1, unseat())), "409 cannot-unseat");
}

#[test]
fn a_game_starts_after_its_moves() {
    let mut api = Api::start();
    for moves in [json!([8]), json!([0]), json!([1, 2, 1, 2, 1, 2, 1])] {
        let body = json!({"name": "Ann", "moves": moves});
        assert_eq!(refusal(api.post("/api/games", "", body)), "422 bad-moves");
    }
    let game = api.invitation(json!({"name": "Ann", "moves": [3, 4]}));
    api.join(&game, "");
    api.restart();
    let takeback = json!({"action": "offer", "kind": "takeback"});
    assert_eq!(refusal(api.act(&game, 1, takeback)), "409 nothing-to-take-back");
    assert_eq!(api.act(&game, 1, drop_at(5, 2)).1["moves"], json!([3, 4, 5]));
}
