//! Two people at one desk, with a clock.

use std::time::Duration;

use connect4_formats::{Record, read_saved_game, write_record};
use connect4_session::{
    BoardCommand, Command, DialogCommand, DialogKind, FieldId, PlayCommand, Session, Setup,
    StoredGame, Write,
};

use crate::driver::{Driver, labels};

/// A desk with a minute each and a second a move, and a host that wakes it when it asks.
struct Desk {
    game: Driver,
    now: Duration,
    autosave: Option<Record>,
    history: Vec<Record>,
}

fn setup() -> Setup {
    Setup { stores_games: true, ..Setup::default() }
}

impl Desk {
    fn after(moves: &str) -> Self {
        let mut game = Driver::new(setup());
        game.send(DialogKind::Players);
        game.choose(FieldId::Clock, "1 min");
        game.send(DialogCommand::Confirm);
        game.play(moves);
        Self { game, now: Duration::ZERO, autosave: None, history: Vec::new() }
    }

    fn wait(&mut self, seconds: u64) {
        let end = self.now + Duration::from_secs(seconds);
        while self.now < end {
            self.now = self.game.session.wake_after().map_or(end, |it| end.min(self.now + it));
            self.game.session.set_time(self.now);
        }
        for write in self.game.session.take_writes() {
            let Write::Games(update) = write else { continue };
            self.autosave = update.in_progress;
            self.history.retain(|game| !update.from_history.contains(game));
            self.history.extend(update.for_history);
        }
    }

    fn clocks(&self) -> [String; 2] {
        self.game.view().tally.unwrap().states.unwrap().map(|it| it.clock.unwrap().text)
    }
}

#[test]
fn it_starts_once_both_have_moved_and_whoever_runs_out_loses() {
    let mut desk = Desk::after("4");
    desk.wait(100);
    desk.game.play("4");
    desk.wait(10);
    desk.game.play("5");
    assert_eq!(desk.clocks(), ["0:51", "1:00"]);
    desk.wait(60);
    assert_eq!(
        [desk.game.status(), desk.game.message()],
        ["Player 1 wins!", "Player 2 ran out of time"]
    );
    assert_eq!((desk.game.score().as_str(), desk.game.view().endings), ("1 – 0", 1));
    assert_eq!((desk.history.len(), desk.autosave.is_some()), (1, false));
    assert_eq!(desk.game.session.wake_after(), None);

    desk.game.send(Command::Rematch);
    assert_eq!(desk.clocks(), ["1:00", "1:00"]);
}

#[test]
fn it_stands_still_when_paused_or_covered_and_while_the_device_sleeps() {
    let mut desk = Desk::after("44");
    let there_and_back: [(Command, Command); 3] = [
        (PlayCommand::TogglePause.into(), PlayCommand::TogglePause.into()),
        (DialogKind::Help.into(), DialogCommand::Close.into()),
        (Command::ToggleStudy, Command::BackToPlay),
    ];
    for (there, back) in there_and_back {
        desk.game.send(there);
        desk.wait(100);
        desk.game.send(back);
        desk.wait(1);
    }
    assert_eq!(desk.clocks(), ["0:57", "1:00"]);
    desk.now += Duration::from_hours(1);
    desk.game.session.set_time(desk.now);
    assert_eq!(desk.clocks(), ["0:57", "1:00"]);
    assert_eq!(labels(&desk.game.view().next_steps), ["Resume"]);
    desk.game.play("5");
    desk.wait(2);
    assert_eq!(desk.clocks(), ["0:58", "0:58"]);
}

#[test]
fn it_comes_back_paused_after_a_restart_or_a_reload() {
    let mut desk = Desk::after("44");
    desk.wait(20);
    let record = read_saved_game(&write_record(desk.autosave.as_ref().unwrap())).unwrap();
    let offer = Some(StoredGame { id: "old".into(), record, time: Default::default() });
    let reloaded = Session::resume(setup(), desk.game.session.checkpoint());
    let mut restarted = Session::new(Setup { offer, ..setup() });
    restarted.apply(PlayCommand::Continue.into()).unwrap();
    for session in [reloaded, restarted] {
        desk.game.session = session;
        desk.wait(100);
        desk.game.send(PlayCommand::TogglePause);
        desk.wait(1);
        assert_eq!(desk.clocks(), ["0:39", "1:00"]);
    }
}

#[test]
fn stepping_back_through_a_game_gives_time_back_and_never_loses_it() {
    let mut desk = Desk::after("1212");
    desk.wait(30);
    desk.game.play("121");
    desk.game.send(BoardCommand::Undo);
    desk.wait(100);
    assert_eq!(desk.clocks(), ["0:32", "1:02"]);
    assert_eq!(desk.history[0].early_end, None);
    for step in [BoardCommand::Undo, BoardCommand::Undo, BoardCommand::Redo, BoardCommand::Redo] {
        desk.game.send(step);
    }
    assert_eq!(desk.clocks(), ["0:32", "1:02"]);

    desk.game.send(PlayCommand::TogglePause);
    desk.wait(100);
    assert_eq!((desk.game.score().as_str(), desk.history.len()), ("0 – 1", 1));
    assert!(desk.history[0].early_end.is_some());
    desk.game.send(BoardCommand::Undo);
    assert_eq!(
        (desk.game.moves().as_str(), desk.clocks()),
        ("121212", ["0:32", "1:02"].map(String::from))
    );
    desk.game.send(BoardCommand::Redo);
    assert_eq!([desk.game.score(), desk.game.message()], ["0 – 1", "Player 1 ran out of time"]);
}

#[test]
fn the_computer_plays_without_it() {
    let mut desk = Desk::after("44");
    desk.game.change_settings(|settings| settings.player2 = "easy".parse().unwrap());
    assert_eq!((desk.game.view().tally.unwrap().states, desk.game.moves()), (None, "44".into()));
}
