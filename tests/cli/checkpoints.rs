use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::{PROGRAM, run_in};

#[test]
fn a_killed_solve_has_shown_its_bounds_and_goes_on_from_its_checkpoint() {
    let home = tempfile::tempdir().unwrap();
    let solve = ["solve", "-", "--columns=9", "--rows=7", "--threads=1", "--checkpoint=work"];
    let briefly = [&solve[..], &["--time=0.05"]].concat();
    let mut command = Command::new(PROGRAM);
    command.args(solve).arg("--time=70").current_dir(&home).stderr(Stdio::piped());
    let mut first = command.spawn().unwrap();
    let mut log = BufReader::new(first.stderr.take().unwrap()).lines().map(Result::unwrap);
    let has_kept_work = || fs::read_to_string(home.path().join("work")).unwrap().contains("= ");
    let line = log.find(|_| has_kept_work()).unwrap();
    let beside = run_in(&home, &briefly, "");
    first.kill().unwrap();
    first.wait().unwrap();
    assert!(line.contains("The score is in -") && line.contains("% of lines settled"), "{line}");
    assert!(beside.status == 1 && beside.stderr.contains("another run"), "{beside:?}");

    let second = run_in(&home, &briefly, "");
    assert!(second.stderr.starts_with("Resuming work, after "), "{second:?}");
    assert!(second.stderr.contains("kept in work; run this again"), "{second:?}");
    assert!(second.stdout.starts_with("- -") && second.stdout.contains(".."), "{second:?}");
}

#[test]
fn a_checkpoint_serves_one_board_and_replaces_no_other_file() {
    let home = tempfile::tempdir().unwrap();
    let solve =
        |more: &[&str]| run_in(&home, &[&["solve", "--checkpoint=work"], more].concat(), "");
    solve(&["-", "--rows=20"]).assert_refused("128");
    assert!(!home.path().join("work").exists());
    assert_eq!(solve(&["4455", "-"]).stdout, "4455 18\n- 1\n");
    solve(&["-", "--rows=4"]).assert_refused("work: it is for 7 wide, 6 high");
    let mixed = solve(&["4455", "5/5/5/5 x"]);
    assert!(
        mixed.stdout == "4455 18\n" && mixed.stderr.contains("a run of their own"),
        "{mixed:?}"
    );

    fs::write(home.path().join("work"), "4455\n").unwrap();
    solve(&["-"]).assert_refused("another kind of file");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_stops_the_solve_and_the_work_so_far_is_resumed() {
    let home = tempfile::tempdir().unwrap();
    let solve = ["solve", "-", "--columns=6", "--checkpoint=work"];
    let output = Command::new("sh")
        .args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$0\" \"$@\"", PROGRAM])
        .args(solve)
        .current_dir(&home)
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    assert!(String::from_utf8_lossy(&output.stderr).contains("run this again to go on"));
    let resumed = run_in(&home, &solve, "");
    assert!(resumed.stdout == "- -1\n" && resumed.stderr.contains("Resuming"), "{resumed:?}");
}
