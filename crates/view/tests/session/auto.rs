//! The opponent whose strength follows a player's results.

use connect4_formats::{
    Controller, ImportHints, Progress, Settings, read_game, read_settings, write_changed_settings,
    write_record,
};
use connect4_session::BoardCommand::Drop;
use connect4_session::Command::NewGame;
use connect4_session::{Answer, Job, Setup, Write};
use connect4_view::GameState;

use crate::driver::{Driver, setup};

/// Plays a new game with these moves for both sides, and gives the strength that was asked for.
fn strength_in(game: &mut Driver, moves: &str) -> u32 {
    game.send(NewGame);
    let mut asked = Vec::new();
    for column in moves.bytes().map(|digit| usize::from(digit - b'1')) {
        let Some(wanted) = game.session.wanted_job() else {
            game.send(Drop(column));
            continue;
        };
        let Job::FittedMove { strength, .. } = wanted.job else { panic!("{wanted:?}") };
        asked.push(strength.value());
        game.session.accept(wanted.id, Answer::Move(column));
    }
    asked.dedup();
    assert_eq!(asked.len(), 1, "it keeps one strength through a game");
    asked[0]
}

#[test]
fn it_gets_stronger_after_a_loss_and_gentler_after_a_win_for_each_name() {
    let (person_wins, person_loses) = ("1212121", "12123232");
    let mut game = Driver::new(setup(["human", "auto"], ""));
    let [first, second, third, fourth] =
        [person_wins, person_wins, person_loses, "44"].map(|moves| strength_in(&mut game, moves));
    assert!(first < second && second < third && fourth < third);
    assert!(game.progress()[1].contains("Computer (auto): won 2, tied 0, lost 1 | Auto now plays"));

    let progress = game.store_progress(Progress::default());
    let mut later = Driver::new(Setup { progress, ..setup(["human", "auto"], "") });
    assert_eq!(strength_in(&mut later, "44"), fourth);
    later.change_settings(|settings| settings.name1 = "Ann".to_owned());
    assert_eq!(strength_in(&mut later, "44"), first);
}

#[test]
fn it_plays_a_whole_game_even_against_itself() {
    let mut game = Driver::new(setup(["auto", "auto"], ""));
    assert_eq!(game.status(), "Computer (auto)'s turn");
    game.settle();
    assert!(!matches!(game.view().status.state, GameState::Playing(_)));
}

#[test]
fn it_is_kept_in_the_settings() {
    let mut game = Driver::at("");
    game.change_settings(|settings| settings.player2 = Controller::Auto);
    let [Write::Settings { before, after }] = &game.session.take_writes()[..] else {
        panic!("one write is due")
    };
    let text = write_changed_settings(&Settings::default(), before, after);
    assert!(text.contains("\"player2\": \"auto\"") && text.contains("\"version\": 3"));
    assert_eq!(read_settings(text.as_bytes()).unwrap().player2, Controller::Auto);
}

#[test]
fn it_is_kept_in_a_saved_game() {
    let record = setup(["human", "AUTO"], "44").first_game;
    let text = write_record(&record);
    assert!(text.starts_with("connect4 game 2\n") && text.contains("auto"));
    assert_eq!(read_game(text.as_bytes(), &ImportHints::default()).unwrap().record, record);
}
