use std::fs;

use connect4_desktop::{Host, HostSetup};
use connect4_session::view::DialogBody;
use connect4_session::{DialogCommand, FileCommand};

use crate::{assert_problem, dialog, play};

#[test]
fn saving_replaces_unasked_only_what_this_session_wrote_or_read() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("game");
    let mut host = Host::new(HostSetup::default(), || ());
    for moves in ["", "4"] {
        play(&mut host, moves);
        host.apply(FileCommand::Save(path.clone())).unwrap();
        assert_eq!(dialog(&mut host), None);
    }

    fs::write(&path, "12").unwrap();
    host.apply(FileCommand::Save(path.clone())).unwrap();
    assert!(matches!(dialog(&mut host), Some(DialogBody::Question { .. })));
    assert_eq!(fs::read_to_string(&path).unwrap(), "12");
    host.apply(DialogCommand::Close).unwrap();

    host.apply(FileCommand::Load(path.clone())).unwrap();
    host.wait_for_storage();
    host.apply(FileCommand::Save(path.clone())).unwrap();
    assert_eq!(dialog(&mut host), None);
    assert!(fs::read_to_string(&path).unwrap().contains("moves: 12\n"));

    host.apply(FileCommand::Save(path.join("under a file"))).unwrap();
    assert_problem(&mut host, "can't be saved");
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1, "no draft is left");
}

#[cfg(unix)]
#[test]
fn a_pipe_is_refused_so_that_it_cannot_hold_up_the_disk() {
    let home = tempfile::tempdir().unwrap();
    let pipe = home.path().join("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let mut host = Host::new(HostSetup::default(), || ());
    host.apply(FileCommand::Load(pipe)).unwrap();
    assert_problem(&mut host, "not a plain file");
}

#[cfg(unix)]
#[test]
fn a_disk_that_does_not_answer_holds_up_no_command() {
    let home = tempfile::tempdir().unwrap();
    let folders = crate::folders(&home);
    fs::create_dir(&folders.config).unwrap();
    // Reading these settings waits until something is written to them.
    let settings = folders.config.join("settings.json");
    assert!(std::process::Command::new("mkfifo").arg(&settings).status().unwrap().success());

    let mut host = crate::at_home(&home);
    host.apply(connect4_session::Command::ToggleSound).unwrap();
    play(&mut host, "44");
    host.apply(connect4_session::DialogKind::Games).unwrap();
    host.poll();
    assert!(!host.view().has_sound && host.view().board.moves == "44");
    fs::write(settings, r#"{"version": 1}"#).unwrap();
}
