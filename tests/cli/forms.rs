use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::thread;
use std::time::Duration;

use crate::{PROGRAM, Run, feed, run, run_in};

const GRID: &str =
    "0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n0 0 0 0 0 0 0\n0 0 0 2 2 0 0\n0 0 0 1 1 0 0\n";
const GRID_FEN: &str = "7/7/7/7/3oo2/3xx2";

fn load(arguments: &[&str], text: &str) -> Run {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("file"), text).unwrap();
    run_in(&home, &[arguments, &["--load=file"]].concat(), "")
}

#[test]
fn every_command_takes_every_form_in_every_way() {
    let link = "https://connect4.gamesolver.org/?pos=4455";
    for text in [GRID, GRID_FEN, link, "1) d1 d2\n2) e1 e2?\n", "moves;score\n4455;18\n"] {
        for (command, answer) in [
            (&["solve"][..], " 18\n"),
            (&["analyze"], " 18 "),
            (&["move", "--level=perfect", "--seed=1"], " "),
            (&["show"], "| | | |x|x| | |\nPlayer 1's turn"),
            (&["review"], "| | | |x|x| | |\nPlayer 1's turn"),
        ] {
            let as_argument = run(&[command, &[text]].concat());
            assert!(
                as_argument.status == 0 && as_argument.stdout.contains(answer),
                "{as_argument:?}"
            );
            assert_eq!(feed(command, text).stdout, as_argument.stdout);
            assert_eq!(load(command, text).stdout, as_argument.stdout);
        }
        assert_eq!(run(&["play", "--moves", text]).stdout, run(&["show", "4455"]).stdout);
        assert_eq!(load(&["play"], text).stdout, run(&["show", "4455"]).stdout);
    }
}

#[test]
fn a_position_with_no_known_moves_is_named_by_its_fen_and_not_reviewed() {
    assert_eq!(feed(&["solve"], GRID).stdout, format!("{GRID_FEN} 18\n"));
    assert_eq!(load(&["review", "--json"], GRID).json()["moves"], serde_json::json!([]));
    let shown = load(&["show", "--json"], GRID);
    assert_eq!(
        (&shown.json()["given"], &shown.json()["fen"]),
        (&4.into(), &format!("{GRID_FEN} x").into())
    );
    assert_eq!(feed(&["show", "--json"], shown.stdout.clone()).stdout, shown.stdout);
}

#[test]
fn a_file_of_many_gives_many_answers_and_a_game_starts_from_one() {
    let text = "4455 18\n4444444\n121212 18\n";
    let solved = load(&["solve"], text);
    assert_eq!((solved.status, solved.stdout.as_str()), (2, "4455 18\n121212 18\n"));
    assert_eq!(solved.stderr, "error: file: line 2: move 7: column 4 is full\n");
    assert_eq!(load(&["show", "--json"], text).stdout.lines().count(), 2);
    load(&["play"], "4455\n4453").assert_refused("line 2: a second position");
    load(&["show"], "4,4,5\n3,2,2,1").assert_refused("lines 1 and 2 could be one game or two");
    assert_eq!(
        load(&["solve", "--from=lines"], "4,4,5,5\n1,2,1,2,1,2").stdout,
        "4455 18\n121212 18\n"
    );
}

#[test]
fn a_table_past_the_limit_of_a_text_is_read_row_by_row() {
    let text = "note,moves\n".to_owned() + &format!("{},121212\n", "n".repeat(999)).repeat(1100);
    for solved in [load(&["solve"], &text), feed(&["solve"], text.clone())] {
        assert_eq!((solved.stdout, solved.stderr), ("121212 18\n".repeat(1100), String::new()));
    }
    load(&["solve"], &GRID.repeat(13_000)).assert_refused("limit of 1 MiB");
}

#[test]
fn what_was_assumed_is_said_with_the_flag_that_changes_it() {
    let even = "| | | |x|o| | |";
    let assumed = load(&["show"], even);
    assert!(
        assumed.stderr.contains("x is to move; pass --to-move=o")
            && assumed.stderr.contains("--rows 6"),
        "{assumed:?}"
    );
    let told = load(&["show", "--rows=6", "--to-move=o"], even);
    assert!(
        told.stdout.lines().count() == 9 && told.stdout.ends_with("|x|o| | |\nPlayer 2's turn\n"),
        "{told:?}"
    );

    assert_eq!(feed(&["solve"], "[4, 4, 5, 5]\n".repeat(9)).stderr.lines().count(), 1);
    let from_zero = load(&["solve", "--from=zero-based"], "[3, 3, 4, 4]");
    assert_eq!((from_zero.stdout.as_str(), from_zero.stderr.as_str()), ("4455 18\n", ""));
    load(&["solve"], "[3, 0]").assert_refused("--from zero-based");
    assert!(feed(&["solve"], "44 53").stderr.contains("53 can be no score"));
    assert_eq!(feed(&["solve", "--weak"], "moves,score\n1,2").stdout, "1 1\n");
}

#[test]
fn the_grid_of_a_game_that_player_2_began_reads_back_the_same() {
    let home = tempfile::tempdir().unwrap();
    run_in(&home, &["play"], "rematch\n4\n5\nsave game\n");
    let shown = run_in(&home, &["show", "--load=game"], "").stdout;
    let again = load(&["show"], &shown);
    assert_eq!((again.stdout, again.stderr), (shown, String::new()));
}

#[test]
fn a_program_that_waits_for_each_answer_gets_it_whatever_its_first_line() {
    for first in ["4455", "1212121", "1. d1 d2", "nonsense", "moves"] {
        let mut solver = Command::new(PROGRAM)
            .arg("solve")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut input = solver.stdin.take().unwrap();
        let mut answers = BufReader::new(solver.stdout.take().unwrap()).lines().map(Result::unwrap);
        writeln!(input, "{first}\n121212").unwrap();
        assert!(answers.any(|line| line == "121212 18"), "{first}");
        drop(input);
        solver.wait().unwrap();
    }
}

#[test]
fn a_slow_pipe_gives_the_same_answers_as_a_quick_one() {
    let slowly = |command: &'static str, first: &'static str, rest: &'static str| {
        let mut program = Command::new(PROGRAM);
        program.arg(command).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut program = program.spawn().unwrap();
        let mut input = program.stdin.take().unwrap();
        input.write_all(first.as_bytes()).unwrap();
        thread::sleep(Duration::from_millis(2500));
        input.write_all(rest.as_bytes()).unwrap();
        drop(input);
        let printed = String::from_utf8(program.wait_with_output().unwrap().stdout).unwrap();
        assert_eq!(printed, feed(&[command], [first, rest].concat()).stdout);
        printed
    };
    thread::scope(|scope| {
        scope.spawn(|| assert_eq!(slowly("show", "", "4455\n"), run(&["show", "4455"]).stdout));
        scope.spawn(|| assert_eq!(slowly("solve", "1. d1 d2\n", "2. d3 e1\n"), "4445 3\n"));
        let (upper, lower) = GRID.split_at(GRID.len() - 14);
        assert_eq!(slowly("solve", upper, lower), format!("{GRID_FEN} 18\n"));
    });
}

#[test]
fn json_that_counts_from_0_says_so_and_reads_back() {
    for command in ["show", "analyze"] {
        let printed = run(&[command, "--json", "--zero-based", "3342"]);
        assert_eq!(printed.json()["first_column"], 0);
        assert_eq!(load(&["solve"], &printed.stdout).stdout, "4453 -2\n");
    }
}

#[test]
fn whatever_is_passed_over_or_at_fault_is_said_once() {
    for (text, said) in [("44 5", "write 445"), ("4453 2 2 1 1 3 3 4", "\"2 2 1 1 3 3 4\" after")] {
        assert!(run(&["solve", text]).stderr.contains(said), "{text}");
    }
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("set"), "1,2,1,2,1,2 3\n2,3,2,3,2,3 4\n3,4,3,4,3,4 5\n").unwrap();
    let wide = run_in(&home, &["bench", "set", "--columns=10", "--weak"], "");
    assert_eq!((wide.status, wide.stderr.lines().count()), (0, 1), "{wide:?}");

    let names: Vec<String> = (0..42).map(|cell| format!("cell{cell}")).collect();
    let row = |cells: &str| format!("{}{cells}\n", "0,".repeat(38));
    let table = names.join(",") + "\n" + &row("1,2,1,7") + &row("0,0,0,1");
    for stderr in [feed(&["show"], table.clone()).stderr, load(&["show"], &table).stderr] {
        assert_eq!(stderr.matches("line 2").count(), 1, "{stderr}");
    }
    feed(&["show"], "# ...x...\n").assert_refused("every line starts with #");
    load(&["solve"], "3342\n3301\n").assert_refused("--from zero-based");
}

#[test]
fn bench_checks_results_with_weak() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("set"), "moves,class\n4455,win\n44553,win\n44553,loss\n").unwrap();
    let report = run_in(&home, &["bench", "set", "--weak", "--json"], "");
    assert!(report.json()["wrong"] == 1 && report.stderr.contains("line 4"), "{report:?}");
    assert!(run_in(&home, &["bench", "set"], "").stderr.contains("pass --weak"));
}

#[cfg(unix)]
#[test]
fn input_with_no_line_ends_is_refused_at_a_limit() {
    for arguments in [
        &["solve"][..],
        &["play"],
        &["engine"],
        &["bench", "/dev/zero"],
        &["show", "--load=/dev/zero"],
    ] {
        let zeros = fs::File::open("/dev/zero").unwrap();
        let output = Command::new(PROGRAM).args(arguments).stdin(zeros).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{arguments:?}");
    }
}
