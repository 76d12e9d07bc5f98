//! Combining a backup's settings and progress with the browser's.

use connect4_page::{HostFacts, PageSession};
use serde_json::{Value, json};

/// A browser's profile, as the page sends it.
fn browser(id: &str) -> Value {
    json!({"id": id, "settings": null, "progress": null, "sources": []})
}

fn file(profile: &Value, name: &str) -> Value {
    serde_json::from_str(profile[name].as_str().unwrap_or(r#"{"version":1}"#)).unwrap()
}

fn wins(profile: &Value) -> u64 {
    file(profile, "progress")["results"][0]["wins"].as_u64().unwrap_or(0)
}

fn win(profile: &mut Value, games: u64) {
    let wins = wins(profile) + games;
    let results =
        json!([{"name": "Ann", "against": {"person": "Bo"}, "wins": wins, "ties": 0, "losses": 0}]);
    profile["progress"] = json!({"version": 1, "results": results}).to_string().into();
}

fn errand(here: &Value, backup: &Value) -> Value {
    let mut session = PageSession::new(HostFacts::default());
    let start = json!({"Start": {"unfinished": [], "query": ""}});
    let load = json!({"Input": {"LoadBackup": {"name": "b", "here": here, "backup": backup}}});
    for message in [start, load] {
        session.receive(&message.to_string()).unwrap();
    }
    let update: Value = serde_json::from_str(&session.take_messages().pop().unwrap()).unwrap();
    update["Update"]["errands"][0]["StoreBackup"].clone()
}

fn loaded(here: &Value, backup: &Value) -> Value {
    errand(here, backup)["profile"].take()
}

#[test]
fn each_game_counts_once_however_backups_go_round() {
    let mut browsers = ["a", "b", "c"].map(browser);
    // For each browser, how many of each one's wins it has heard of.
    let mut known = [[0; 3]; 3];
    let mut backups = vec![(browsers[0].clone(), known[0])];
    let mut state = 1_usize;
    let mut random = |bound: usize| {
        state = state * 75 % 65_537;
        state % bound
    };
    for _ in 0..150 {
        let who = random(3);
        match random(3) {
            0 => {
                win(&mut browsers[who], 1);
                known[who][who] += 1;
            }
            1 => backups.push((browsers[who].clone(), known[who])),
            _ => {
                let (backup, in_backup) = &backups[random(backups.len())];
                browsers[who] = loaded(&browsers[who], backup);
                known[who] = [0, 1, 2].map(|source| known[who][source].max(in_backup[source]));
                assert_eq!(loaded(&browsers[who], backup), browsers[who]);
            }
        }
        assert_eq!(wins(&browsers[who]), known[who].iter().sum::<u64>());
    }
}

#[test]
fn lessons_and_mistakes_are_joined_and_a_solved_mistake_stays_solved() {
    let mut backup = browser("a");
    backup["progress"] = include_str!("../../session/tests/samples/progress-v1.json").into();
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
    let errand = errand(&here, &backup);
    assert_eq!((wins(&errand["profile"]), &errand["unreadable"]), (3, &json!(["progress"])));
}
