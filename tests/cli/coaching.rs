use std::fs;

use serde_json::json;

use crate::line_mode::boards;
use crate::{feed, run, run_in};

#[test]
fn review_judges_every_move() {
    let review = run(&["review", "1455362", "--json"]).json();
    let first = &review["moves"][0];
    assert_eq!(
        (&first["column"], &first["score"], &first["best"], &first["verdict"]),
        (&json!(1), &json!(-2), &json!([4]), &json!("blunder"))
    );
    assert_eq!(review["moves"].as_array().unwrap().len(), 7);
    assert_eq!(
        run(&["review", "0", "--json", "--zero-based"]).json()["moves"][0]["best"],
        json!([3])
    );

    let text = run(&["review", "4455362", "--name2", "Bo"]).stdout;
    assert!(
        text.contains("##")
            && text.contains("Bo gave away a win or a draw once")
            && text.contains("How Bo lost, as red: move 4"),
        "{text}"
    );
}

#[test]
fn review_says_how_a_game_that_ended_in_a_line_was_finished() {
    let finish = json!({
        "move": 13,
        "why": {"kind": "tactic", "side": 2, "line": [2], "cells": [[1, 1], [2, 3]]},
    });
    assert_eq!(run(&["review", "5344345445233212", "--json"]).json()["finish"], finish);
    assert_eq!(run(&["review", "4455", "--json"]).json().get("finish"), None);
}

#[test]
fn a_summary_adds_up_files_and_folders_and_goes_on_past_a_bad_game() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    std::fs::create_dir_all(path("history/older")).unwrap();
    for (name, text) in [
        ("history/one.txt", "4455362\n".repeat(200)),
        ("history/older/two.txt", "1455362".into()),
        ("history/.hidden", "no game".into()),
        ("bad.txt", "4444444".into()),
    ] {
        std::fs::write(path(name), text).unwrap();
    }
    let summary = |paths: &[&str]| {
        run(&[&["review", "--summary", "--json", "--name2", "Bo", "--load"], paths].concat())
    };
    let json = summary(&[&path("history"), &path("history/older/two.txt")]).json();
    assert_eq!(json["games"], 202);
    let bo = &json["players"][0];
    assert_eq!((&bo["name"], &bo["games"]), (&json!("Bo"), &json!(202)));
    assert_eq!(bo["costliest"][0], json!({"theme": "both-ends", "games": 200}));
    assert_eq!(summary(&[&path("history/one.txt")]).json()["players"][0]["mistakes"], 200);

    std::fs::create_dir(path("empty")).unwrap();
    assert!(summary(&[&path("empty")]).stderr.contains("has no files"));
    let with_bad = summary(&[&path("bad.txt"), &path("history/older"), &path("missing")]);
    assert!(with_bad.stderr.contains("bad.txt") && with_bad.stderr.contains("missing"));
    assert!(with_bad.stdout.starts_with(r#"{"games":1,"#), "{}", with_bad.stdout);
    assert!(
        run(&["review", "--load", &path("history/older")])
            .stdout
            .contains("Move 1: Player 1 played column 1")
    );
}

#[test]
fn an_unproven_move_is_unknown() {
    let review =
        run(&["review", "10", "--rows=20", "--columns=20", "--time=0.01", "--json"]).json();
    assert_eq!(
        (&review["moves"][0]["verdict"], &review["moves"][0]["score"]),
        (&json!("unknown"), &json!(null))
    );
}

#[test]
fn line_mode_saves_loads_and_hints() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("other"), "precious").unwrap();
    let played = run_in(
        &home,
        &["play", "--moves=445"],
        "SAVE My Game\n5\nsave My Game\nsave other\nnew\nload other\nload \"My Game\"\nhint\n",
    );
    assert_eq!(
        played.stdout,
        boards(&["445", "4455", "", "4455"])
            + "Column 3 wins: it makes three in a row with both ends open\n"
    );
    assert!(
        played.stderr.starts_with("other already exists")
            && played.stderr.contains("other can't be loaded"),
        "{played:?}"
    );
    assert_eq!(fs::read_to_string(home.path().join("other")).unwrap(), "precious");
    assert_eq!(run_in(&home, &["play", "--load=My Game"], "3\nsave My Game\n").stderr, "");
    assert_eq!(run_in(&home, &["show", "--load=My Game"], "").stdout, boards(&["44553"]));
}

#[test]
fn load_takes_its_size_from_the_file_and_refuses_another() {
    let home = tempfile::tempdir().unwrap();
    fs::write(
        home.path().join("grid"),
        run(&["show", "1122", "--rows=3", "--columns=3", "--connect=3"]).stdout,
    )
    .unwrap();
    assert!(
        run_in(&home, &["analyze", "--load=grid", "--connect=3"], "")
            .stdout
            .trim_end()
            .ends_with(" 3")
    );
    run_in(&home, &["show", "--load=grid", "--connect=3", "--rows=6"], "")
        .assert_refused("3 wide, 3 high");
    run_in(&home, &["play", "--load=grid", "--moves=4"], "").assert_refused("cannot be used with");
    run_in(&home, &["review", "--load=missing"], "").assert_refused("missing can't be loaded");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_leaves_the_old_file_whole() {
    let home = tempfile::tempdir().unwrap();
    run_in(&home, &["play", "--moves=44"], "save game\n");
    let before = fs::read(home.path().join("game")).unwrap();
    let script =
        "trap '' XFSZ; ulimit -f 0; printf '5\\nsave game\\n5\\n' | \"$0\" play --load game";
    let output = std::process::Command::new("sh")
        .args(["-c", script, env!("CARGO_BIN_EXE_connect4")])
        .current_dir(&home)
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("game can't be saved"), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stdout).ends_with(&boards(&["4455"])));
    assert_eq!(
        (fs::read(home.path().join("game")).unwrap(), fs::read_dir(&home).unwrap().count()),
        (before, 1)
    );
}

#[test]
fn a_seed_repeats_a_puzzle() {
    let puzzle = |seed: &str, threads: &str| {
        feed(&["puzzle", "--seed", seed, "--threads", threads], "hint\n").stdout
    };
    assert!(puzzle("1", "1").contains(" to play") && puzzle("1", "1").contains("\nColumn "));
    assert_eq!(puzzle("1", "1"), puzzle("1", "3"));
    assert_ne!(puzzle("1", "1"), puzzle("2", "1"));
}

#[test]
fn saving_in_a_puzzle_saves_the_board_that_is_shown() {
    let home = tempfile::tempdir().unwrap();
    let shown = run_in(&home, &["puzzle", "--seed=1"], "save puzzle\n").stdout;
    let saved = run_in(&home, &["show", "--load=puzzle"], "").stdout;
    assert!(shown.lines().take(8).eq(saved.lines().take(8)), "{shown}{saved}");
}

#[test]
fn only_a_mistake_has_a_why() {
    let review = run(&["review", "4455", "--json"]).json();
    assert_eq!(review["moves"][0].get("why"), None);
    assert_eq!(
        review["moves"][3]["why"],
        json!({"kind": "tactic", "side": 1, "line": [3], "cells": [[2, 1], [6, 1]]})
    );
    let from_zero = run(&["review", "3344", "--json", "--zero-based"]).json();
    assert_eq!(from_zero["moves"][3]["why"]["cells"], json!([[1, 1], [5, 1]]));
}

#[test]
fn a_plan_is_given_as_data_and_drawn_in_the_text() {
    let why = &run(&["review", "264322332333", "--json"]).json()["moves"][11]["why"];
    assert_eq!((&why["kind"], &why["side"]), (&json!("plan"), &json!(1)));
    assert_eq!(why["plan"]["columns"].as_array().unwrap().len(), 7);
    assert_eq!(why["plan"]["first"], why["cells"]);

    let text = run(&["review", "264322332333"]).stdout;
    assert!(text.contains("| • |") && text.contains("The other mistakes:"), "{text}");
}

#[test]
fn a_deep_reason_points_at_the_better_cell() {
    let why = &run(&["review", "1", "--json"]).json()["moves"][0]["why"];
    assert_eq!((&why["kind"], &why["cells"]), (&json!("deep"), &json!([[4, 1]])));
}

#[test]
fn a_printed_board_shows_the_mistake_and_tells_discs_from_signs() {
    let text = run(&["review", "4455", "--symbol1=+"]).stdout;
    let foot =
        "|[+]|[+]|!+ |   |\n    1   2   3   4   5   6   7\n                    ^ just played";
    assert!(text.contains(foot), "{text}");
}

#[test]
fn a_lesson_is_played_in_line_mode() {
    let played = feed(&["lesson"], "4\nnext\n3\nnext\n1\nlessons\nprogress\nlesson 99\nlesson 9\n");
    for part in [
        "Lesson 1: Four in a row (3 of 3)",
        "1. Four in a row (done)",
        "1 of 11",
        "| • |",
        "(hint)",
    ] {
        assert!(played.stdout.contains(part), "{part}: {played:?}");
    }
    assert_eq!(played.stderr, "Give a number from 1 to 11, as in: lesson 2\n");
    run(&["lesson", "0"]).assert_refused("from 1 to 11");
    run(&["lesson", "--columns=9"]).assert_refused("classic board");
}

#[test]
fn a_puzzle_can_have_a_theme() {
    let shown = run(&["puzzle", "--seed=1", "--theme=plan"]).stdout;
    assert!(shown.contains("follow the plan"), "{shown}");
    run(&["puzzle", "--theme=luck"]).assert_refused("two-threats");
}
