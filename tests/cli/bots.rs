use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use crate::{PROGRAM, feed, run};

#[test]
fn move_prints_a_column_for_each_position() {
    assert_eq!(
        feed(&["move", "--level", "easy"], "121212\n12121\n1212121\n").stdout,
        "121212 1\n12121 1\n1212121 won1\n"
    );
    assert_eq!(run(&["move", "-", "--level", "perfect", "--zero-based"]).stdout, "- 3\n");
    run(&["move", "-", "--level", "expert"]).assert_refused("beginner, easy");
}

#[test]
fn line_mode_waits_for_each_reply_and_a_seed_repeats_it() {
    let play = || feed(&["play", "--player2", "medium", "--seed", "3"], "4\n4\nundo\n");
    let statuses: Vec<String> = play()
        .stdout
        .lines()
        .filter(|line| line.contains("turn"))
        .map(|line| line[7..8].to_owned())
        .collect();
    assert_eq!(statuses.concat(), "121211");
    assert_eq!(play().stdout, play().stdout);
}

fn responses(script: &str) -> Vec<String> {
    let output = feed(&["engine"], script).stdout;
    output.lines().filter(|line| !line.starts_with("info depth")).map(str::to_owned).collect()
}

#[test]
fn the_engine_shakes_hands_and_answers_every_form_of_go() {
    let handshake = responses("ugi\nisready\n");
    assert!(
        handshake[0].starts_with("id name")
            && handshake.ends_with(&["ugiok".into(), "readyok".into()])
    );
    for go in [
        "",
        "movetime 500",
        "depth 2",
        "nodes 100",
        "p1time 9000 p2time -5 p1inc 10 p2inc 10",
        "infinite",
    ] {
        assert_eq!(
            responses(&format!("position startpos moves 1 2 1 2 1 2\ngo {go}\n")),
            ["bestmove 1"],
            "{go}"
        );
    }
}

#[test]
fn the_engine_reads_fens_and_boards_and_answers_queries() {
    let queries = "query gameover\nquery p1turn\nquery result\n";
    let answers = |position: &str| {
        responses(&format!("{position}\n{queries}")).join(" ").replace("response ", "")
    };
    assert_eq!(answers("position fen 7/7/7/xo5/xo5/xo5 x"), "false true none");
    assert_eq!(answers("position fen 7/7/7/xo5/xo5/xo5 x moves 3 2"), "true true p2win");
    assert_eq!(
        answers(
            "setoption name rows value 1\nsetoption name columns value 2\nsetoption name connect value 2\nposition startpos moves 1 2"
        ),
        "true true draw"
    );
}

#[test]
fn a_bad_line_gets_an_info_string_and_changes_nothing() {
    for bad in [
        "setoption name level value expert",
        "setoption name rows value 65",
        "go depth",
        "go sideways 3",
        "\u{1b}[2J",
    ] {
        let lines = responses(&format!("position startpos moves 1 2 1 2 1 2\n{bad}\ngo\n"));
        assert!(
            lines.len() == 2 && lines[0].starts_with("info string") && lines[1] == "bestmove 1",
            "{bad}: {lines:?}"
        );
    }
}

/// The lines that a client waits for.
fn answers(script: &str) -> Vec<String> {
    responses(script).into_iter().filter(|line| !line.starts_with("info")).collect()
}

#[test]
fn nothing_is_answered_for_the_old_board_after_a_refused_position() {
    let good = "position startpos moves 1 2 1 2 1 2";
    for bad in [
        "position startpos moves 4 8",
        "position fen 7/7/7/7/x6/7 o",
        "position fen 7/7/7/7/7/x6 x",
        "position fen 7/7/7/7/7/99999999999999999999",
        "position",
    ] {
        let script = format!("{good}\n{bad}\nquery p1turn\ngo\n{good}\ngo\n");
        assert_eq!(answers(&script), ["response unknown", "bestmove none", "bestmove 1"], "{bad}");
    }
}

#[test]
fn every_query_gets_a_response() {
    assert_eq!(answers("query winner\nquery\nquery a b\n"), ["response unknown"; 3]);
}

#[test]
fn each_go_is_answered_in_turn_for_its_own_position() {
    let script = "position startpos moves 1 2 1 2 1 2\ngo\nposition startpos moves 7 6 7 6 7 6\ngo\ngo infinite\n";
    assert_eq!(answers(script), ["bestmove 1", "bestmove 7", "bestmove 7"]);
}

#[test]
fn an_endless_search_of_a_large_board_ranks_every_column() {
    let output = feed(
        &["engine", "--rows=8", "--columns=9"],
        "position startpos moves 4 4 5\ngo infinite\n",
    );
    let lines = Vec::from_iter(output.stdout.lines().rev());
    for (rank, line) in (1..=9).zip(&lines[1..]) {
        assert!(line.contains(&format!(" multipv {rank} ")), "{output:?}");
        assert!(line.ends_with("string estimate") || line.contains("mate -"), "{line}");
    }
    assert!(["bestmove 3", "bestmove 6"].contains(&lines[0]), "{output:?}");
}

#[test]
fn the_engine_is_ready_and_stops_during_a_search() {
    let mut engine = Command::new(PROGRAM)
        .args(["engine", "--rows=9", "--columns=12"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, output) =
        (engine.stdin.take().unwrap(), BufReader::new(engine.stdout.take().unwrap()));
    let mut lines = output.lines().map(Result::unwrap).filter(|line| !line.starts_with("info"));
    for go in ["go infinite", "go movetime 99999999"] {
        writeln!(input, "{go}\nisready").unwrap();
        assert_eq!(lines.next().unwrap(), "readyok");
        writeln!(input, "stop").unwrap();
        assert!(lines.next().unwrap().starts_with("bestmove"));
    }
    let twice = "go movetime 99999999\ngo movetime 99999999";
    writeln!(input, "{twice}\nisready\nstop").unwrap();
    assert_eq!(lines.next().unwrap(), "readyok");
    assert!(lines.by_ref().take(2).all(|line| line.starts_with("bestmove")));
    writeln!(input, "{twice}\nposition lost\ngo\nquit").unwrap();
    assert!(engine.wait().unwrap().success());
}
