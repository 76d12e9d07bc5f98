//! Each name's results, and how they are stored.

use std::io::ErrorKind;

use connect4_formats::{Progress, Record, read_progress, write_record};
use connect4_session::BoardCommand::{Redo, Undo};
use connect4_session::Command::{NewGame, Rematch, ToggleStudy};
use connect4_session::StudyCommand::{GoTo, PlayFromHere};
use connect4_session::{
    Answer, DialogCommand, DialogKind, FileCommand, PlayCommand, Problem, Session, Setup,
    StorageFailure, StorageReport, StoredGame, Write,
};

use crate::driver::{Driver, setup, system_error};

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
            "Player 2 | Against Player 1: won 1, tied 1, lost 2",
            "Player 1 | Against Player 2: won 2, tied 1, lost 1"
        ]
    );
}

#[test]
fn only_a_person_has_a_record() {
    let mut game = Driver::new(setup(["hard", "human"], "121212"));
    game.settle();
    assert_eq!(game.progress()[1..], ["Player 2 | Against Computer (hard): won 0, tied 0, lost 1"]);

    let mut computers = Driver::new(setup(["hard", "easy"], "121212"));
    computers.settle();
    assert!(computers.session.take_writes().is_empty());
}

fn stored(record: Record) -> StoredGame {
    StoredGame { id: "old".to_owned(), record, time: Default::default() }
}

/// A session, with what its host has stored.
struct Host {
    game: Driver,
    progress: Progress,
    history: Vec<Record>,
    autosave: Option<Record>,
    controllers: [&'static str; 2],
}

impl Host {
    fn new(controllers: [&'static str; 2]) -> Self {
        let game = Driver::new(Setup { stores_games: true, ..setup(controllers, "") });
        Self {
            game,
            progress: Progress::default(),
            history: Vec::new(),
            autosave: None,
            controllers,
        }
    }

    /// A digit is a move of either side, and `u`, `r` and `n` are Undo, Redo and New game. `g`
    /// reopens the newest game of the history, and `l` loads its file to play. At `!` the page is
    /// loaded again, and at `q` the player quits, starts again, and continues any game on offer.
    fn run(&mut self, steps: &str) {
        for step in steps.chars() {
            let job = self.game.session.wanted_job().map(|wanted| wanted.id);
            match (step, step.to_digit(10), job) {
                ('u', ..) => self.game.send(Undo),
                ('r', ..) => self.game.send(Redo),
                ('n', ..) => self.game.send(NewGame),
                ('g', ..) => {
                    let newest = stored(self.history.last().unwrap().clone());
                    let open = if newest.record.is_over() {
                        FileCommand::Study
                    } else {
                        FileCommand::Reopen
                    };
                    self.game.send(DialogKind::Games);
                    self.game.session.report(StorageReport::GamesListed(vec![newest]));
                    self.game.send(open(0));
                }
                ('l', ..) => {
                    let file = write_record(self.history.last().unwrap());
                    self.game.load(FileCommand::LoadToPlay, &file);
                }
                ('q', ..) => {
                    let offer = self.autosave.clone().map(stored);
                    self.game.session = Session::new(Setup { offer, ..self.next_setup() });
                    if self.autosave.is_some() {
                        self.game.send(PlayCommand::Continue);
                    }
                }
                (_, Some(digit), Some(id)) => {
                    self.game.session.accept(id, Answer::Move(digit as usize - 1))
                }
                (_, Some(_), None) => self.game.play(&step.to_string()),
                _ => {
                    let checkpoint = self.game.session.checkpoint();
                    self.game.session = Session::resume(self.next_setup(), checkpoint);
                }
            }
            for write in self.game.session.take_writes() {
                self.store(write);
            }
        }
    }

    fn next_setup(&self) -> Setup {
        Setup { stores_games: true, progress: self.progress.clone(), ..setup(self.controllers, "") }
    }

    fn store(&mut self, write: Write) {
        match write {
            Write::Progress(change) => drop(self.progress.apply(&change)),
            Write::Games(update) => {
                self.history.extend(update.for_history);
                self.autosave = update.in_progress;
                for old in update.from_history {
                    self.history.remove(self.history.iter().rposition(|it| *it == old).unwrap());
                }
            }
            _ => {}
        }
    }

    fn history(&self) -> Vec<String> {
        self.history.iter().map(|record| record.game.to_string()).collect()
    }
}

#[test]
fn the_tally_the_history_and_the_progress_have_a_games_last_result() {
    for opponent in ["human", "auto"] {
        // Against the computer, Undo goes back to the person's turn.
        let undo_loss = if opponent == "human" { "uu" } else { "u" };
        for (steps, same_as, history) in [
            ("1212121u32", "12121232", vec!["12121232"]),
            ("1212121!u!32", "12121232", vec!["12121232"]),
            (&format!("12121232{undo_loss}1"), "1212121", vec!["1212121"]),
            ("1212121ur", "1212121", vec!["1212121"]),
            ("1212121!ur!", "1212121", vec!["1212121"]),
            ("1212121un", "1212121n", vec!["1212121"]),
            ("1212121uu!n", "1212121n", vec!["1212121"]),
            ("1212121u1", "1212121", vec!["1212121"]),
            ("1212121uuun", "1212121n", vec!["1212121"]),
            ("1212121nuun", "1212121n", vec!["1212121"]),
            ("1212121uuq", "1212121q", vec!["1212121"]),
            ("1212121u3", "1212123", vec![]),
            ("1212121u3n", "1212123n", vec!["1212123"]),
            ("1212121u3q2", "12121232", vec!["12121232"]),
            ("1212nu121", "1212121", vec!["1212121"]),
            ("1212nuuun", "1212n", vec!["1212"]),
            ("1212nqg!1q21", "1212121", vec!["1212121"]),
            ("1212121n1212121u32", "1212121n12121232", vec!["1212121", "12121232"]),
            ("1212121nuu32", "12121232", vec!["12121232"]),
        ] {
            let [mut host, mut straight] = [0; 2].map(|_| Host::new(["human", opponent]));
            host.run(steps);
            straight.run(same_as);
            assert_eq!(host.history(), history, "{steps}");
            assert_eq!(host.autosave, straight.autosave, "{steps}");
            assert_eq!(host.game.score(), straight.game.score(), "{steps}");
            assert_eq!(host.progress, straight.progress, "{steps}");
            assert_eq!(host.game.progress(), straight.game.progress(), "{steps}");
        }
    }
}

#[test]
fn a_result_is_taken_back_under_the_names_that_it_was_counted_for() {
    let mut host = Host::new(["human", "human"]);
    host.run("1212121");
    host.game.change_settings(|settings| settings.name1 = "Ann".to_owned());
    host.run("u3");
    assert_eq!((host.history().len(), host.progress), (0, Progress::default()));
}

#[test]
fn a_finished_game_that_is_loaded_to_play_does_not_count_again() {
    for (steps, history) in [
        ("u1", vec!["1212121"]),
        ("!u!1", vec!["1212121"]),
        ("uun", vec!["1212121"]),
        ("uq", vec!["1212121"]),
        ("u32", vec!["1212121", "12121232"]),
        ("u3!2uu1", vec!["1212121"]),
    ] {
        let mut host = Host::new(["human", "human"]);
        host.run("1212121ql");
        let before = host.progress.clone();
        host.run(steps);
        assert_eq!(host.history(), history, "{steps}");
        assert_eq!((host.progress, host.autosave), (before, None), "{steps}");
    }
}

#[test]
fn a_reopened_game_is_not_also_an_earlier_game_of_the_sitting() {
    let mut host = Host::new(["human", "human"]);
    host.run("121212ng1uuuuuuu");
    assert!(host.game.session.apply(Undo.into()).is_err());
    assert_eq!(host.history(), ["1212121"]);
}

#[test]
fn a_result_that_never_counted_is_not_taken_back() {
    let mut host = Host::new(["human", "human"]);
    host.run("1212121");
    let before = host.progress.clone();
    host.game.send(FileCommand::OpenLink("moves=121212&by=message".to_owned()));
    host.run("1u");
    host.game.change_settings(|settings| settings.player2 = "easy".parse().unwrap());
    host.run("3");
    assert_eq!(host.progress, before);
}

#[test]
fn a_new_opponent_does_not_inherit_a_win_that_was_stepped_back_from() {
    let mut host = Host::new(["human", "human"]);
    host.run("1212121u");
    host.game.change_settings(|settings| settings.player2 = "easy".parse().unwrap());
    host.run("n");
    assert_eq!(host.history(), ["1212121"]);
    assert_eq!(host.game.score(), "0 – 0");
}

#[test]
fn a_game_played_after_undoing_every_move_does_not_replace_the_last() {
    let mut host = Host::new(["human", "human"]);
    host.run("1212121uuuuuuu3434343");
    assert_eq!(host.history(), ["1212121", "3434343"]);
    assert_eq!(host.game.score(), "2 – 0");
    assert!(host.game.progress()[2].ends_with("won 2, tied 0, lost 0"));
}

#[test]
fn playing_on_from_a_review_is_a_new_game_everywhere() {
    let mut host = Host::new(["human", "human"]);
    host.run("1212121");
    for command in [ToggleStudy, GoTo(6).into(), PlayFromHere.into()] {
        host.game.send(command);
    }
    host.run("32");
    assert_eq!(host.history(), ["1212121", "12121232"]);
    assert_eq!(host.game.score(), "1 – 1");
    assert!(host.game.progress()[1].ends_with("won 1, tied 0, lost 1"));
}

#[test]
fn a_game_that_arrived_finished_or_began_from_a_given_position_does_not_count() {
    for (text, moves) in [("1212121", ""), ("7/7/7/xo5/xo5/xo5", "1")] {
        for load in [FileCommand::Load, FileCommand::LoadToPlay] {
            let mut game = Driver::at("");
            game.load(load, text);
            game.play(moves);
            assert!(game.status().ends_with("wins!"));
            assert_eq!(game.store_progress(Progress::default()), Progress::default());
        }
    }
}

#[test]
fn a_file_that_cannot_be_read_is_named_with_its_cause() {
    let error = read_progress(br#"{"version": 7}"#).unwrap_err();
    let problems = vec![Problem::ProgressUnreadable(Some("progress.json".into()), error)];
    assert_eq!(
        Driver::new(Setup { problems, ..Setup::default() }).problem(),
        "The records in progress.json can't be read: they are version 7, from a newer Connect 4. \
         New ones start from nothing, and the file is kept."
    );
}

#[test]
fn a_failure_to_store_is_told_once() {
    let failure =
        StorageFailure { place: "data".into(), cause: system_error(ErrorKind::StorageFull) };
    let mut game = Driver::after("1212121");
    game.session.report(StorageReport::ProgressStored(Err(failure.clone())));
    assert!(game.problem().ends_with("can't be saved in data: the disk is full"));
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

#[test]
fn progress_of_version_1_is_shown_whole() {
    let file = include_bytes!("../../../formats/tests/samples/progress-v1.json");
    let progress = read_progress(file).unwrap();
    let sections = Driver::new(Setup { progress, ..Setup::default() }).progress();
    assert!(sections[0].starts_with("Learning | Lessons done: 1 of "), "{}", sections[0]);
    assert!(sections[0].ends_with("Own mistakes solved: 1 of 2"), "{}", sections[0]);
    assert_eq!(
        sections[1],
        "Zoë | Against Computer (auto): won 3, tied 1, lost 2 | Against Clive: won 0, tied 0, lost 4 \
         | Auto now plays between easy and medium."
    );
}
