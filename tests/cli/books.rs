use std::fs;

use crate::{run, run_in};

const SMALL: [&str; 4] = ["book", "b", "--rows=4", "--columns=5"];

#[test]
fn a_file_that_would_be_lost_is_refused_before_any_work() {
    let home = tempfile::tempdir().unwrap();
    let make = |flags: &[&str]| run_in(&home, &[&SMALL[..], flags].concat(), "");
    let book = home.path().join("b");
    assert_eq!(make(&["--depth=2"]).status, 0);
    let bytes = fs::read(&book).unwrap();
    fs::remove_file(home.path().join("b.journal")).unwrap();

    make(&["--depth=2", "--connect=3"]).assert_refused("is the book for 5 wide, 4 high");
    assert_eq!((fs::read(&book).unwrap(), fs::read_dir(&home).unwrap().count()), (bytes, 1));

    fs::File::create(&book).unwrap().set_len(1 << 30).unwrap();
    make(&["--depth=3"]).assert_refused("is no book");
    fs::write(&book, "").unwrap();
    assert_eq!(make(&["--depth=3"]).status, 0, "an empty file holds nothing");
    run_in(&home, &["book", ".", "--depth=0"], "").assert_refused("not a plain file");
}

#[test]
fn a_book_is_added_to_and_never_made_smaller() {
    let home = tempfile::tempdir().unwrap();
    let make = |flags: &[&str]| {
        assert_eq!(run_in(&home, &[&SMALL[..], flags].concat(), "").status, 0);
        let journal = home.path().join("b.journal");
        let solved = fs::read_to_string(&journal).unwrap().lines().count() - 1;
        fs::remove_file(journal).unwrap();
        (fs::read(home.path().join("b")).unwrap(), solved)
    };
    let (first, solved) = make(&["--depth=2"]);
    assert_eq!(solved, 13);
    assert_eq!(make(&["--depth=1"]), (first.clone(), 0));
    let (larger, solved) = make(&["--depth=2", "--extra=50"]);
    assert!(larger.len() > first.len() && (50..55).contains(&solved), "{solved}");
    assert_eq!(make(&["--depth=2", "--extra=50"]), (larger, 0));
}

#[test]
fn a_book_that_memory_cannot_hold_is_refused_at_once() {
    run(&["book", "b", "--rows=1", "--columns=24", "--depth=12"]).assert_refused("smaller --depth");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_leaves_the_old_book_whole() {
    let home = tempfile::tempdir().unwrap();
    run_in(&home, &[&SMALL[..], &["--depth=2"]].concat(), "");
    let before = fs::read(home.path().join("b")).unwrap();
    let output = std::process::Command::new("sh")
        .args(["-c", "trap '' XFSZ; ulimit -f 0; exec \"$0\" \"$@\" --depth=2", crate::PROGRAM])
        .args(SMALL)
        .current_dir(&home)
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    assert_eq!(fs::read(home.path().join("b")).unwrap(), before);
}

#[test]
fn a_damaged_book_of_version_1_is_blamed_and_then_mended() {
    let home = tempfile::tempdir().unwrap();
    let mut bytes = include_bytes!("../../crates/engine/tests/samples/v1.book").to_vec();
    // The first record is the empty board's, which is a draw.
    let score = 9 + usize::from(bytes[8]);
    bytes[score] = 2;
    fs::write(home.path().join("b"), bytes).unwrap();
    let solve = || run_in(&home, &["solve", "-", "--line", "--book=b", SMALL[2], SMALL[3]], "");
    solve().assert_refused("the opening book has a wrong score");
    solve().assert_refused("b has no checksum");

    assert_eq!(run_in(&home, &[&SMALL[..], &["--depth=0"]].concat(), "").status, 0);
    let mended = solve();
    assert!(mended.stdout.starts_with("- 0 ") && mended.stderr.is_empty(), "{mended:?}");
}
