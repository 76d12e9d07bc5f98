use std::fs;

use connect4_desktop::{Host, HostSetup};
use connect4_session::{DialogCommand, FileCommand};

use crate::{assert_problem, dialog, is_asking, play};

#[test]
fn saving_replaces_unasked_only_what_this_session_wrote_or_read() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("game");
    let mut host = Host::new(HostSetup::default(), || ()).unwrap();
    for moves in ["", "4"] {
        play(&mut host, moves);
        host.apply(FileCommand::Save(path.clone())).unwrap();
        assert_eq!(dialog(&mut host), None);
    }

    fs::write(&path, "12").unwrap();
    host.apply(FileCommand::Save(path.clone())).unwrap();
    assert!(is_asking(&mut host));
    assert_eq!(fs::read_to_string(&path).unwrap(), "12");
    host.apply(DialogCommand::Close).unwrap();

    host.apply(FileCommand::Load(path.clone())).unwrap();
    host.wait_for_storage();
    host.apply(FileCommand::Save(path.clone())).unwrap();
    assert!(is_asking(&mut host), "it is in another form");
    assert_eq!(fs::read_to_string(&path).unwrap(), "12");
    host.apply(DialogCommand::Confirm).unwrap();
    assert_eq!(dialog(&mut host), None);

    let noted = format!("# A note\n{}", fs::read_to_string(&path).unwrap());
    fs::write(&path, &noted).unwrap();
    host.apply(FileCommand::Load(path.clone())).unwrap();
    host.wait_for_storage();
    for (save, column, moves) in
        [(FileCommand::Save as fn(_) -> _, "3", "123"), (FileCommand::SaveOver, "4", "1234")]
    {
        play(&mut host, column);
        host.apply(save(path.clone())).unwrap();
        assert_eq!(dialog(&mut host), None);
        assert_eq!(
            fs::read_to_string(&path).unwrap(),
            noted.replace(": 12\n", &format!(": {moves}\n"))
        );
    }

    host.apply(FileCommand::Save(path.join("under a file"))).unwrap();
    assert_problem(&mut host, "can't be saved");
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1, "no draft is left");
}

#[cfg(unix)]
fn make_pipe(path: &std::path::Path) {
    assert!(std::process::Command::new("mkfifo").arg(path).status().unwrap().success());
}

#[cfg(unix)]
#[test]
fn a_pipe_is_neither_read_nor_replaced() {
    let home = tempfile::tempdir().unwrap();
    let folders = crate::folders(&home);
    fs::create_dir(&folders.config).unwrap();
    let pipe = folders.config.join("settings.json");
    make_pipe(&pipe);
    assert!(connect4_desktop::load_settings(&folders).is_err());
    for command in [FileCommand::Load, FileCommand::Save, FileCommand::SaveOver] {
        let mut host = Host::new(HostSetup::default(), || ()).unwrap();
        host.apply(command(pipe.clone())).unwrap();
        assert_problem(&mut host, "not a plain file");
        assert!(!pipe.is_file());
    }
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("game");
    fs::write(&path, "12").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let mut host = Host::new(HostSetup::default(), || ()).unwrap();
    host.apply(FileCommand::SaveOver(path.clone())).unwrap();
    assert_problem(&mut host, "it is read-only");
    assert_eq!(fs::read_to_string(&path).unwrap(), "12");
}

#[cfg(unix)]
#[test]
fn saving_writes_through_a_link_even_to_a_file_that_is_not_there_yet() {
    let home = tempfile::tempdir().unwrap();
    let link = home.path().join("link");
    std::os::unix::fs::symlink("target", &link).unwrap();
    let mut host = Host::new(HostSetup::default(), || ()).unwrap();
    for (moves, all) in [("4", "4"), ("5", "45")] {
        play(&mut host, moves);
        host.apply(FileCommand::Save(link.clone())).unwrap();
        assert_eq!(dialog(&mut host), None);
        let saved = fs::read_to_string(home.path().join("target")).unwrap();
        assert!(link.is_symlink() && saved.contains(&format!("moves: {all}\n")));
    }
}

#[cfg(unix)]
#[test]
fn a_disk_that_does_not_answer_holds_up_no_command() {
    let home = tempfile::tempdir().unwrap();
    let mut host = crate::at_home(&home);
    let unfinished = home.path().join("data/unfinished");
    fs::create_dir_all(&unfinished).unwrap();
    host.apply(FileCommand::Save(unfinished.join("a.c4"))).unwrap();
    host.wait_for_storage();
    // Listing that game opens its lock, which waits until something is written to it.
    make_pipe(&unfinished.join("a.lock"));

    host.apply(connect4_session::DialogKind::Games).unwrap();
    host.apply(connect4_session::Command::ToggleSound).unwrap();
    play(&mut host, "44");
    host.poll();
    assert!(host.is_storage_busy() && !host.view().has_sound && host.view().board.moves == "44");
    fs::write(unfinished.join("a.lock"), "").unwrap();
}

#[test]
fn saving_clears_the_drafts_in_its_folder_and_nothing_else() {
    let home = tempfile::tempdir().unwrap();
    let [draft, own] =
        [".connect4-draft-a1B2c3.tmp", ".connect4-backup"].map(|name| home.path().join(name));
    for path in [&draft, &own] {
        fs::write(path, "44").unwrap();
    }
    let mut host = Host::new(HostSetup::default(), || ()).unwrap();
    host.apply(FileCommand::Save(home.path().join("game"))).unwrap();
    host.wait_for_storage();
    assert!(!draft.exists() && own.exists());
}
