//! The explorer and the trainer of openings.

use connect4_formats::Progress;
use connect4_session::BoardCommand::{Drop, Undo};
use connect4_session::Command::{BackToPlay, NewPuzzle};
use connect4_session::{LearnCommand, PuzzleSet, Refusal, Setup, StudyCommand};
use connect4_view::Mark;

use crate::driver::Driver;
use crate::lessons::hinted_column;

const PRACTISE: LearnCommand = LearnCommand::Puzzles(PuzzleSet::OpeningFirst);

#[test]
fn the_explorer_gives_each_columns_result_and_how_hard_it_is() {
    let mut game = Driver::after("12");
    game.ask(LearnCommand::Explore);
    let labels = game.column_labels();
    assert_eq!([&labels[0], &labels[3]], ["loses in 20", "wins hard"]);
    assert!(labels[2].starts_with("draw ") && labels[2] == labels[4]);
    assert!(
        game.panel()
            .text
            .starts_with("Only column 4 wins for Black. After column 4 the win is hard")
    );
    assert!(game.panel().instructions[3] == "Column 4 wins in 21; hard.");

    game.ask(Drop(3));
    assert!(game.panel().text.starts_with("Every column loses against perfect play, and column 4"));
    game.reload();
    assert_eq!(game.moves(), "4");
    game.ask(Undo);
    assert_eq!(game.column_labels(), labels);
    game.ask(BackToPlay);
    assert_eq!(game.moves(), "12");
}

#[test]
fn the_explorer_ends_at_eight_discs_and_can_be_played_on_from() {
    let mut game = Driver::at("");
    game.send(LearnCommand::Explore);
    game.play("44444433");
    assert_eq!(game.refusal(Drop(0)), Refusal::OpeningOver);
    game.ask(StudyCommand::PlayFromHere);
    assert!(game.view().coach.is_none() && game.moves() == "44444433");
}

#[test]
fn a_line_is_practised_to_the_end_of_the_opening_from_either_side() {
    for (set, discs) in [(PuzzleSet::OpeningFirst, 7), (PuzzleSet::OpeningSecond, 8)] {
        let mut game = Driver::at("");
        game.ask(LearnCommand::Puzzles(set));
        for _ in 0..4 {
            let column = hinted_column(&mut game);
            game.ask(Drop(column));
            let moves = game.moves();
            game.reload();
            assert_eq!(game.moves(), moves);
        }
        assert!(game.panel().text.contains("You are through the opening"), "{}", game.advice());
        assert_eq!(game.moves().len(), discs);
    }
}

#[test]
fn a_miss_is_corrected_and_comes_back_after_more_lines_each_time() {
    let mut game = Driver::at("");
    game.ask(PRACTISE);
    assert!(game.panel().text.contains("or else play in the middle"));
    game.ask(Drop(3));
    let missed = game.moves();
    let answer = |game: &mut Driver| {
        let column = connect4_coach::repertoire_move(&missed.parse().unwrap()).unwrap();
        game.ask(Drop(column));
        assert!(game.panel().text.starts_with("Right."), "{}", game.advice());
    };
    game.ask(Drop(if missed.as_str() < "44" { 0 } else { 6 }));
    assert!(
        game.panel().text.starts_with("Not that one. It gives up the win"),
        "{}",
        game.advice()
    );
    assert_eq!(game.watch().last(), Some(&missed));
    assert_eq!(game.marked(Mark::Best).len(), 1);
    answer(&mut game);

    let progress = game.store_progress(Progress::default());
    let mut game = Driver::new(Setup { progress, ..Setup::default() });
    game.ask(PRACTISE);
    let mut returns = Vec::new();
    for line in 1..50 {
        if game.moves() == missed {
            returns.push(line);
            answer(&mut game);
        }
        game.ask(NewPuzzle);
    }
    assert_eq!(returns, [2, 6, 14, 30]);
}
