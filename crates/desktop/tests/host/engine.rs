use std::sync::mpsc;
use std::time::Duration;

use connect4_desktop::{Host, HostSetup};
use connect4_formats::Settings;
use connect4_session::{BoardCommand, Command};

use crate::play;

const FOR_EVER: Duration = Duration::from_secs(1 << 20);

fn against(level: &str, moves: &str) -> HostSetup {
    let mut setup = HostSetup::default();
    setup.session.first_game.game = moves.parse().unwrap();
    setup.session.first_game.participants[1].controller = level.parse().unwrap();
    setup
}

#[test]
fn an_answer_wakes_the_front_end_and_is_never_played_after_a_change() {
    for (change, discs) in
        [(Command::ToggleSound, 2), (Command::NewGame, 0), (BoardCommand::Undo.into(), 0)]
    {
        let (sender, wakes) = mpsc::channel();
        let mut host =
            Host::new(against("easy", ""), move || sender.send(()).unwrap_or_default()).unwrap();
        play(&mut host, "4");
        wakes.recv().unwrap();
        host.apply(change).unwrap();
        host.poll();
        assert_eq!(host.view().board.played.len(), discs);
    }
}

#[test]
fn a_change_cancels_a_search_that_would_never_end() {
    let mut host =
        Host::new(HostSetup { time: Some(FOR_EVER), ..against("perfect", "12x9: 6") }, || ())
            .unwrap();
    let board = host.view().board.rules.into();
    let easy = Settings { player2: "easy".parse().unwrap(), board, ..Settings::default() };
    host.apply(Command::ChoosePlayers(easy.into())).unwrap();
    host.wait_until_idle();
    assert_eq!(host.view().board.played.len(), 2);
}

#[test]
fn the_wait_for_the_eye_holds_up_no_other_job() {
    let mut host =
        Host::new(HostSetup { pace: FOR_EVER, ..against("easy", "44553") }, || ()).unwrap();
    host.apply(Command::ToggleStudy).unwrap();
    host.wait_until_idle();
    assert!(host.view().coach.as_ref().unwrap().review.as_ref().unwrap().moves[4].bar.is_some());
}
