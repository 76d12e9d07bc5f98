//! A page's session, driven by the messages that a page sends, and by some that none would.

use connect4_page::{BadMessage, HostFacts, PageSession};
use serde_json::{Value, json};

fn start(settings: Value, checkpoint: Value) -> Value {
    json!({"Start": {"settings": settings, "unfinished": [], "checkpoint": checkpoint, "query": ""}})
}

fn command(command: Value) -> Value {
    json!({"Input": {"Command": command}})
}

struct Page(PageSession);

impl Page {
    fn started() -> Self {
        let mut page = Self(PageSession::new(HostFacts::default()));
        page.send(start(Value::Null, Value::Null));
        page
    }

    fn with_progress(progress: &Value) -> Self {
        let mut message = start(Value::Null, Value::Null);
        message["Start"]["progress"] = progress.clone();
        let mut page = Self(PageSession::new(HostFacts::default()));
        page.send(message);
        page
    }

    /// Wins a game for the first player, and returns the tasks that store the progress.
    fn win_a_game(&mut self) -> Vec<Value> {
        let mut update = Value::Null;
        for column in [0, 1, 0, 1, 0, 1, 0] {
            update = self.send(command(json!({"Board": {"Drop": column}})));
        }
        let tasks = update["tasks"].as_array().unwrap();
        let files = tasks.iter().map(|task| task["StoreFile"].clone());
        files.filter(|file| file["name"] == "progress").collect()
    }

    /// The first player's results, as the screen of progress gives them.
    fn shown_results(&mut self) -> Value {
        let update = self.send(command(json!({"Dialog": {"Open": "Progress"}})));
        let fields = update["view"]["dialog"]["fields"].as_array().unwrap();
        let heading = fields.iter().position(|field| field["content"] == "Player 1").unwrap();
        fields[heading + 1]["content"]["rows"].clone()
    }

    /// The update that follows, or null.
    fn send(&mut self, message: Value) -> Value {
        self.0.receive(&message.to_string()).unwrap();
        let last = self.0.take_messages().pop().unwrap_or("{}".to_owned());
        serde_json::from_str::<Value>(&last).unwrap()["Update"].take()
    }
}

#[test]
fn a_message_out_of_turn_or_out_of_the_protocol_is_refused() {
    let mut session = PageSession::new(HostFacts::default());
    assert_eq!(session.receive(&command(json!("NewGame")).to_string()), Err(BadMessage));
    assert!(session.take_messages().is_empty());
    for message in [
        start(Value::Null, Value::Null),
        command(json!({"Board": {"Drop": -1}})),
        json!({"Input": {"Paste": "not Base64"}}),
        command(json!({"Link": {"Open": "x".repeat(20_000)}})),
        // No path is ever opened.
        command(json!({"File": {"Load": "game.c4"}})),
        json!("[[["),
    ] {
        assert_eq!(Page::started().0.receive(&message.to_string()), Err(BadMessage), "{message}");
    }
}

#[test]
fn values_out_of_range_change_no_disc_in_any_mode() {
    let far = json!({"column": usize::MAX, "row": usize::MAX});
    for mode in ["BackToPlay", "ToggleStudy", "NewPuzzle", "EditPosition"] {
        let mut page = Page::started();
        page.send(command(json!(mode)));
        for wild in [
            json!({"Board": {"Drop": usize::MAX}}),
            json!({"Column": {"Select": usize::MAX}}),
            json!({"Column": {"Digit": 255}}),
            json!({"Study": {"GoTo": usize::MAX}}),
            json!({"Edit": {"Cycle": far}}),
            json!({"Edit": {"Toggle": [far, "Red"]}}),
            json!({"Learn": {"Lesson": usize::MAX}}),
            json!({"File": {"Reopen": usize::MAX}}),
            json!({"Dialog": {"Open": "Settings"}}),
            json!({"Dialog": {"Edit": [["Rows", {"Number": usize::MAX}], ["Theme", {"Choice": usize::MAX}]]}}),
            json!({"Dialog": "Confirm"}),
        ] {
            let columns = page.send(command(wild))["view"]["board"]["columns"].to_string();
            assert_eq!(columns.matches("\"disc\":null").count(), 42);
        }
    }
}

#[test]
fn only_a_change_or_an_input_gets_an_update() {
    let mut page = Page::started();
    assert_eq!(page.send(json!({"Settings": null})), Value::Null);
    assert_eq!(page.send(json!({"Progress": null})), Value::Null);
    let held = json!({"Input": {"Key": {"key": {"Char": "4"}, "is_repeat": true}}});
    let update = page.send(held);
    assert_eq!((&update["inputs_done"], &update["view"]["board"]["drops"]), (&json!(1), &json!(0)));
}

#[test]
fn the_first_checkpoint_format_still_opens() {
    let game = include_str!("../../formats/tests/samples/game-v1.c4");
    let checkpoint = json!({"game": game, "was_played_here": true, "activity": "Playing"});
    let mut page = Page(PageSession::new(HostFacts::default()));
    let update = page.send(start(Value::Null, json!(checkpoint.to_string())));
    assert_eq!(update["view"]["board"]["moves"], "10,1,10,1,5");
    let written: Value = serde_json::from_str(update["checkpoint"].as_str().unwrap()).unwrap();
    assert_eq!(
        (&written["round"]["was_played_here"], &written["activity"]),
        (&json!(true), &json!("Playing"))
    );
}

#[test]
fn a_checkpoint_with_a_wild_or_unknown_activity_still_has_its_game() {
    let game = include_str!("../../formats/tests/samples/game-v1.c4");
    let rules = json!({"rows": 2, "columns": 2, "connect": 2});
    for activity in [
        json!("Juggling"),
        json!("Paused"),
        json!({"Studying": {"moves": 99, "line": [99]}}),
        json!({"Puzzle": {"difficulty": 99, "seed": 1}}),
        json!({"Editing": {"rules": rules, "discs": [[{"column": 9, "row": 9}, "Red"]], "mover": "Red"}}),
    ] {
        let checkpoint = json!({"game": game, "was_played_here": true, "activity": activity});
        let mut page = Page(PageSession::new(HostFacts::default()));
        page.send(start(Value::Null, json!(checkpoint.to_string())));
        let update = page.send(command(json!("BackToPlay")));
        assert_eq!(update["view"]["board"]["moves"], "10,1,10,1,5", "{activity}");
    }
}

#[test]
fn progress_is_stored_and_read_back() {
    let stored = Page::started().win_a_game().pop().unwrap();
    assert_eq!(stored["keeps_old"], false);
    let results = Page::with_progress(&stored["text"]).shown_results();
    assert_eq!(results, json!([["Against Player 2", "won 1, tied 0, lost 0"]]));
}

#[test]
fn progress_adds_to_what_another_tab_has_stored() {
    let mut page = Page::started();
    let other_tabs = Page::started().win_a_game().pop().unwrap();
    page.send(json!({"Progress": other_tabs["text"]}));
    let stored = page.win_a_game().pop().unwrap();
    let both_wins = json!([["Against Player 2", "won 2, tied 0, lost 0"]]);
    assert_eq!(page.shown_results(), both_wins);
    assert_eq!(Page::with_progress(&stored["text"]).shown_results(), both_wins);
}

#[test]
fn progress_that_cannot_be_read_is_set_aside() {
    let mut page = Page::with_progress(&json!(r#"{"version": 99}"#));
    page.send(command(json!({"Dialog": "Close"})));
    assert_eq!(page.win_a_game()[0]["keeps_old"], true);
}

#[test]
fn a_game_in_an_older_format_is_taken_out_of_the_history_by_its_own_text() {
    let game = include_str!("../../formats/tests/samples/game-v1.c4");
    for reloads in 0..3 {
        let mut page = Page::started();
        page.send(command(json!({"Dialog": {"Open": "Games"}})));
        page.send(json!({"Games": [{"id": "1-a", "text": game, "age_minutes": 5}]}));
        let mut update = page.send(command(json!({"File": {"Reopen": 0}})));
        let mut tasks = update["tasks"].as_array().unwrap().clone();
        for _ in 0..reloads {
            page = Page(PageSession::new(HostFacts::default()));
            update = page.send(start(Value::Null, update["checkpoint"].take()));
        }
        update = page.send(command(json!({"Board": {"Drop": 2}})));
        tasks.extend(update["tasks"].as_array().unwrap().clone());
        let removed = tasks.iter().filter_map(|it| it["StoreGames"]["from_history"].as_array());
        assert_eq!(Vec::from_iter(removed.flatten()), [game], "after {reloads} reloads");
    }
}
