//! A bot of one's own: against a person, and what the arena shows of it.

use std::fs;

use tempfile::TempDir;

use crate::{PROGRAM, run, run_in};

/// A home with a `bot.sh` that notes what it hears, and does this on `go`.
fn home_with_bot(on_go: &str) -> TempDir {
    let home = tempfile::tempdir().unwrap();
    let script = format!(
        "while read word rest; do echo $word $rest >> heard; case $word in ugi) echo ugiok;; \
         isready) echo readyok;; go) {on_go};; esac; done"
    );
    fs::write(home.path().join("bot.sh"), script).unwrap();
    home
}

fn read(home: &TempDir, name: &str) -> String {
    fs::read_to_string(home.path().join(name)).unwrap()
}

#[test]
fn a_person_plays_the_bot_and_a_saved_game_never_names_its_command() {
    let home = home_with_bot("echo bestmove 7");
    let input = "1\n1\nsave game.c4\nundo\nundo\n2\n2\n2\n2\n";
    let played = run_in(&home, &["play", "--player2", "ugi:sh bot.sh", "--time=30"], input);
    assert!(played.status == 0 && played.stdout.contains("Player 1 wins!"), "{played:?}");
    let heard = read(&home, "heard");
    assert!(heard.contains("position startpos moves 1 7 1\ngo movetime 30000\n"), "{heard}");
    assert_eq!(heard.matches("uginewgame").count(), 2, "{heard}");
    assert!(heard.ends_with("quit\n"), "{heard}");

    assert!(read(&home, "game.c4").contains("name2: Computer (bot)\nsymbol2: o\nplayer2: human"));
    assert_eq!(run_in(&home, &["show", "--load=game.c4", "--json"], "").json()["to_move"], 1);
}

#[test]
fn two_bots_play_each_other_on_any_board() {
    let engine = |level| format!("ugi:'{PROGRAM}' engine --level {level} --seed 1");
    let played = run(&[
        "play",
        "--player1",
        &engine("random"),
        "--player2",
        &engine("hard"),
        "--columns=10",
        "--name2=Bo",
    ]);
    assert!(played.status == 0 && played.stdout.ends_with("wins!\n"), "{played:?}");
}

#[test]
fn a_bot_that_fails_a_person_says_how() {
    let home = home_with_bot("echo out of ideas >&2; exit 1");
    let played = run_in(&home, &["play", "--player2", "ugi:sh bot.sh", "--time=30"], "4\n");
    assert_eq!(played.status, 1);
    assert!(played.stderr.contains("The bot crashed") && played.stderr.contains("out of ideas"));
    run(&["play", "--player2", "ugi:./no-such-bot"]).assert_refused("can't be started");
}

#[test]
fn the_arena_shows_the_end_of_a_crashed_bots_stderr_once_and_logs_every_line() {
    let home = home_with_bot("seq 30000 >&2; printf 'it \\033[31mbroke' >&2; exit 1");
    let arguments =
        ["arena", "ugi:sh bot.sh", "easy", "--games=2", "--threads=1", "--time=30", "--log=log"];
    let stderr = run_in(&home, &arguments, "").stderr;
    assert_eq!(stderr.matches("| 30000\n  | it \\u{1b}[31mbroke\n").count(), 1, "{stderr}");
    assert!(stderr.lines().count() < 30, "{stderr}");

    let log = read(&home, "log");
    let lines: Vec<&str> = log.lines().map(|line| line.split_once(' ').unwrap().1).collect();
    assert_eq!(lines[..3], ["#1 = ugi:sh bot.sh", "#1 > ugi", "#1 < ugiok"]);
    assert!(lines.contains(&"#2 > go movetime 30000") && lines.contains(&"#2 ! 29999"));
    run_in(&home, &arguments, "").assert_refused("give --log a new file");
}
