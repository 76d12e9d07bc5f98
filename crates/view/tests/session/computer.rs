use connect4_engine::{Error, Level};
use connect4_formats::Controller;
use connect4_session::BoardCommand::{Drop, Redo, Undo};
use connect4_session::PlayCommand::TogglePause;
use connect4_session::{
    Answer, ColumnInput, Command, DialogCommand, DialogKind, EngineFailure, FieldId, FileCommand,
    Refusal,
};

use crate::driver::{Driver, setup};

#[test]
fn every_level_but_random_takes_a_win() {
    for level in &Level::ALL[1..] {
        let mut game = Driver::new(setup([level.name(), "human"], "121212"));
        game.settle();
        assert_eq!(game.status(), format!("Computer ({level}) wins!"));
        assert_eq!(game.view().board.drops, 1);
    }
}

#[test]
fn a_person_cannot_drop_or_ask_for_a_hint_on_the_computers_turn() {
    let mut game = Driver::new(setup(["easy", "human"], ""));
    let view = game.view();
    assert!(view.is_computer_thinking && view.board.is_waiting && !view.board.columns[0].can_drop);
    assert_eq!(game.message(), "Thinking…");
    assert!(view.next_steps.iter().all(|button| button.label != "Pause"));
    assert_eq!(game.refusal(Drop(0)), Refusal::ComputersTurn);
    assert_eq!(game.refusal(Command::Hint), Refusal::ComputersTurn);
    game.work();
    assert_eq!(game.view().message, None);
}

#[test]
fn an_answer_to_a_job_that_is_no_longer_wanted_is_dropped() {
    type Change = fn(&mut Driver);
    let changes: [(Change, &str); 4] = [
        (|game| game.send(Command::NewGame), "-"),
        (|game| game.send(Undo), "-"),
        (|game| game.change_settings(|it| it.player2 = Controller::Human), "4"),
        (|game| game.change_settings(|it| it.player2 = Controller::Computer(Level::Hard)), "4"),
    ];
    for (change, expected) in changes {
        let mut game = Driver::new(setup(["human", "easy"], ""));
        game.play("4");
        let stale = game.session.wanted_job().unwrap().id;
        change(&mut game);
        game.session.accept(stale, Answer::Move(0));
        assert_eq!(game.moves(), expected);
    }
}

#[test]
fn a_job_that_is_still_wanted_runs_on() {
    let mut game = Driver::new(setup(["hard", "human"], ""));
    let wanted = game.session.wanted_job().cloned();
    game.send(Command::ToggleSound);
    game.send(Command::BackToPlay);
    game.send(ColumnInput::Left);
    game.send(DialogKind::Help);
    game.send(DialogCommand::Close);
    game.change_settings(|settings| settings.name2 = "Bo".to_owned());
    game.refusal(Drop(0));
    assert!(wanted.is_some() && game.session.wanted_job() == wanted.as_ref());
}

#[test]
fn undo_and_redo_stop_at_the_persons_turns() {
    let mut game = Driver::new(setup(["medium", "human"], ""));
    game.settle();
    let opened = game.moves();
    assert_eq!(game.refusal(Undo), Refusal::NothingToUndo);
    game.ask(Drop(0));
    let replied = game.moves();
    for (command, expected) in [(Undo, &opened), (Redo, &replied)] {
        game.send(command);
        assert_eq!(game.session.wanted_job(), None);
        assert_eq!(&game.moves(), expected);
    }
    assert_eq!(game.view().board.drops, 5);
    game.ask(Command::NewGame);
    game.send(Undo);
    assert_eq!(game.moves(), replied);
}

#[test]
fn two_computers_can_be_paused_and_stepped_back() {
    let mut game = Driver::new(setup(["easy", "hard"], ""));
    assert_eq!(game.refusal(Undo), Refusal::NothingToUndo);
    for _ in 0..3 {
        game.work();
    }
    assert_eq!(game.view().next_steps[0].label, "Pause");
    assert!(game.view().board.drop_keys.is_empty());
    game.send(TogglePause);
    assert_eq!([game.message(), game.view().next_steps[0].label.clone()], ["Paused", "Resume"]);
    assert_eq!(game.refusal(Drop(0)), Refusal::ComputerPaused);

    game.send(TogglePause);
    game.send(Undo);
    assert!(game.session.wanted_job().is_none() && game.moves().len() == 2);
    game.ask(TogglePause);
    assert!(game.view().board.columns.iter().all(|column| column.landing_row.is_none()));
}

#[test]
fn a_new_opponent_takes_over_a_game_under_way_and_the_tally_starts_again() {
    let mut game = Driver::after("1212121");
    game.send(Command::NewGame);
    game.play("4");
    game.change_settings(|settings| settings.player2 = "easy".parse().unwrap());
    game.settle();
    assert_eq!(game.moves().len(), 2);
    assert_eq!(game.score(), "0 – 0");
}

#[test]
fn after_a_finished_game_a_new_opponent_gets_a_new_one() {
    let mut game = Driver::after("1212121");
    game.change_settings(|settings| settings.player1 = "perfect".parse().unwrap());
    game.settle();
    assert_eq!([game.moves(), game.score()], ["4", "0 – 0"]);
}

#[test]
fn an_engine_that_fails_is_not_asked_again_until_it_is_resumed() {
    for (answer, cause) in [
        (Answer::Failed(Error::OutOfMemory(9).into()), "9 MiB"),
        (Answer::Failed(EngineFailure::Crashed), "report"),
    ] {
        let mut game = Driver::new(setup(["perfect", "human"], ""));
        game.session.accept(game.session.wanted_job().unwrap().id, answer);
        assert!(game.problem().contains(cause), "{}", game.problem());
        assert_eq!(game.session.wanted_job(), None);
        game.ask(TogglePause);
        assert_eq!(game.moves(), "4");
    }
}

#[test]
fn a_host_can_tell_which_answers_are_final_and_which_drop_a_disc() {
    use connect4_coach::{Analysis, Attempt};

    for (answer, is_final, drops_disc) in [
        (Answer::Move(3), true, true),
        (Answer::Attempt(Attempt::Answered(3)), true, true),
        (Answer::Attempt(Attempt::Solved), true, false),
        (Answer::Analysis(Default::default(), Analysis::default()), false, false),
    ] {
        assert_eq!((answer.is_final(), answer.drops_disc()), (is_final, drops_disc), "{answer:?}");
    }
}

#[test]
fn the_computer_can_be_put_in_the_first_seat() {
    let mut game = Driver::at("");
    game.send(DialogKind::Players);
    game.choose(FieldId::Player1, "Easy");
    game.ask(DialogCommand::Confirm);
    assert_eq!((game.view().board.played.len(), game.status().as_str()), (1, "Player 2's turn"));
}

#[test]
fn the_top_level_is_called_perfect_only_if_it_will_not_have_to_guess() {
    let names = |game: &mut Driver| {
        game.send(DialogKind::Players);
        game.choices().into_iter().find(|it| it.id == FieldId::Player2).unwrap().options
    };
    let mut game = Driver::at("");
    assert_eq!(names(&mut game).last().unwrap(), "Perfect");
    // A link's game can have another size than the settings.
    let mut game = Driver::at("");
    game.send(FileCommand::OpenLink("?columns=9&rows=9&moves=55".to_owned()));
    assert_eq!(names(&mut game).last().unwrap(), "Strongest");
}
