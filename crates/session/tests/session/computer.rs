use std::sync::{Arc, mpsc};
use std::time::Duration;

use connect4_engine::Level;
use connect4_rules::{Notation, Side};
use connect4_session::Command::{Drop, NewGame, Redo, TogglePause, Undo};
use connect4_session::{Controller, Session, Settings, SettingsFile, Setup};

use crate::{folders, moves, play};

pub fn setup(controllers: [&str; 2], moves: &str) -> Setup {
    let game = Notation::ONE_BASED.parse(Default::default(), moves).unwrap();
    let mut setup = Setup { game, seed: Some(1), ..Setup::default() };
    (0..2).for_each(|seat| setup.sitters[seat].controller = controllers[seat].parse().unwrap());
    setup
}

pub fn settle(session: &mut Session) {
    while session.wait() {}
}

#[test]
fn two_people_never_start_the_engine() {
    let mut session = Session::new(Setup::default());
    play(&mut session, "1212121");
    session.poll();
    assert!(!session.wait() && !session.has_used_engine());
}

#[test]
fn every_level_but_random_takes_a_win() {
    for level in &Level::ALL[1..] {
        let mut session = Session::new(setup([level.name(), "human"], "121212"));
        settle(&mut session);
        assert_eq!(session.status(), format!("Computer ({level}) wins!"));
    }
}

#[test]
fn an_answer_that_is_already_on_its_way_is_never_played_after_a_change() {
    let to_human = |session: &mut Session| {
        let settings = Settings { player2: Controller::Human, ..session.settings().clone() };
        session.change_settings(settings).unwrap();
    };
    type Change = fn(&mut Session);
    let changes: [(Change, &str); 3] = [
        (|session| session.apply(NewGame).unwrap(), "-"),
        (|session| session.apply(Undo).unwrap(), "-"),
        (to_human, "4"),
    ];
    for (change, expected) in changes {
        let (mut session, (woken, wakes)) =
            (Session::new(setup(["human", "easy"], "")), mpsc::channel());
        session.set_waker(Arc::new(move || _ = woken.send(())));
        play(&mut session, "4");
        wakes.recv().unwrap();
        change(&mut session);
        session.poll();
        settle(&mut session);
        assert_eq!(moves(&session), expected);
    }
}

#[test]
fn a_change_cancels_a_search_that_would_never_end() {
    let game = connect4_rules::Game::new(connect4_rules::Rules::new(9, 12, 4).unwrap());
    let mut session = Session::new(Setup {
        game,
        time: Some(Duration::from_secs(1 << 20)),
        ..setup(["perfect", "human"], "")
    });
    session.poll();
    assert!(session.is_thinking() && !session.allows(Drop(0)));
    session
        .change_settings(Settings {
            player1: "easy".parse().unwrap(),
            ..session.settings().clone()
        })
        .unwrap();
    settle(&mut session);
    assert_eq!(session.game().moves().len(), 1);
}

#[test]
fn undo_and_redo_stop_at_the_persons_turns() {
    let mut session = Session::new(setup(["medium", "human"], ""));
    settle(&mut session);
    let opened = moves(&session);
    assert_eq!(session.apply(Undo).unwrap_err().to_string(), "Nothing to undo");
    play(&mut session, "1");
    settle(&mut session);
    let replied = moves(&session);
    for (command, expected) in [(Undo, &opened), (Redo, &replied)] {
        session.apply(command).unwrap();
        assert!(!session.wait() && session.game().to_move() == Some(Side::Second));
        assert_eq!(&moves(&session), expected);
    }
    session.apply(NewGame).unwrap();
    settle(&mut session);
    session.apply(Undo).unwrap();
    assert_eq!(moves(&session), replied);
}

#[test]
fn two_computers_can_be_paused_and_stepped_back() {
    let mut session = Session::new(setup(["easy", "hard"], ""));
    (0..3).for_each(|_| _ = session.wait());
    session.apply(TogglePause).unwrap();
    assert!(!session.wait() && session.activity() == Some("Paused"));
    session.apply(Undo).unwrap();
    assert!(!session.wait() && session.game().moves().len() == 2);
    session.apply(TogglePause).unwrap();
    settle(&mut session);
    assert!(session.game().is_over());
}

#[test]
fn a_choice_of_level_and_starter_takes_effect_and_is_remembered() {
    let home = tempfile::tempdir().unwrap();
    let mut session = Session::new(Setup { folders: Some(folders(&home)), ..Setup::default() });
    play(&mut session, "1212121");
    session
        .change_settings(Settings {
            player1: "perfect".parse().unwrap(),
            ..session.settings().clone()
        })
        .unwrap();
    settle(&mut session);
    assert_eq!((moves(&session).as_str(), session.wins(Side::First)), ("4", 0));
    assert_eq!(
        SettingsFile::new(&folders(&home)).load().0.player1,
        Controller::Computer(Level::Perfect)
    );
}
