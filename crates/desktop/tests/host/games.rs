use std::fs;
use std::path::Path;

use connect4_desktop::Host;
use connect4_formats::{ImportHints, read_game};
use connect4_session::{
    BoardCommand, Command, DialogCommand, DialogKind, FileCommand, PlayCommand,
};
use tempfile::TempDir;

use crate::{assert_problem, at_home, is_asking, play};

/// The moves of every game in one of the data folders, sorted.
fn games_in(home: &TempDir, folder: &str) -> Vec<String> {
    let mut games = Vec::new();
    for entry in fs::read_dir(home.path().join("data").join(folder)).into_iter().flatten() {
        let bytes = fs::read(entry.unwrap().path()).unwrap();
        let imported = read_game(&bytes, &ImportHints::default()).unwrap();
        games.push(imported.game().to_string());
    }
    games.sort();
    games
}

/// Puts a file where a folder should be, which stops even root from writing there.
fn block(folder: &Path) {
    fs::create_dir_all(folder.parent().unwrap()).unwrap();
    fs::write(folder, "not a folder").unwrap();
}

/// Quits, and says whether that ended the session without a question.
fn quits_at_once(host: &mut Host) -> bool {
    host.apply(Command::Quit).unwrap();
    host.wait_for_storage();
    host.view().has_ended
}

#[test]
fn an_unfinished_game_is_offered_again_and_a_finished_one_is_in_the_history() {
    let home = tempfile::tempdir().unwrap();
    let mut host = at_home(&home);
    play(&mut host, "1212");
    assert!(quits_at_once(&mut host));
    drop(host);

    let mut host = at_home(&home);
    host.apply(PlayCommand::Continue).unwrap();
    play(&mut host, "121");
    drop(host);
    assert_eq!(games_in(&home, "history"), ["1212121"]);
    assert!(games_in(&home, "unfinished").is_empty());

    let mut host = at_home(&home);
    assert_eq!(host.view().message, None);
    host.apply(DialogKind::Games).unwrap();
    host.wait_for_storage();
    host.apply(FileCommand::Study(0)).unwrap();
    assert!(host.view().coach.as_ref().unwrap().heading.starts_with("How Player 2 lost"));

    host.apply(DialogKind::Games).unwrap();
    host.wait_for_storage();
    host.apply(FileCommand::AskToDelete(0)).unwrap();
    host.apply(connect4_session::DialogCommand::Confirm).unwrap();
    host.wait_for_storage();
    assert!(games_in(&home, "history").is_empty());
}

#[test]
fn a_game_that_is_passed_over_or_left_goes_to_the_history() {
    let home = tempfile::tempdir().unwrap();
    play(&mut at_home(&home), "11");
    let mut host = at_home(&home);
    play(&mut host, "22");
    host.apply(Command::NewGame).unwrap();
    drop(host);
    assert_eq!(games_in(&home, "history"), ["11", "22"]);
    assert!(games_in(&home, "unfinished").is_empty());
}

#[test]
fn two_copies_lose_none_of_each_others_games() {
    let home = tempfile::tempdir().unwrap();
    let mut first = at_home(&home);
    play(&mut first, "12");
    first.wait_for_storage();
    let mut second = at_home(&home);
    assert_eq!(second.view().message, None, "a running copy's game is not offered");
    play(&mut first, "12121");
    play(&mut second, "1212121");
    for (mut copy, unfinished) in [(first, "5"), (second, "6")] {
        copy.apply(Command::NewGame).unwrap();
        play(&mut copy, unfinished);
    }
    assert_eq!(games_in(&home, "history"), ["1212121", "1212121"]);
    assert_eq!(games_in(&home, "unfinished"), ["5", "6"]);
}

#[test]
fn a_game_that_the_history_cannot_take_stays_among_the_unfinished() {
    let home = tempfile::tempdir().unwrap();
    block(&home.path().join("data/history"));
    let mut host = at_home(&home);
    for moves in ["4453", "77", "1212121"] {
        play(&mut host, moves);
        host.apply(Command::NewGame).unwrap();
    }
    assert_problem(&mut host, "can't be kept");
    assert!(quits_at_once(&mut host), "nothing would be lost");
    drop(host);
    assert_eq!(games_in(&home, "unfinished"), ["1212121", "4453", "77"]);

    let mut host = at_home(&home);
    host.apply(PlayCommand::Continue).unwrap();
    assert!(host.view().board.columns[0].can_drop, "a finished game is not offered");
}

#[test]
fn a_game_that_can_be_kept_nowhere_is_not_dropped_unasked_and_is_stored_once_it_can_be() {
    let home = tempfile::tempdir().unwrap();
    let data = home.path().join("data");
    block(&data);
    let mut host = at_home(&home);
    play(&mut host, "445");
    host.apply(Command::NewGame).unwrap();
    assert!(!quits_at_once(&mut host));
    assert!(is_asking(&mut host));
    host.apply(DialogCommand::Close).unwrap();
    assert_problem(&mut host, "can't be kept");

    fs::remove_file(data).unwrap();
    assert!(quits_at_once(&mut host));
    assert_eq!(games_in(&home, "history"), ["445"]);
}

#[test]
fn a_continued_game_keeps_its_tally() {
    let home = tempfile::tempdir().unwrap();
    let mut host = at_home(&home);
    for moves in ["1212121", "1212121", "12121232"] {
        play(&mut host, moves);
        host.apply(Command::NewGame).unwrap();
    }
    play(&mut host, "44");
    drop(host);

    let mut host = at_home(&home);
    host.apply(PlayCommand::Continue).unwrap();
    assert_eq!(host.view().tally.as_ref().unwrap().score, "2 – 1");
    play(&mut host, "55663");
    assert_eq!(host.view().tally.as_ref().unwrap().score, "3 – 1");
    drop(host);
    assert_eq!(games_in(&home, "history").len(), 4);
}

#[test]
fn what_a_kill_left_is_cleared_and_what_is_in_use_is_not() {
    let home = tempfile::tempdir().unwrap();
    let create = |name: &str| {
        let path = home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let file = fs::File::create(&path).unwrap();
        file.set_modified(std::time::SystemTime::UNIX_EPOCH).unwrap();
        file
    };
    let left = [
        "data/unfinished/.connect4-draft-a1B2c3.tmp",
        "data/history/.connect4-draft-zzzzzz.tmp",
        "config/.connect4-draft-000000.tmp",
        "data/unfinished/1-2.lock",
    ];
    let held = ["data/unfinished/.connect4-draft-inUse1.tmp", "data/unfinished/3-4.lock"];
    let foreign = ["data/history/.connect4-my notes", "data/history/mine.lock"];
    for name in left.iter().chain(&foreign) {
        create(name);
    }
    let locks = held.map(create);
    for lock in &locks {
        lock.lock().unwrap();
    }

    drop(at_home(&home));
    let exists = |name: &&str| home.path().join(name).exists();
    assert!(!left.iter().any(exists) && held.iter().chain(&foreign).all(exists));
}

#[test]
fn the_history_has_only_the_last_ending_of_a_game_even_after_a_restart() {
    let home = tempfile::tempdir().unwrap();
    let mut host = at_home(&home);
    play(&mut host, "1212121");
    host.apply(Command::NewGame).unwrap();
    play(&mut host, "1212121");
    host.apply(BoardCommand::Undo).unwrap();
    play(&mut host, "32");
    host.wait_for_storage();
    assert_eq!(games_in(&home, "history"), ["1212121", "12121232"]);
    host.apply(BoardCommand::Undo).unwrap();
    play(&mut host, "4");
    drop(host);

    let mut host = at_home(&home);
    host.apply(PlayCommand::Continue).unwrap();
    play(&mut host, "1");
    host.apply(BoardCommand::Undo).unwrap();
    drop(host);
    assert_eq!(games_in(&home, "history"), ["1212121", "121212341"]);
    assert!(games_in(&home, "unfinished").is_empty());
}

#[test]
fn an_ending_stays_in_the_history_until_the_game_that_replaces_it_is_stored() {
    let home = tempfile::tempdir().unwrap();
    let unfinished = home.path().join("data/unfinished");
    block(&unfinished);
    let mut host = at_home(&home);
    play(&mut host, "1212121");
    host.apply(BoardCommand::Undo).unwrap();
    play(&mut host, "3");
    host.wait_for_storage();
    assert_eq!(games_in(&home, "history"), ["1212121"]);

    fs::remove_file(unfinished).unwrap();
    assert!(quits_at_once(&mut host));
    drop(host);
    assert!(games_in(&home, "history").is_empty());
    assert_eq!(games_in(&home, "unfinished"), ["1212123"]);
}

#[cfg(unix)]
#[test]
fn the_folder_of_the_key_is_made_private_at_the_start() {
    use std::os::unix::fs::PermissionsExt;

    let home = tempfile::tempdir().unwrap();
    let links = home.path().join("data/links");
    fs::create_dir_all(&links).unwrap();
    fs::set_permissions(&links, fs::Permissions::from_mode(0o755)).unwrap();
    drop(at_home(&home));
    assert_eq!(fs::metadata(links).unwrap().permissions().mode() & 0o777, 0o700);
}
