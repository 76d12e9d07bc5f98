//! Each name's results, and how they are stored.

use connect4_session::BoardCommand::{Redo, Undo};
use connect4_session::Command::{NewGame, Rematch, ToggleStudy};
use connect4_session::StudyCommand::{GoTo, PlayFromHere};
use connect4_session::formats::{Record, read_progress};
use connect4_session::{
    Answer, DialogCommand, FileCommand, Problem, Progress, Session, Setup, StorageFailure,
    StorageReport, Write,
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

/// A sitting, with what its host has stored.
struct Sitting {
    game: Driver,
    progress: Progress,
    history: Vec<Record>,
    controllers: [&'static str; 2],
}

impl Sitting {
    fn new(controllers: [&'static str; 2]) -> Self {
        let game = Driver::new(Setup { stores_games: true, ..setup(controllers, "") });
        Self { game, progress: Progress::default(), history: Vec::new(), controllers }
    }

    /// A digit is a move of either side, and `u`, `r` and `n` are Undo, Redo and New game. At `!`
    /// the page is loaded again.
    fn run(&mut self, steps: &str) {
        for step in steps.chars() {
            let job = self.game.session.wanted_job().map(|wanted| wanted.id);
            match (step, step.to_digit(10), job) {
                ('u', ..) => self.game.send(Undo),
                ('r', ..) => self.game.send(Redo),
                ('n', ..) => self.game.send(NewGame),
                (_, Some(digit), Some(id)) => {
                    self.game.session.accept(id, Answer::Move(digit as usize - 1))
                }
                (_, Some(_), None) => self.game.play(&step.to_string()),
                _ => {
                    let progress = self.progress.clone();
                    let setup =
                        Setup { stores_games: true, progress, ..setup(self.controllers, "") };
                    self.game.session = Session::resume(setup, self.game.session.checkpoint());
                }
            }
            for write in self.game.session.take_writes() {
                self.store(write);
            }
        }
    }

    fn store(&mut self, write: Write) {
        match write {
            Write::Progress(change) => drop(self.progress.apply(&change)),
            Write::Games(update) => {
                self.history.extend(update.for_history);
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
            ("1212121u", "", vec!["121212"]),
            ("1212121uuun", "", vec!["121212"]),
            ("1212121n1212121u32", "1212121n12121232", vec!["1212121", "12121232"]),
            ("1212121nuu32", "12121232", vec!["12121232"]),
        ] {
            let [mut sitting, mut straight] = [0; 2].map(|_| Sitting::new(["human", opponent]));
            sitting.run(steps);
            straight.run(same_as);
            assert_eq!(sitting.history(), history, "{steps}");
            assert_eq!(sitting.game.score(), straight.game.score(), "{steps}");
            assert_eq!(sitting.progress, straight.progress, "{steps}");
            assert_eq!(sitting.game.progress(), straight.game.progress(), "{steps}");
        }
    }
}

#[test]
fn a_result_is_taken_back_under_the_names_that_it_was_counted_for() {
    let mut sitting = Sitting::new(["human", "human"]);
    sitting.run("1212121");
    sitting.game.change_settings(|settings| settings.name1 = "Ann".to_owned());
    sitting.run("u");
    assert_eq!((sitting.history().len(), sitting.progress), (1, Progress::default()));
}

#[test]
fn a_game_played_after_undoing_every_move_does_not_replace_the_last() {
    let mut sitting = Sitting::new(["human", "human"]);
    sitting.run("1212121uuuuuuu3434343");
    assert_eq!(sitting.history(), ["121212", "3434343"]);
}

#[test]
fn playing_on_from_a_review_is_a_new_game_everywhere() {
    let mut sitting = Sitting::new(["human", "human"]);
    sitting.run("1212121");
    for command in [ToggleStudy, GoTo(6).into(), PlayFromHere.into()] {
        sitting.game.send(command);
    }
    sitting.run("32");
    assert_eq!(sitting.history(), ["1212121", "12121232"]);
    assert_eq!(sitting.game.score(), "1 – 1");
    assert!(sitting.game.progress()[1].ends_with("won 1, tied 0, lost 1"));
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
