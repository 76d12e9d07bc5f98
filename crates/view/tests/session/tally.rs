//! The tally, which belongs to a pair of opponents and outlasts a run.

use connect4_formats::{Settings, read_settings, write_changed_settings, write_record};
use connect4_session::{
    BoardCommand, Command, DialogCommand, DialogKind, FieldId, FileCommand, Refusal, Session,
    Setup, Value, Write,
};

use crate::driver::Driver;

const FIRST_SIDE_WINS: &str = "1212121";

fn setup_with(settings: &Settings) -> Setup {
    let mut setup = Setup { settings: settings.clone(), stores_games: true, ..Setup::default() };
    setup.first_game.reseat(settings);
    setup
}

/// The settings once `game` has made its changes to the `stored` ones.
fn store(game: &mut Driver, mut stored: Settings) -> Settings {
    for write in game.session.take_writes() {
        if let Write::Settings { before, after } = write {
            let file = write_changed_settings(&stored, &before, &after);
            stored = read_settings(file.as_bytes()).unwrap();
        }
    }
    stored
}

fn rename(game: &mut Driver, names: [&str; 2]) {
    game.change_settings(|it| [it.name1, it.name2] = names.map(str::to_owned));
}

/// Ann has won twice against Bo, and the second game is still on the board.
fn two_to_nil() -> Driver {
    let mut game = Driver::new(setup_with(&Settings::default()));
    rename(&mut game, ["Ann", "Bo"]);
    game.play(FIRST_SIDE_WINS);
    game.send(Command::NewGame);
    game.play(FIRST_SIDE_WINS);
    game
}

#[test]
fn it_outlasts_a_restart_and_a_reload_counts_no_game_twice() {
    let mut game = two_to_nil();
    let stored = store(&mut game, Settings::default());
    assert_eq!(Driver::new(setup_with(&stored)).score(), "2 – 0");

    game.session = Session::resume(setup_with(&stored), game.session.checkpoint());
    game.send(Command::Rematch);
    assert_eq!(game.score(), "2 – 0");
    assert_eq!(store(&mut game, stored.clone()), stored);
}

#[test]
fn another_pair_has_its_own_and_the_first_gets_theirs_back() {
    let mut game = two_to_nil();
    for (names, score) in [
        (["Cy", "Di"], "0 – 0"),
        (["Ann", "Bo"], "2 – 0"),
        (["Ann", "Cy"], "0 – 0"),
        (["Bo", "Ann"], "0 – 2"),
    ] {
        rename(&mut game, names);
        assert_eq!(game.score(), score, "{names:?}");
    }
}

#[test]
fn it_stays_when_one_player_is_given_a_name() {
    let mut game = Driver::after(FIRST_SIDE_WINS);
    rename(&mut game, ["Ann", "Player 2"]);
    assert_eq!([game.status(), game.score()], ["Ann wins!", "1 – 0"]);
    rename(&mut game, ["Ann", "Bo"]);
    assert_eq!([game.status(), game.score()], ["Ann wins!", "1 – 0"]);
}

#[test]
fn a_name_that_is_typed_again_gets_its_tally_back() {
    let mut game = two_to_nil();
    rename(&mut game, ["Player 1", "Bo"]);
    game.play(FIRST_SIDE_WINS);
    rename(&mut game, ["Ann", "Bo"]);
    assert_eq!(game.score(), "2 – 0");
}

#[test]
fn a_win_that_was_stepped_back_counts_once_when_its_pair_returns() {
    let mut game = two_to_nil();
    game.send(BoardCommand::Undo);
    rename(&mut game, ["Cy", "Di"]);
    rename(&mut game, ["Ann", "Bo"]);
    game.send(BoardCommand::Redo);
    assert_eq!(game.score(), "2 – 0");
    let stored = store(&mut game, Settings::default());
    assert_eq!(Driver::new(setup_with(&stored)).score(), "2 – 0");
}

#[test]
fn two_copies_add_up_and_a_reload_shows_the_sum() {
    let mut first = two_to_nil();
    let stored = store(&mut first, Settings::default());
    let mut second = Driver::new(setup_with(&stored));
    first.send(Command::Rematch);
    first.play(FIRST_SIDE_WINS);
    second.play(FIRST_SIDE_WINS);
    let stored = store(&mut first, stored);
    let stored = store(&mut second, stored);
    second.session = Session::resume(setup_with(&stored), second.session.checkpoint());
    assert_eq!(second.score(), "3 – 1");
}

#[test]
fn other_names_leave_a_study_and_a_game_by_message_as_they_are() {
    let mut game = two_to_nil();
    game.send(Command::ToggleStudy);
    rename(&mut game, ["Anna", "Bo"]);
    assert!(game.view().coach.is_some());

    game.send(Command::PlayComputer);
    game.send(Command::StartByMessage(Box::default()));
    game.play("4");
    rename(&mut game, ["Ann", "Bo"]);
    assert_eq!((game.status().as_str(), game.session.wanted_job()), ("Your friend's turn", None));
}

#[test]
fn a_name_can_be_corrected_and_keep_it() {
    for (is_kept, score) in [(true, "2 – 0"), (false, "0 – 0")] {
        let mut game = two_to_nil();
        game.send(DialogKind::Names);
        game.fill(FieldId::Name2, Value::Text("Bob".into()));
        game.fill(FieldId::KeepTally, Value::Switch(is_kept));
        game.send(DialogCommand::Confirm);
        assert_eq!(game.message().contains("The old names keep theirs"), !is_kept);
        let stored = store(&mut game, Settings::default());
        assert_eq!([game.score(), Driver::new(setup_with(&stored)).score()], [score; 2]);
    }
}

#[test]
fn a_win_that_comes_back_with_a_new_game_is_explained() {
    let mut game = Driver::new(setup_with(&Settings::default()));
    game.play(FIRST_SIDE_WINS);
    game.send(BoardCommand::Undo);
    game.send(Command::NewGame);
    assert!(game.score() == "1 – 0" && game.message().starts_with("The win still counts"));
}

#[test]
fn a_reset_is_stored_and_can_be_undone() {
    let mut game = two_to_nil();
    game.send(DialogKind::Names);
    game.fill(FieldId::ResetTally, Value::Switch(true));
    game.send(DialogCommand::Confirm);
    let stored = store(&mut game, Settings::default());
    assert_eq!(Driver::new(setup_with(&stored)).score(), "0 – 0");
    game.send(BoardCommand::Undo);
    assert_eq!(game.score(), "2 – 0");
}

#[test]
fn an_old_unfinished_game_does_not_turn_it_back() {
    let mut game = two_to_nil();
    let mut old = game.session.checkpoint().round.record;
    (old.game, old.earlier_wins) = ("44".parse().unwrap(), [0, 1]);
    game.send(FileCommand::Paste(write_record(&old)));
    assert_eq!([game.moves(), game.score()], ["44", "2 – 0"]);
}

#[test]
fn two_players_cannot_share_a_name() {
    let mut game = two_to_nil();
    game.send(DialogKind::Names);
    game.fill(FieldId::Name2, Value::Text(" Ann".to_owned()));
    assert_eq!(game.refusal(DialogCommand::Confirm), Refusal::SameNames);
}
