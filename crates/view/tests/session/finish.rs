//! The story of a lost game.

use connect4_formats::Colour;
use connect4_session::BoardCommand::{Drop, Redo};
use connect4_session::Command::ToggleStudy;
use connect4_session::FileCommand;
use connect4_session::StudyCommand::{Explore, NextMistake, ShowWhy, TryIt};
use connect4_view::Mark;

use crate::driver::{Driver, labels, setup};

const LOST_EARLY: &str = "5344345445233212";
const TRAP: &str = "How Player 1 lost, as black: move 13. Red answered in column 2, and had two threats at \
                    once. Red could win in columns 1 and 2, and Black could block only one.";

#[test]
fn the_review_opens_on_the_trap_at_once_and_adds_the_theory_when_that_is_known() {
    let mut game = Driver::at(LOST_EARLY);
    game.send(ToggleStudy);
    assert_eq!([game.moves(), game.advice()], [&LOST_EARLY[..13], TRAP]);
    assert_eq!(game.marked(Mark::Threat(Colour::Red)), ["a1", "b3"]);
    game.settle();
    assert_eq!(game.advice(), format!("{TRAP} In theory the game had been lost since move 3."));
    assert_eq!(labels(&game.panel().buttons), ["Show how", "Try it", "Earlier"]);

    game.ask(NextMistake);
    assert_eq!(game.current_move(), Some(3));
    game.ask(Explore);
    assert!(game.moves() == "53" && game.advice().starts_with("Openings: move 3"));
}

#[test]
fn the_trap_is_stepped_through_as_it_was_played_and_can_be_tried() {
    let mut game = Driver::studying(LOST_EARLY);
    game.ask(ShowWhy);
    while game.session.apply(Redo.into()).is_ok() {}
    assert_eq!(
        [game.moves(), game.panel().heading],
        [LOST_EARLY, "How Player 1 lost: step 3 of 3"]
    );
    game.ask(TryIt);
    game.ask(Drop(1));
    game.ask(Drop(1));
    assert_eq!(game.status(), "You win!");
}

#[test]
fn a_game_from_elsewhere_shows_its_end_with_the_trap_drawn_on_it() {
    let mut game = Driver::at("");
    game.send(FileCommand::Paste(LOST_EARLY.into()));
    assert_eq!([game.moves(), game.advice()], [LOST_EARLY, TRAP]);
    assert_eq!(game.marked(Mark::Played), ["c4"]);
    assert_eq!(game.view().board.strokes.len(), 2);
}

#[test]
fn a_loss_to_a_seven_names_it_and_praises_no_forced_move() {
    let game = Driver::studying("4443324465333223466122111");
    assert!(
        game.advice().contains("the shape of a 7")
            && game.advice().ends_with("lost from the start.")
    );
    let summary = game.panel().review.unwrap().summary;
    assert!(summary.iter().all(|line| !line.contains("Player 2")), "{summary:?}");
}

#[test]
fn someone_who_beat_the_computer_is_not_told_how_it_lost() {
    let mut game = Driver::new(setup(["easy", "human"], LOST_EARLY));
    game.ask(ToggleStudy);
    assert!(!game.advice().starts_with("How"), "{}", game.advice());
}

#[test]
fn a_forced_block_before_the_trap_is_told_by_its_number() {
    let game = Driver::studying("7373773454412215");
    let start = "Red threatened to win with disc 1, so Black had to block with disc 2, in column 2. Red then \
                 dropped disc 3, in column 2, and had three in a row with both ends open.";
    assert!(game.panel().text.starts_with(start), "{}", game.advice());
    assert_eq!(game.marked(Mark::Step(2, Colour::Black)), ["b1"]);
    assert_eq!(game.view().board.dashed_strokes.len(), 1);
}
