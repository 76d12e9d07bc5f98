use crate::{feed, run, run_in};

/// What line mode prints as it passes through these games.
pub fn boards(games: &[&str]) -> String {
    games.iter().map(|moves| run(&["show", moves]).stdout).collect()
}

#[test]
fn it_prints_after_each_change_and_reads_on_after_a_win() {
    let played = feed(&["play", "--moves", "121212"], " 1 \r\n2\nUNDO\nNew\nundo\nredo\nquit\n4\n");
    assert_eq!(played.stdout, boards(&["121212", "1212121", "121212", "", "121212", ""]));
    assert!(played.status == 0 && played.stderr.starts_with("The game is over"), "{played:?}");
}

#[test]
fn a_bad_line_gives_the_valid_columns_and_costs_no_turn() {
    let endless = "4".repeat(100_000);
    let lines: [&[u8]; 10] = [
        b"8",
        b"0",
        b"-1",
        b"4.5",
        b"four",
        b"",
        &[b'9'; 30],
        b"\xff\xfe",
        b"\x1b[2J",
        endless.as_bytes(),
    ];
    for line in lines {
        let played = feed(&["play"], [line, b"\n4\n"].concat());
        assert_eq!((played.status, &played.stdout), (0, &boards(&["", "4"])));
        assert!(
            played.stderr.contains("1 to 7") && !played.stderr.contains('\u{1b}'),
            "{}",
            played.stderr
        );
        assert_eq!(played.stderr.lines().count(), 1);
    }
}

#[test]
fn a_full_column_is_named_in_the_numbers_that_people_type() {
    assert_eq!(feed(&["play", "--moves", "444444"], "4\n").stderr, "Column 4 is full\n");
    assert_eq!(
        feed(&["play", "--moves", "333333", "--zero-based"], "3\n").stderr,
        "Column 3 is full\n"
    );
}

#[test]
fn a_rematch_swaps_who_starts() {
    let played = feed(&["play", "--name2", "Bo"], "rematch\n");
    assert!(played.stdout.ends_with("Bo's turn\n"));
}

#[test]
fn it_reads_no_settings_and_stores_nothing() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join(".config/connect4");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("settings.json"), r#"{"version": 1, "name1": "Ann"}"#).unwrap();
    assert_eq!(run_in(&home, &["play"], "4\n").stdout, boards(&["", "4"]));
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 1);
}

#[test]
fn the_computers_move_is_told_on_stderr_so_that_stdout_keeps_its_shape() {
    let played = feed(&["play", "--moves=121212", "--player1=easy"], "");
    assert_eq!(
        (played.stdout, played.stderr.as_str()),
        (boards(&["121212", "1212121"]), "Computer played column 1\n")
    );
}

#[test]
fn a_loaded_grid_says_what_was_assumed_and_cannot_be_undone() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("grid"), ".......\n".repeat(5) + "...xo..").unwrap();
    let played = run_in(&home, &["play"], "load grid\nundo\nreview\n");
    assert!(
        played.stderr.contains("add the line \"o to move\"")
            && played.stderr.ends_with("Nothing to undo\n"),
        "{played:?}"
    );
    assert!(
        played.stdout.starts_with(&boards(&["", "45"]))
            && played.stdout.contains("no moves to review"),
        "{played:?}"
    );
}

#[test]
fn saving_over_the_loaded_file_loses_no_notes() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("notes.txt");
    let play_and_save =
        || run_in(&home, &["play", "--plain", "--load=notes.txt"], "5\nsave notes.txt\n");
    let notes = "# Both take the centre\n44\n";
    std::fs::write(&path, notes).unwrap();
    assert!(play_and_save().stderr.contains("was not replaced"));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), notes);

    run_in(&home, &["play", "--plain"], "4\n4\nsave game.c4\n");
    let saved = std::fs::read_to_string(home.path().join("game.c4")).unwrap();
    let saved = saved.replace("moves:", "# Both take the centre\nmoves:");
    std::fs::write(&path, &saved).unwrap();
    assert_eq!(play_and_save().stderr, "");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), saved.replace(": 44", ": 445"));
}
