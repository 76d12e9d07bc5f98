//! What is left when a command is refused, or the system refuses it something.

use crate::run_in;

#[test]
fn a_refused_command_leaves_no_file() {
    let no_memory = "--memory=8000000000000";
    for (arguments, input) in [
        (&["solve", "--checkpoint=f", "48"][..], ""),
        (&["solve", "--checkpoint=f"], "1111111\n"),
        (&["solve", "--checkpoint=f", "4", no_memory], ""),
        (&["book", "f", "--depth=1", no_memory], ""),
        (&["dataset", "f", no_memory], ""),
        (&["dataset", "f", "--depth=50"], ""),
        (&["arena", "easy", "ugi:./no-such-bot", "--out=f", "--log=g"], ""),
    ] {
        let home = tempfile::tempdir().unwrap();
        let run = run_in(&home, arguments, input);
        assert!(run.status != 0 && run.stderr.contains("error: "), "{arguments:?}: {run:?}");
        assert_eq!(std::fs::read_dir(&home).unwrap().count(), 0, "{arguments:?}: {run:?}");
    }
}

#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
#[test]
fn a_refused_thread_is_an_error_or_is_done_without() {
    let home = tempfile::tempdir().unwrap();
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let link = format!("http://{}/?game=abc", listener.local_addr().unwrap());
    // No system has room for a stack of this size.
    let without_threads = |arguments: &[&str]| {
        let mut program = crate::program(&home);
        crate::finish(program.env("RUST_MIN_STACK", (1u64 << 60).to_string()).args(arguments))
    };
    for arguments in [
        &["play", "--plain"][..],
        &["play", "--plain", "--player2=ugi:cat"],
        &["join", &link],
        &["engine"],
        &["arena", "easy", "easy", "--out=f"],
        &["arena", "auto", "ugi:cat", "--log=f"],
        &["book", "f", "--depth=1"],
        &["dataset", "f"],
    ] {
        let run = without_threads(arguments);
        assert!(matches!(run.status, 1 | 2), "{arguments:?}: {run:?}");
        assert!(run.stderr.contains("refused to start a thread"), "{arguments:?}: {run:?}");
        assert_eq!(std::fs::read_dir(&home).unwrap().count(), 0, "{arguments:?}");
    }
    let solved = without_threads(&[
        "solve",
        "-",
        "--columns=6",
        "--rows=5",
        "--threads=2",
        "--checkpoint=f",
    ]);
    assert_eq!((solved.status, solved.stdout.as_str()), (0, "- 0\n"), "{solved:?}");
}
