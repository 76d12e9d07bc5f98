use std::collections::HashSet;
use std::fs;

use connect4_rules::{Cell, Game, Rules};
use serde_json::{Value, json};

use crate::{feed, run, run_in};

const LATE: [&str; 3] = ["dataset", "--depth=26-29,35", "--count=40"];

fn with<'a>(more: &[&'a str]) -> Vec<&'a str> {
    [&LATE, more].concat()
}

fn objects(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn the_positions_are_distinct_and_take_turns_by_depth_with_their_boards_and_scores() {
    for level in ["--level=random", "--level=medium"] {
        let written = run(&with(&["--format=jsonl", level]));
        let analyzed = feed(&["analyze", "--json"], written.stdout.clone());
        assert_eq!((written.status, analyzed.stderr.as_str()), (0, ""));
        let mut keys = HashSet::new();
        let depths = [26, 27, 28, 29, 35].into_iter().cycle();
        for ((row, analysis), discs) in
            objects(&written.stdout).iter().zip(objects(&analyzed.stdout)).zip(depths)
        {
            assert_eq!([&row["score"], &row["scores"]], [&analysis["score"], &analysis["columns"]]);
            let moves: Vec<usize> = serde_json::from_value(row["moves"].clone()).unwrap();
            let game = Game::from_moves(Rules::CLASSIC, moves.iter().map(|it| it - 1)).unwrap();
            assert_eq!(
                (moves.len(), &row["discs"], &row["to_move"]),
                (discs, &json!(discs), &json!(discs % 2 + 1))
            );
            for cell @ Cell { column, row: index } in Rules::CLASSIC.cells() {
                assert_eq!(
                    row["board"][index][column],
                    game.get(cell).map_or(0, |it| it.index() + 1)
                );
            }
            keys.insert(game.key());
        }
        assert_eq!(keys.len(), 40);
    }
}

#[test]
fn either_format_reads_back_with_its_scores_on_any_board() {
    for board in [
        ["--rows=6", "--columns=7", "--depth=0,1,30"],
        ["--zero-based", "--columns=7", "--depth=1,2"],
        ["--rows=7", "--columns=6", "--depth=32"],
        ["--rows=4", "--columns=4", "--depth=0-15"],
        ["--rows=2", "--columns=11", "--depth=1,12"],
    ] {
        for file in ["data.csv", "data.jsonl"] {
            let home = tempfile::tempdir().unwrap();
            run_in(&home, &[&["dataset", file, "--count=30"], &board[..]].concat(), "");
            let checked = run_in(&home, &["bench", file, "--json"], "");
            assert_eq!((checked.status, checked.stderr.as_str()), (0, ""), "{board:?} {file}");
            assert_eq!([&checked.json()["positions"], &checked.json()["wrong"]], [30, 0]);
        }
    }
}

#[test]
fn a_seed_gives_the_same_file_on_any_threads_and_a_longer_one_starts_with_it() {
    let one_thread = run(&with(&["--level=easy", "--threads=1"])).stdout;
    let longer = run(&["dataset", LATE[1], "--count=60", "--level=easy", "--threads=3"]).stdout;
    assert!(longer.starts_with(&one_thread));
    assert_eq!([one_thread.lines().count(), longer.lines().count()], [41, 61]);
    assert_ne!(run(&with(&["--level=easy", "--seed=1"])).stdout, one_thread);
}

#[test]
fn a_file_that_was_cut_anywhere_is_finished() {
    for name in ["data.csv", "data.jsonl"] {
        let home = tempfile::tempdir().unwrap();
        let path = home.path().join(name);
        run_in(&home, &with(&[name]), "");
        let whole = fs::read_to_string(&path).unwrap();
        let first_line = whole.find('\n').unwrap();
        for length in [0, 9, first_line, first_line + 1, 1500, whole.len() - 3, whole.len()] {
            fs::write(&path, &whole[..length]).unwrap();
            assert_eq!(run_in(&home, &with(&[name]), "").status, 0);
            assert_eq!(fs::read_to_string(&path).unwrap(), whole, "{length}");
        }
        let saved = format!("\u{feff}{}", whole[..1500].replace('\n', "\r\n"));
        fs::write(&path, saved).unwrap();
        assert_eq!(run_in(&home, &with(&[name]), "").status, 0);
        assert_eq!(fs::read_to_string(&path).unwrap().replace(['\r', '\u{feff}'], ""), whole);
    }
}

#[test]
fn a_file_that_other_options_or_programs_wrote_is_left_alone() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("data.csv");
    let other_seed = run(&with(&["--seed=1"])).stdout;
    for (text, line) in
        [(other_seed.as_str(), "line 2"), ("my notes", "line 1"), ("\n\nnotes", "line 1")]
    {
        fs::write(&path, text).unwrap();
        run_in(&home, &with(&["data.csv"]), "").assert_refused(line);
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
    let file = fs::File::open(&path).unwrap();
    file.lock().unwrap();
    run_in(&home, &with(&["data.csv"]), "").assert_refused("another run");
}

#[test]
fn too_few_positions_and_too_little_time_are_failures_that_keep_their_lines() {
    let all = run(&["dataset", "--depth=2", "--count=50", "--format=jsonl"]);
    assert_eq!((all.status, all.stdout.lines().count()), (1, 49));
    assert!(all.stderr.contains("only 49 positions"), "{all:?}");
    let unsolved = ["--rows=9", "--columns=12", "--depth=0", "--count=1", "--time=0.01"];
    let home = tempfile::tempdir().unwrap();
    for _ in 0..2 {
        let hurried = run_in(&home, &[&["dataset", "data"], &unsolved[..]].concat(), "");
        assert!(hurried.status == 1 && hurried.stderr.contains("for 1 position,"), "{hurried:?}");
    }
    assert!(fs::read_to_string(home.path().join("data")).unwrap().contains(".."));
}

#[test]
fn bad_options_are_refused() {
    run(&["dataset", "--depth=42"]).assert_refused("at most 41");
    run(&["dataset", "--depth=9-3"]).assert_refused("such as 8-20");
    run(&["dataset", "--rows=20"]).assert_refused("smaller board");
    run(&["dataset", "--columns=9", "--level=perfect"]).assert_refused("--level hard");
    run(&["dataset", "."]).assert_refused("no plain file");
}
