//! Each name's results, and how they are stored.

use connect4_session::BoardCommand::{Redo, Undo};
use connect4_session::Command::{NewGame, Rematch, ToggleStudy};
use connect4_session::StudyCommand::{GoTo, PlayFromHere};
use connect4_session::formats::read_progress;
use connect4_session::{
    DialogCommand, FileCommand, Problem, Progress, Session, Setup, StorageFailure, StorageReport,
};

use crate::driver::{Driver, setup};

const TIED_GAME: &str = "413343241175423173751556345146577766662222";

#[test]
fn wins_ties_and_losses_are_kept_by_name_from_one_sitting_to_the_next() {
    let mut game = Driver::after("1212121");
    for (command, moves) in [(NewGame, "1212121"), (Rematch, "1212121"), (Rematch, TIED_GAME)] {
        game.send(command);
        game.play(moves);
    }
    let progress = game.store_progress(Progress::default());
    let sections = Driver::new(Setup { progress, ..Setup::default() }).progress();
    assert_eq!(sections, game.progress());
    assert_eq!(
        sections[1..],
        [
            "Player 2 | Player 1: won 1, tied 1, lost 2",
            "Player 1 | Player 2: won 2, tied 1, lost 1"
        ]
    );
}

#[test]
fn only_a_person_has_a_record() {
    let mut game = Driver::new(setup(["hard", "human"], "121212"));
    game.settle();
    assert_eq!(game.progress()[1..], ["Player 2 | Computer (hard): won 0, tied 0, lost 1"]);

    let mut computers = Driver::new(setup(["hard", "easy"], "121212"));
    computers.settle();
    assert!(computers.session.take_writes().is_empty());
}

#[test]
fn a_game_counts_once_however_often_it_ends() {
    let mut game = Driver::after("1212121");
    let counted = game.progress();
    for command in [Undo, Redo, Undo] {
        game.send(command);
    }
    game.play("32");
    assert_eq!((game.status().as_str(), &game.progress()), ("Player 2 wins!", &counted));

    game.send(ToggleStudy);
    game.send(GoTo(6));
    game.send(PlayFromHere);
    game.play("1");
    assert_eq!((game.status().as_str(), game.progress()), ("Player 1 wins!", counted));
}

#[test]
fn a_game_that_was_undone_and_reloaded_does_not_count_again() {
    let mut game = Driver::after("1212121");
    game.send(Undo);
    game.session = Session::resume(Setup::default(), game.session.checkpoint());
    game.play("1");
    assert_eq!(game.status(), "Player 1 wins!");
    assert_eq!(game.store_progress(Progress::default()), Progress::default());
}

#[test]
fn a_game_that_arrived_finished_or_began_from_a_given_position_does_not_count() {
    for (pasted, moves) in [("1212121", ""), ("7/7/7/xo5/xo5/xo5", "1")] {
        let mut game = Driver::at("");
        game.send(FileCommand::Paste(pasted.to_owned()));
        game.play(moves);
        assert!(game.status().ends_with("wins!"));
        assert_eq!(game.store_progress(Progress::default()), Progress::default());
    }
}

#[test]
fn a_file_that_cannot_be_read_is_named_with_its_cause() {
    let error = read_progress(br#"{"version": 7}"#).unwrap_err();
    let problems = vec![Problem::ProgressUnreadable("progress.json".into(), error)];
    assert_eq!(
        Driver::new(Setup { problems, ..Setup::default() }).problem(),
        "The records in progress.json can't be read: they are version 7, from a newer Connect 4. \
         New ones start from nothing, and the file is kept."
    );
}

#[test]
fn a_failure_to_store_is_told_once() {
    let failure = StorageFailure { place: "data".into(), cause: "disk full".to_owned() };
    let mut game = Driver::after("1212121");
    game.session.report(StorageReport::ProgressStored(Err(failure.clone())));
    assert!(game.problem().ends_with("can't be saved in data: disk full"));
    game.send(DialogCommand::Close);
    game.session.report(StorageReport::ProgressStored(Err(failure)));
    assert_eq!(game.dialog(), None);
}

#[test]
fn spaces_around_a_name_in_the_file_make_no_second_person() {
    let file = |name: &str| {
        let results = format!(r#""name": "{name}", "against": {{"person": "{name}"}}"#);
        format!(
            r#"{{"version": 1, "results": [{{{results}, "wins": 1, "ties": 0, "losses": 0}}]}}"#
        )
    };
    let read = |name: &str| read_progress(file(name).as_bytes()).unwrap();
    assert_eq!(read(" Zoë "), read("Zoë"));
}
