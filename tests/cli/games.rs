use std::process::{Command, Stdio};

use serde_json::json;

use crate::run;

#[test]
fn show_prints_the_board_and_the_status() {
    let expected = "\
|1|2|3|4|5|6|7|
---------------
| | | | | | | |
| | | | | | | |
| | | | | | |o|
| | | | | |o|x|
| | | | |o|o|x|
| | | |o|x|x|x|
Player 2 wins!
";
    assert_eq!(run(&["show", "7455667677"]).stdout, expected);
    let zero_based = expected.replace("|1|2|3|4|5|6|7|", "|0|1|2|3|4|5|6|");
    assert_eq!(run(&["--zero-based", "show", "6344556566"]).stdout, zero_based);
}

#[test]
fn wide_symbols_stay_aligned() {
    let shown = run(&[
        "show",
        "12",
        "--rows=1",
        "--columns=3",
        "--connect=2",
        "--symbol1=🔴",
        "--name1=Ann",
    ]);
    assert_eq!(shown.stdout, "| 1| 2| 3|\n----------\n|🔴| o|  |\nAnn's turn\n");
}

#[test]
fn json_has_the_promised_shape() {
    assert_eq!(
        run(&["show", "7171717", "--json"]).stdout,
        "{\"rows\":6,\"columns\":7,\"connect\":4,\"moves\":[7,1,7,1,7,1,7],\"status\":\"won\",\
         \"to_move\":null,\"winner\":1,\"winning_cells\":[[7,1],[7,2],[7,3],[7,4]]}\n"
    );
    let zero_based = run(&["show", "0101010", "--json", "--zero-based"]).json();
    assert_eq!(zero_based["winning_cells"], json!([[0, 1], [0, 2], [0, 3], [0, 4]]));
    assert_eq!(run(&["show", "d", "--json"]).json()["to_move"], 2);
}

#[test]
fn bad_arguments_are_refused_with_the_cause() {
    let long = "n".repeat(33);
    for (arguments, cause) in [
        (&["show", "4444444"][..], "move 7: column 4 is full"),
        (&["show", "71717171"], "move 8: the game is over"),
        (&["show", "0123"], "--zero-based"),
        (&["show", "d1 d3"], "move 2: d3 would float"),
        (&["show", "-1"], "1 to 7"),
        (&["show", "4", "4", "5"], "quotes"),
        (&["show", "--rows", "65"], "1 to 64"),
        (&["show", "--rows", "-1"], "1 to 64"),
        (&["show", "--rows", "\u{1b}[2J"], "1 to 64"),
        (&["show", "--columns", "999999999999999999999999999999"], "1 to 64"),
        (&["show", "--connect", "1"], "at least 2"),
        (&["show", "--connect", "8"], "longest is 7"),
        (&["play", "--symbol1", "o"], "different symbols"),
        (&["play", "--symbol1", "\u{200b}"], "invisible"),
        (&["play", "--name1", &long], "at most 32"),
        (&["play", "--name2", "a\u{1b}[H"], "control character"),
        (&["--name1", "Ann", "play"], "after the command"),
        (&["--moves", "8"], "1 to 7"),
    ] {
        run(arguments).assert_refused(cause);
    }
}

#[test]
fn a_seed_repeats_a_random_game_in_every_version() {
    let game = run(&["random", "--seed", "7", "--json"]).json();
    assert_eq!(game, run(&["show", "2256531637234234313246112571", "--json"]).json());
    assert_eq!(run(&["show", &game["moves"].to_string(), "--json"]).json(), game);
    assert_ne!(run(&["random", "--seed", "8", "--json"]).json(), game);
}

#[test]
fn fill_plays_past_wins() {
    let game = run(&["random", "--fill", "--json", "--connect", "2"]).json();
    assert_eq!(game["moves"].as_array().unwrap().len(), 42);
    assert_eq!(
        (&game["status"], &game["winner"], &game["winning_cells"]),
        (&json!("filled"), &json!(null), &json!([]))
    );
}

#[test]
fn help_version_manual_and_completions_are_there() {
    assert!(run(&["--help"]).stdout.contains("Examples:"));
    assert_eq!(run(&["--version"]).stdout, format!("connect4 {}\n", env!("CARGO_PKG_VERSION")));
    let home = tempfile::tempdir().unwrap();
    crate::run_in(&home, &["manual", "pages"], "");
    let page = std::fs::read_to_string(home.path().join("pages/connect4-solve.1")).unwrap();
    assert!(page.contains("checkpoint"));
    assert!(run(&["completions", "bash"]).stdout.contains("--zero-based"));
}

#[test]
fn a_closed_pipe_is_no_error() {
    for arguments in [&["random"][..], &["completions", "zsh"], &["play"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut program = Command::new(env!("CARGO_BIN_EXE_connect4"));
        let output = program.args(arguments).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_game_says_why_and_plays_in_the_terminal() {
    let played = crate::feed(&[], "4\n");
    assert_eq!((played.status, played.stderr.lines().count()), (0, 1), "{played:?}");
    assert!(played.stdout.ends_with("Player 2's turn\n"));
    let window = run(&["window"]);
    assert!(window.status == 1 && window.stderr.contains("no window can open"), "{window:?}");
}
