use connect4_coach::{Puzzle, PuzzleGoal, Theme};
use connect4_session::BoardCommand::{Drop, Redo, Undo};
use connect4_session::Command::{BackToPlay, Hint, NewPuzzle};
use connect4_session::PuzzleCommand::TryAgain;
use connect4_session::{
    Answer, Command, DialogKind, FileCommand, Job, LearnCommand, PuzzleSet, Refusal, Session,
    Setup, StudyCommand, Write,
};
use connect4_view::{ColumnView, Mark, ModeKind};

use crate::driver::{Driver, labels};

/// A session at difficulty 4, with a puzzle in which 3 and 6 win at once and 1 loses.
fn at_puzzle() -> Driver {
    let mut setup = Setup::default();
    setup.settings.puzzle_difficulty = 4;
    let mut game = Driver::new(setup);
    game.send(NewPuzzle);
    let puzzle = Puzzle { game: "4455".parse().unwrap(), goal: PuzzleGoal::Win(2), theme: None };
    game.session.accept(game.session.wanted_job().unwrap().id, Answer::Puzzle(Some(puzzle)));
    game
}

fn stored_difficulties(game: &mut Driver) -> Vec<usize> {
    let difficulty = |write| match write {
        Write::Settings { after, .. } => Some(after.puzzle_difficulty),
        _ => None,
    };
    game.session.take_writes().into_iter().filter_map(difficulty).collect()
}

#[test]
fn a_clean_solution_makes_the_next_puzzle_harder() {
    let mut game = at_puzzle();
    assert_eq!(game.advice(), "Black to play and win in 2. There is exactly one right move.");
    assert_eq!(labels(&game.panel().buttons), ["Hint", "Skip", "Themes"]);
    assert_eq!(game.refusal(Undo), Refusal::PuzzleNeedsMove);
    assert_eq!(game.refusal(Redo), Refusal::PuzzleNeedsMove);
    assert_eq!(game.refusal(StudyCommand::ShowWhy), Refusal::PuzzleNeedsMove);

    game.send(Drop(2));
    assert_eq!(game.refusal(Drop(0)), Refusal::PuzzleBusy);
    game.settle();
    assert_eq!(
        [game.moves(), game.panel().text],
        [
            "445532",
            "Right so far. Red blocks in column 2, but the threat in column 6 is still open."
        ]
    );
    assert_eq!((game.view().board.drops, game.view().message), (2, None));
    game.ask(Drop(5));
    assert_eq!(game.panel().text, "Solved! The next has difficulty 5 of 7.");
    assert_eq!(game.refusal(Hint), Refusal::PuzzleSolved);
    assert_eq!(stored_difficulties(&mut game), [5]);

    game.send(NewPuzzle);
    assert!(matches!(
        game.session.wanted_job().unwrap().job,
        Job::MakePuzzle { difficulty: 5, .. }
    ));
}

#[test]
fn a_solution_after_a_hint_does_not_count() {
    let mut game = at_puzzle();
    game.ask(Hint);
    game.ask(Drop(2));
    game.ask(Drop(5));
    assert!(game.panel().text.starts_with("Solved"));
    assert!(stored_difficulties(&mut game).is_empty());
}

#[test]
fn a_wrong_try_is_refuted_and_makes_the_next_puzzle_easier_once() {
    let mut game = at_puzzle();
    for (column, verdict) in [(0, "It loses in the end, to column 3"), (3, "which is too slow")] {
        game.ask(Drop(column));
        let text = game.panel().text;
        assert!(text.starts_with("Not that one") && text.contains(verdict), "{text}");
        assert_eq!(game.refusal(Drop(1)), Refusal::PuzzleFailed);
        game.send(Redo);
        assert_eq!(game.moves().len(), 7);
        for _ in 0..2 {
            game.send(Undo);
        }
        assert_eq!(game.refusal(Undo), Refusal::AtWrongTry);
        game.send(TryAgain);
        assert_eq!(game.moves(), "4455");
        assert_eq!(game.refusal(TryAgain), Refusal::PuzzleNeedsMove);
    }
    assert_eq!(stored_difficulties(&mut game), [3]);
}

#[test]
fn the_game_waits_under_a_puzzle() {
    let mut game = Driver::after("44");
    game.send(NewPuzzle);
    assert_eq!(game.advice(), "Puzzle. Finding one…");
    game.settle();
    assert!(game.view().tally.is_none() && game.advice().contains(" to play"));
    game.send(FileCommand::Save("puzzle".into()));
    let Some(Write::File { record, .. }) = game.session.take_writes().pop() else {
        panic!("nothing was saved")
    };
    assert_eq!(record.game.to_string(), game.moves());
    game.send(BackToPlay);
    assert_eq!([game.moves(), game.status()], ["44", "Player 1's turn"]);
}

#[test]
fn a_board_with_no_puzzle_says_so() {
    let mut game =
        Driver::new(Setup { puzzle_rules: "2x2 connect 2".parse().unwrap(), ..Setup::default() });
    game.ask(NewPuzzle);
    assert_eq!(game.view().mode, ModeKind::Play);
    assert!(game.problem().starts_with("No puzzle"));
}

#[test]
fn a_new_game_after_a_puzzle_is_on_the_players_own_board() {
    for command in [Command::NewGame, Command::Rematch] {
        let mut game = Driver::at("9x7: 5");
        game.ask(Command::NewPuzzle);
        game.send(command);
        assert_eq!(game.view().board.rules.columns(), 9);
    }
}

#[test]
fn a_win_that_is_too_slow_makes_the_next_puzzle_easier_too() {
    let mut game = at_puzzle();
    game.ask(Drop(3));
    assert_eq!(stored_difficulties(&mut game), [3]);
}

#[test]
fn each_theme_in_the_menu_asks_for_puzzles_about_it() {
    let mut game = Driver::at("");
    game.send(DialogKind::Themes);
    let buttons = game.lists().remove(0);
    assert_eq!(labels(&buttons)[..2], ["Any kind", "Your own mistakes (none to solve)"]);
    assert!(!buttons[1].is_enabled && buttons.len() == 2 + Puzzle::THEMES.len());
    for (button, expected) in buttons[2..].iter().zip(Puzzle::THEMES) {
        for command in [button.command.clone(), NewPuzzle] {
            game.send(command);
            let job = &game.session.wanted_job().unwrap().job;
            assert!(matches!(job, Job::MakePuzzle { theme, .. } if *theme == Some(expected)));
        }
    }
    let unknown = LearnCommand::Puzzles(PuzzleSet::About(Theme::Deep));
    assert_eq!(game.refusal(unknown), Refusal::NoSuchTheme);
}

#[test]
fn a_puzzle_about_a_theme_names_it_and_leaves_the_difficulty_alone() {
    let mut game = Driver::at("");
    game.ask(LearnCommand::Puzzles(PuzzleSet::About(Theme::BothEnds)));
    assert!(game.panel().text.starts_with("Look for a line with both ends open."));
    for _ in 0..2 {
        game.ask(Hint);
        game.ask(Hint);
        let columns = game.view().board.columns;
        let is_best =
            |it: &ColumnView| it.cells.iter().any(|cell| cell.marks.contains(&Mark::Best));
        game.ask(Drop(columns.iter().position(is_best).unwrap()));
    }
    assert_eq!(game.panel().text, "Solved! It was about a line with both ends open.");

    game.ask(LearnCommand::Puzzles(PuzzleSet::About(Theme::Plan)));
    game.follow_the_marks();
    assert_eq!(game.panel().text, "Solved! It was about a plan.");
    assert!(stored_difficulties(&mut game).is_empty());
}

#[test]
fn every_wrong_move_in_every_theme_is_called_wrong_and_gets_no_plan() {
    for theme in Puzzle::THEMES {
        let mut game = Driver::at("");
        game.ask(LearnCommand::Puzzles(PuzzleSet::About(theme)));
        let start = game.session.checkpoint();
        let mut wrong_moves = 0;
        for column in 0..7 {
            game.session = Session::resume(Setup::default(), start.clone());
            game.settle();
            if game.session.apply(Drop(column).into()).is_err() {
                continue;
            }
            game.settle();
            let text = game.panel().text;
            if game.session.check(&TryAgain.into()).is_ok() {
                wrong_moves += 1;
                assert!(text.starts_with("Not that one.") && !text.contains("plan"), "{text}");
                assert!(game.column_labels().is_empty() && game.marked(Mark::Dot).is_empty());
            }
        }
        assert!(wrong_moves > 0, "{theme:?}");
    }
}
