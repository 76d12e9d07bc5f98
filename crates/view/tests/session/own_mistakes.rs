//! Mistakes that a review found, which come back as puzzles.

use connect4_formats::Progress;
use connect4_session::BoardCommand::Drop;
use connect4_session::Command::{Hint, NewPuzzle, ToggleStudy};
use connect4_session::PuzzleCommand::TryAgain;
use connect4_session::{Job, LearnCommand, PuzzleSet, Refusal, Setup};

use crate::driver::Driver;

const OWN_MISTAKES: LearnCommand = LearnCommand::Puzzles(PuzzleSet::OwnMistakes);

/// What is stored once the second player has lost to an open line, and reviewed the game.
fn one_mistake() -> Progress {
    let mut game = Driver::after("4455362");
    assert_eq!(game.refusal(OWN_MISTAKES), Refusal::NoOwnMistakes);
    for _ in 0..3 {
        game.ask(ToggleStudy);
    }
    game.store_progress(Progress::default())
}

fn is_finding_a_puzzle(game: &Driver) -> bool {
    game.session.wanted_job().is_some_and(|wanted| matches!(wanted.job, Job::MakePuzzle { .. }))
}

#[test]
fn a_mistake_comes_back_until_it_is_solved_unaided() {
    let mut game = Driver::new(Setup { progress: one_mistake(), ..Setup::default() });
    game.ask(OWN_MISTAKES);
    assert_eq!(game.moves(), "445");
    assert_eq!(game.panel().heading, "Red to play: a position from Player 2's own game");
    game.ask(Drop(4));
    assert!(game.panel().text.starts_with("Not that one. Now Black can play column 3"));
    game.ask(TryAgain);
    game.ask(Drop(2));
    assert!(game.panel().text.ends_with("It will come back until you solve it unaided."));

    game.ask(NewPuzzle);
    game.ask(Hint);
    game.ask(Drop(2));
    assert!(game.progress()[0].ends_with("Own mistakes solved: 0 of 1"));

    game.ask(NewPuzzle);
    game.ask(Drop(2));
    assert!(game.panel().text.ends_with("It will not come back."));
    game.send(NewPuzzle);
    assert!(is_finding_a_puzzle(&game));

    let progress = game.store_progress(one_mistake());
    let mut later = Driver::new(Setup { progress, ..Setup::default() });
    assert_eq!(later.refusal(OWN_MISTAKES), Refusal::NoOwnMistakes);
    assert!(later.progress()[0].ends_with("Own mistakes solved: 1 of 1"));
}

#[test]
fn mistakes_take_turns_with_other_puzzles_unless_those_must_repeat() {
    for (repeats_puzzles, expected) in [(false, [false, true, false]), (true, [true; 3])] {
        let setup = Setup { progress: one_mistake(), repeats_puzzles, ..Setup::default() };
        let mut game = Driver::new(setup);
        let are_found = [0; 3].map(|_| {
            game.send(NewPuzzle);
            is_finding_a_puzzle(&game)
        });
        assert_eq!(are_found, expected);
    }
}

#[test]
fn the_mistakes_of_a_game_that_was_played_elsewhere_are_nobodys() {
    assert_eq!(Driver::studying("4455362").refusal(OWN_MISTAKES), Refusal::NoOwnMistakes);
}

#[test]
fn a_reload_keeps_the_puzzle_its_wrong_try_and_its_solution() {
    let mut second = Driver::new(Setup { progress: one_mistake(), ..Setup::default() });
    second.play("1212131");
    second.ask(ToggleStudy);
    let progress = second.store_progress(one_mistake());
    let mut game = Driver::new(Setup { progress, ..Setup::default() });
    game.ask(OWN_MISTAKES);
    game.ask(NewPuzzle);
    assert_eq!(game.moves(), "445", "it is not the one that a new session starts with");
    game.ask(Drop(4));
    game.reload();
    assert_eq!(game.moves(), "445");
    game.ask(Drop(2));
    let solved = game.advice();
    assert!(solved.ends_with("It will come back until you solve it unaided."), "{solved}");
    game.reload();
    assert_eq!((game.moves().as_str(), game.advice()), ("4453", solved));
    assert!(game.progress()[0].contains("Puzzles solved: 1 "), "{:?}", game.progress());
}
