use connect4_formats::Colour;
use connect4_session::BoardCommand::{Drop, Redo, Undo};
use connect4_session::Command::{BackToPlay, Hint, ToggleStudy};
use connect4_session::Refusal;
use connect4_session::StudyCommand::{
    BackToGame, GoTo, NextMistake, PlayFromHere, ShowWhy, TryAgain,
};
use connect4_view::{Mark, ModeKind};

use crate::driver::{Driver, labels, setup};

#[test]
fn analysis_labels_the_columns_and_marks_the_threats() {
    let mut game = Driver::at("11224");
    assert!(game.column_labels().is_empty() && game.marked(Mark::Threat(Colour::Black)).is_empty());
    game.send(ToggleStudy);
    assert_eq!(game.column_labels(), ["…"; 7]);
    assert_eq!(game.advice(), "After move 5. The scores over the columns are Player 2's.");
    assert_eq!(game.panel().review.unwrap().summary, ["Judging the moves: 0 of 5…"]);
    game.settle();
    assert_eq!(game.column_labels()[0], "loses in 1");
    assert!(game.view().board.columns[2].label.as_ref().unwrap().is_best);
    assert_eq!(game.marked(Mark::Threat(Colour::Black)), ["c1"]);
    assert!(Driver::studying("1212121").column_labels().is_empty());
}

#[test]
fn what_was_worked_out_is_kept_for_the_same_board_only() {
    let mut game = Driver::studying("4455");
    game.send(ToggleStudy);
    assert_eq!(game.view().mode, ModeKind::Play);
    game.send(ToggleStudy);
    assert_eq!(game.session.wanted_job(), None);

    game.change_settings(|settings| settings.board.rows = 5);
    game.play("4455");
    game.send(ToggleStudy);
    assert_eq!(game.column_labels(), ["…"; 7]);
}

#[test]
fn another_line_never_touches_the_game_as_played_and_the_computer_waits() {
    let mut game = Driver::new(setup(["human", "hard"], "44556"));
    game.ask(ToggleStudy);
    game.ask(GoTo(2));
    for command in [Drop(0), Drop(0), Undo, Redo] {
        game.ask(command);
    }
    assert_eq!((game.moves().as_str(), game.current_move()), ("4411", Some(2)));
    assert!(labels(&game.panel().buttons).ends_with(&["Back to the game", "Play from here"]));
    assert_eq!(game.view().board.drops, 3);
    for command in [Undo, Undo, Redo, Redo] {
        game.ask(command);
    }
    assert_eq!(game.moves(), "4455");
    assert!(!labels(&game.panel().buttons).contains(&"Back to the game"));
    game.send(Drop(0));
    game.send(BackToGame);
    assert_eq!(game.moves(), "4455");

    game.send(BackToPlay);
    assert_eq!(game.moves(), "44556");
    game.send(ToggleStudy);
    game.send(GoTo(2));
    game.send(PlayFromHere);
    assert_eq!((game.view().mode, game.moves().as_str()), (ModeKind::Play, "44"));
}

#[test]
fn steps_stop_at_both_ends() {
    let mut game = Driver::studying("1212121");
    game.send(GoTo(7));
    assert_eq!(game.refusal(Redo), Refusal::EndOfLine);
    assert_eq!(game.refusal(GoTo(8)), Refusal::NoSuchMove);
    assert_eq!(game.refusal(PlayFromHere), Refusal::PositionFinished);
    game.ask(GoTo(0));
    assert_eq!(game.refusal(Undo), Refusal::StartOfGame);
    assert_eq!(game.refusal(ShowWhy), Refusal::NotAtMistake);
    assert_eq!(game.refusal(TryAgain), Refusal::NotAtMistake);
    assert!(game.advice().starts_with("The empty board"));
    assert_eq!(Driver::studying("4").refusal(NextMistake), Refusal::NoMistakeFound);
}

#[test]
fn a_second_try_hides_the_answer_until_it_is_found() {
    let mut game = Driver::studying("4455362");
    game.ask(GoTo(4));
    game.ask(TryAgain);
    assert_eq!(
        [game.moves(), game.advice()],
        ["445", "Try again. Find a better move for Player 2."]
    );
    assert!(
        game.column_labels().is_empty() && labels(&game.panel().buttons)[0] == "Back to the game"
    );
    game.ask(BackToGame);
    assert!(game.advice().starts_with("How Player 2 lost, as red: move 4"), "{}", game.advice());
    game.ask(TryAgain);

    game.ask(Drop(0));
    assert!(
        game.advice().starts_with("Not that one. Now Player 1 can")
            && !game.advice().contains("better")
    );
    assert!(game.marked(Mark::Best).is_empty());
    game.ask(Undo);
    assert!(game.advice().starts_with("Try again"));
    game.ask(Drop(2));
    assert!(game.advice().starts_with("You found it"));
    game.ask(Drop(2));
    assert!(game.advice().starts_with("After move 5"));
}

#[test]
fn the_review_lists_every_move_and_sums_the_game_up() {
    let review = Driver::studying("4455362").panel().review.unwrap();
    let labels: Vec<&str> = review.moves.iter().map(|it| it.label.as_str()).collect();
    assert_eq!(labels, ["4", "4", "5??", "5??", "3", "6", "2"]);
    assert_eq!(review.moves[3].description, "Move 4: red in column 5, blunder");
    assert!(review.moves[3].is_mistake && !review.moves[3].bar.unwrap().is_estimate);
    assert_eq!(
        review.summary,
        ["Player 1 gave away a win or a draw once.", "Player 2 gave away a win or a draw once."]
    );
    assert_eq!(
        review.graph_description,
        "Graph: from move 1, Player 1 winning; from move 3, Player 2 winning; from move 4, Player 1 winning"
    );
}

#[test]
fn a_board_too_large_to_prove_gets_estimates_that_say_so() {
    for size in ["12x9", "20x20"] {
        let mut game = Driver::at(&format!("{size}: 6")).hurried();
        for _ in 0..3 {
            game.ask(Hint);
        }
        assert!(game.message().contains("estimate"));
        game.ask(ToggleStudy);
        assert!(game.column_labels().iter().all(|label| label.contains("% #")));
        assert!(game.advice().contains("estimate of the chances"));
        let review = game.panel().review.unwrap();
        assert!(review.moves[0].bar.unwrap().is_estimate);
        assert!(review.summary.len() == 1 && review.summary[0].starts_with("One move could not"));
    }
}

#[test]
fn play_from_here_is_offered_only_where_it_differs_from_leaving() {
    let mut game = Driver::at("44");
    let is_offered = |game: &Driver| labels(&game.panel().buttons).contains(&"Play from here");
    game.send(ToggleStudy);
    assert!(!is_offered(&game));
    game.send(GoTo(1));
    assert!(is_offered(&game));
}

#[test]
fn a_wrong_retry_never_names_the_win_that_was_missed() {
    let mut game = Driver::studying("4455661");
    game.ask(GoTo(7));
    game.ask(TryAgain);
    game.ask(Drop(1));
    assert_eq!(game.advice(), "Not that one. There is a quicker win.");
}

#[test]
fn each_reviewed_move_has_its_sign_and_its_colour() {
    let moves = Driver::studying("34455661").panel().review.unwrap().moves;
    assert_eq!(moves[0].label, "3?");
    assert_eq!(moves[0].description, "Move 1: black in column 3, missed win");
    assert!(moves[1].description.starts_with("Move 2: red in column 4"));
}

#[test]
fn chances_deepen_only_while_they_are_shown_and_never_make_other_work_wait() {
    let is_deepening =
        |game: &Driver| game.session.wanted_job().is_some_and(|it| it.job.is_optional());
    let mut game = Driver::at("9x8: 5").hurried();
    game.ask(ToggleStudy);
    assert!(is_deepening(&game));
    let first = game.session.wanted_job().cloned();
    game.work_in_a_hurry();
    assert!(is_deepening(&game) && game.session.wanted_job() != first.as_ref());
    assert_eq!(game.message(), "", "a busy server's short step is not worth a word");

    game.send(Hint);
    assert!(!is_deepening(&game));
    game.settle();
    assert!(is_deepening(&game));
    game.ask(ToggleStudy);
    assert_eq!(game.session.wanted_job(), None);
}

#[test]
fn a_likely_mistake_is_told_as_an_estimate() {
    let mut game = Driver::at("12x12: 6,6,7,1,5").hurried();
    game.ask(ToggleStudy);
    let review = game.panel().review.unwrap();
    let slip = &review.moves[3];
    assert!(slip.is_instructive && !slip.is_mistake, "{slip:?}");
    assert!(slip.description.ends_with("probably a mistake") && slip.label == "1~?");
    assert!(review.summary.iter().any(|line| line.starts_with("By the estimates")));
    assert!(!review.summary.iter().any(|line| line.contains("gave away")), "{:?}", review.summary);
    game.ask(NextMistake);
    assert!(game.advice().contains("would probably have done better"), "{}", game.advice());
}

#[test]
fn a_hint_that_is_a_guess_says_so_at_every_step() {
    let mut game = Driver::at("12x12: 6,6").hurried();
    for _ in 0..3 {
        game.ask(Hint);
        assert!(game.message().contains("looks best"), "{}", game.message());
    }
}
