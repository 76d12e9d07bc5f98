//! A bot in a seat. The host runs it, and no file names it.

use connect4_formats::{
    Controller, Progress, Seat, Settings, read_progress, read_settings, write_changed_settings,
    write_progress,
};
use connect4_session::BoardCommand::Drop;
use connect4_session::{Answer, Command, DialogKind, Job};

use crate::driver::{Driver, setup};

fn against_bot() -> Driver {
    let mut setup = setup(["human", "human"], "");
    setup.first_game.participants[1].controller = Controller::Bot(Seat::Two);
    Driver::new(setup)
}

#[test]
fn it_keeps_its_seat_in_a_rematch_and_its_results_can_be_stored() {
    let mut game = against_bot();
    for _ in 0..3 {
        game.send(Drop(0));
        let id = game.session.wanted_job().unwrap().id;
        game.session.accept(id, Answer::Move(1));
    }
    game.send(Drop(0));
    assert!(game.progress()[1].contains("Computer (bot): won 1"));
    let progress = game.store_progress(Progress::default());
    assert_eq!(read_progress(write_progress(&progress).as_bytes()), Ok(progress));

    game.send(Command::Rematch);
    let job = &game.session.wanted_job().unwrap().job;
    assert!(matches!(job, Job::BotMove { bot: Seat::Two, .. }), "{job:?}");
}

#[test]
fn only_its_own_seat_offers_it_and_that_choice_is_not_remembered() {
    let mut game = against_bot();
    game.send(DialogKind::Players);
    let seats = game.choices();
    assert!(seats[2].options.iter().all(|option| option != "Bot"));
    assert_eq!(seats[0].options[seats[0].chosen], "Bot");

    let usual = Settings::default();
    let chosen = Settings { player2: Controller::Bot(Seat::Two), ..usual.clone() };
    assert_eq!(
        read_settings(write_changed_settings(&usual, &usual, &chosen).as_bytes()),
        Ok(usual)
    );
}
