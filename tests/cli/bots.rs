use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::{feed, run, run_in};

const PROGRAM: &str = env!("CARGO_BIN_EXE_connect4");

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
        "position startpos moves 4 8",
        "position fen 7/7/7/7/x6/7 o",
        "position fen 7/7/7/7/7/x6 x",
        "position fen 7/7/7/7/7/99999999999999999999",
        "position",
        "setoption name level value expert",
        "setoption name rows value 65",
        "go depth",
        "go sideways 3",
        "query winner",
        "\u{1b}[2J",
    ] {
        let lines = responses(&format!("position startpos moves 1 2 1 2 1 2\n{bad}\ngo\n"));
        assert!(
            lines.len() == 2 && lines[0].starts_with("info string") && lines[1] == "bestmove 1",
            "{bad}: {lines:?}"
        );
    }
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
    writeln!(input, "quit").unwrap();
    assert!(engine.wait().unwrap().success());
}

#[test]
fn a_seed_repeats_a_match_on_any_number_of_threads_and_the_games_are_written() {
    let home = tempfile::tempdir().unwrap();
    let play = |threads: &str| {
        let arguments = [
            "arena",
            "medium",
            "easy",
            "--games=20",
            "--seed=5",
            "--openings=3",
            "--json",
            "--threads",
            threads,
            "--out",
            threads,
        ];
        let result = run_in(&home, &arguments, "").json();
        let mut games: Vec<String> = std::fs::read_to_string(home.path().join(threads))
            .unwrap()
            .lines()
            .map(str::to_owned)
            .collect();
        games.sort();
        (result, games)
    };
    let (result, games) = play("1");
    assert_eq!(play("3"), (result.clone(), games.clone()));
    assert!(result["games"] == 20 && result["wins"].as_u64() > result["losses"].as_u64());
    assert_eq!(games.iter().filter(|game| game.contains("medium against easy")).count(), 10);
    assert_eq!(
        feed(&["solve"], games.join("\n"))
            .stdout
            .lines()
            .filter(|line| line.contains("won") || line.contains("tied"))
            .count(),
        20
    );
    run_in(&home, &["arena", "easy", "easy", "--out=1"], "").assert_refused("new file");
}

#[test]
fn the_example_bot_and_the_engine_play_whole_games() {
    let bot = Path::new(PROGRAM)
        .with_file_name("examples")
        .join(format!("bot{}", std::env::consts::EXE_SUFFIX));
    assert!(bot.exists(), "build it first: cargo build --example bot");
    let (bot, engine) = (
        format!("ugi:{}", bot.display()),
        format!("ugi:'{PROGRAM}' engine --level random --seed 1"),
    );
    for board in ["--columns=7", "--columns=10"] {
        let played = run(&[
            "arena",
            &bot,
            &engine,
            "--games=6",
            "--openings=2",
            "--seed=1",
            "--time=5",
            "--json",
            board,
        ]);
        assert!(
            played.stderr.is_empty() && played.json()["wins"].as_u64() >= Some(5),
            "{played:?}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_that_misbehaves_loses_with_the_reason_and_leaves_nothing_running() {
    for (on_go, reason) in [
        ("exit 3", "crashed"),
        ("sleep 600", "hung"),
        ("yes info", "flooded"),
        ("echo bestmove 9", "illegal move"),
    ] {
        let home = tempfile::tempdir().unwrap();
        let script = format!(
            "sleep 600 >/dev/null & echo $! >> children\nwhile read word rest; do case $word in \
             ugi) echo ugiok;; isready) echo readyok;; go) {on_go};; esac; done"
        );
        std::fs::write(home.path().join("bot.sh"), script).unwrap();
        let time = if reason == "hung" { "--time=0.1" } else { "--time=30" };
        let played = run_in(
            &home,
            &["arena", "ugi:sh bot.sh", "random", "--games=3", "--threads=2", "--json", time],
            "",
        );
        assert_eq!(
            (played.status, played.json()),
            (0, json!({"games": 3, "wins": 0, "draws": 0, "losses": 3}))
        );
        assert_eq!(played.stderr.matches(reason).count(), 3, "{played:?}");
        for child in std::fs::read_to_string(home.path().join("children")).unwrap().lines() {
            // A killed process may take a moment to go, and has no command line after that.
            let is_gone = |_| {
                std::thread::sleep(std::time::Duration::from_millis(10));
                std::fs::read(format!("/proc/{child}/cmdline")).unwrap_or_default().is_empty()
            };
            assert!((0..1000).any(is_gone), "{child} is still running");
        }
    }
    run(&["arena", "ugi:./no-such-bot", "easy"]).assert_refused("can't be started");
}
