//! Combining a backup's settings and progress with the browser's.

use connect4_page::{HostFacts, PageSession};
use serde_json::{Value, json};

/// A browser's profile, as the page sends it.
fn browser(id: &str) -> Value {
    json!({"id": id, "revision": 0, "settings": null, "progress": null, "sources": []})
}

fn file(profile: &Value, name: &str) -> Value {
    serde_json::from_str(profile[name].as_str().unwrap_or(r#"{"version":1}"#)).unwrap()
}

fn wins(profile: &Value) -> u64 {
    file(profile, "progress")["results"][0]["wins"].as_u64().unwrap_or(0)
}

/// Adds wins, or takes them back.
fn win(profile: &mut Value, games: i64) {
    let wins = wins(profile).checked_add_signed(games).unwrap();
    let results =
        json!([{"name": "Ann", "against": {"person": "Bo"}, "wins": wins, "ties": 0, "losses": 0}]);
    profile["progress"] = json!({"version": 1, "results": results}).to_string().into();
}

fn task(here: &Value, backup: &Value) -> Value {
    let mut session = PageSession::new(HostFacts::default());
    let start = json!({"Start": {"unfinished": [], "query": ""}});
    let load = json!({"Input": {"LoadBackup": {"name": "b", "here": here, "backup": backup}}});
    for message in [start, load] {
        session.receive(&message.to_string()).unwrap();
    }
    let update: Value = serde_json::from_str(&session.take_messages().pop().unwrap()).unwrap();
    update["Update"]["tasks"][0]["StoreBackup"].clone()
}

fn loaded(here: &Value, backup: &Value) -> Value {
    task(here, backup)["profile"].take()
}

#[test]
fn each_game_counts_once_however_backups_go_round() {
    let mut browsers = ["a", "b", "c"].map(browser);
    // For each browser, the last that it has heard of each one's wins: when, and how many.
    let mut known = [[(0, 0); 3]; 3];
    let mut backups = vec![(browsers[0].clone(), known[0])];
    let mut state = 1_usize;
    let mut random = |bound: usize| {
        state = state * 75 % 65_537;
        state % bound
    };
    for time in 1..300 {
        let who = random(3);
        match random(3) {
            0 => {
                let games = if known[who][who].1 > 0 && random(3) == 0 { -1 } else { 1 };
                win(&mut browsers[who], games);
                known[who][who] = (time, known[who][who].1 + games);
            }
            1 => {
                browsers[who]["revision"] = time.into();
                backups.push((browsers[who].clone(), known[who]));
            }
            _ => {
                let (backup, in_backup) = &backups[random(backups.len())];
                browsers[who] = loaded(&browsers[who], backup);
                known[who] = [0, 1, 2].map(|source| known[who][source].max(in_backup[source]));
                assert_eq!(loaded(&browsers[who], backup), browsers[who]);
            }
        }
        assert_eq!(wins(&browsers[who]) as i64, known[who].iter().map(|it| it.1).sum::<i64>());
    }
}

#[test]
fn an_undone_win_does_not_come_back_and_nor_does_the_strength_that_it_gave() {
    let after = |revision: u64, [wins, losses]: [u32; 2], strength: u32| {
        let results = json!([{"name": "Ann", "against": {"computer": "auto"}, "wins": wins,
            "ties": 0, "losses": losses, "fit": {"games": 1, "strength": strength}}]);
        let progress = json!({"version": 1, "results": results}).to_string();
        json!({"id": "a", "revision": revision, "progress": progress, "sources": []})
    };
    let (won, lost) = (after(1, [1, 0], 250), after(2, [0, 1], 150));
    let in_turn = |first, second| loaded(&loaded(&browser("b"), first), second);
    for merged in [loaded(&lost, &won), in_turn(&won, &lost), in_turn(&lost, &won)] {
        assert_eq!(file(&merged, "progress")["results"], file(&lost, "progress")["results"]);
    }
}

#[test]
fn merged_lists_keep_their_limits_and_the_browsers_own_entries() {
    let [here, backup] = ["a", "b"].map(|id| {
        let list = |length: usize, entry: &dyn Fn(String) -> Value| -> Value {
            (0..length).map(|number| entry(format!("{id}{number}"))).collect()
        };
        let result = |name| json!({"name": name, "against": {"person": "Bo"}, "wins": 1, "ties": 0, "losses": 0});
        let mistake =
            |name| json!({"moves": "767675", "name": name, "solved": false, "theme": "block"});
        let mut profile = browser(id);
        profile["progress"] = json!({"version": 1, "results": list(600, &result),
            "mistakes": list(60, &mistake), "link_rounds": list(120, &Value::from)})
        .to_string()
        .into();
        profile
    });
    let (merged, own) = (file(&loaded(&here, &backup), "progress"), file(&here, "progress"));
    for (key, most) in [("results", 1000), ("mistakes", 100), ("link_rounds", 200)] {
        let list = merged[key].as_array().unwrap();
        assert_eq!(list.len(), most);
        assert!(list.starts_with(own[key].as_array().unwrap()));
    }
}

#[test]
fn lessons_and_mistakes_are_joined_and_a_solved_mistake_stays_solved() {
    let mut backup = browser("a");
    backup["progress"] = include_str!("../../formats/tests/samples/progress-v1.json").into();
    let mut here = browser("b");
    let mistake = json!({"moves": "767675", "name": "Zoë", "solved": false, "theme": "block"});
    let auto = json!({"name": "Zoë", "against": {"computer": "auto"}, "wins": 1, "ties": 0,
        "losses": 0, "fit": {"games": 1, "strength": 100}});
    here["progress"] =
        json!({"version": 1, "lessons": ["fork"], "mistakes": [mistake], "results": [auto]})
            .to_string()
            .into();

    let merged = file(&loaded(&here, &backup), "progress");
    let sample = file(&backup, "progress");
    assert_eq!(merged["lessons"], json!(["fork", "block"]));
    assert_eq!(merged["link_rounds"], sample["link_rounds"]);
    assert_eq!(merged["mistakes"], json!([sample["mistakes"][1], sample["mistakes"][0]]));
    let mut results = sample["results"].clone();
    results[0]["wins"] = 4.into();
    assert_eq!(merged["results"], results);
}

#[test]
fn a_setting_that_was_changed_here_stays_and_the_backup_gives_the_rest() {
    let [mut here, mut backup] = ["a", "b"].map(browser);
    here["settings"] = r#"{"version":1,"name1":"Ann"}"#.into();
    backup["settings"] = r#"{"version":1,"name1":"Bo","sound":false}"#.into();
    let settings = file(&loaded(&here, &backup), "settings");
    assert_eq!((&settings["name1"], &settings["sound"]), (&json!("Ann"), &json!(false)));
}

#[test]
fn a_browsers_own_backup_brings_back_progress_that_can_no_longer_be_read() {
    let mut here = browser("a");
    win(&mut here, 3);
    let backup = here.clone();
    here["progress"] = "{".into();
    let task = task(&here, &backup);
    assert_eq!((wins(&task["profile"]), &task["unreadable"]), (3, &json!(["progress"])));
}
