//! Hints, which come in three steps.

use connect4_formats::Colour;
use connect4_session::BoardCommand::Drop;
use connect4_session::Command::{BackToPlay, Hint, ToggleSound, WholeHint};
use connect4_session::{Refusal, StudyCommand};
use connect4_view::{Capabilities, Mark};

use crate::driver::{Driver, labels};

/// The message at each of the three steps.
fn steps(game: &mut Driver) -> [String; 3] {
    [0; 3].map(|_| {
        game.ask(Hint);
        game.message()
    })
}

#[test]
fn a_hint_shows_where_to_look_then_the_move_then_why() {
    let mut game = Driver::at("4455");
    game.send(Hint);
    assert_eq!(game.message(), "Thinking…");
    game.settle();
    assert!(game.message().ends_with("can you add one, and leave both ends open?"));
    assert_eq!(game.marked(Mark::Reason), ["d1", "e1"]);
    assert!(game.marked(Mark::Best).is_empty());
    assert!(labels(&game.view().next_steps).contains(&"The move"));

    game.send(Hint);
    assert_eq!(game.session.wanted_job(), None, "the engine is asked once");
    assert_eq!(game.message(), "Play column 3");
    assert_eq!(game.marked(Mark::Best), ["c1"]);
    assert!(labels(&game.view().next_steps).contains(&"Why?"));

    game.send(Hint);
    assert_eq!(game.message(), "Column 3 wins: it makes three in a row with both ends open");
    assert_eq!(game.marked(Mark::Threat(Colour::Black)), ["b1", "f1"]);
}

#[test]
fn a_hint_stays_until_the_next_move_and_then_starts_again() {
    let mut game = Driver::at("12121");
    let [first, _, why] = steps(&mut game);
    assert_eq!(first, "Look at the marked discs: Player 1 needs only one more");
    game.send(ToggleSound);
    game.send(BackToPlay);
    assert_eq!(game.message(), why);

    game.send(Drop(6));
    assert!(game.view().message.is_none() && game.marked(Mark::Best).is_empty());
    game.ask(Hint);
    assert_eq!(game.message(), "Look at the marked discs: you need only one more");
}

#[test]
fn a_hint_against_two_threats_points_at_both() {
    let mut game = Driver::at("44332");
    game.ask(Hint);
    assert!(game.message().contains("Player 1 has two threats"));
    assert_eq!(game.marked(Mark::Reason), ["a1", "e1"]);
}

#[test]
fn the_last_step_gives_the_reason_even_in_a_drawn_or_lost_game() {
    for (moves, ending) in [
        ("121212", "Column 1 wins at once"),
        ("12121", "any other move loses at once"),
        ("", "Column 4 wins with perfect play"),
        ("3", "holds the draw, and nothing wins"),
        ("4", "holds out longest, though perfect play would still beat you"),
        ("45453554342153", "the game is lost: a second is right on top of it"),
        ("44553", "the game is lost: the other is still open"),
    ] {
        let [.., why] = steps(&mut Driver::at(moves));
        assert!(why.ends_with(ending), "{why}");
    }
}

#[test]
fn line_mode_gets_the_whole_hint_at_once_and_names_no_marks() {
    for (moves, hint) in [
        ("4455", "Column 3 wins: it makes three in a row with both ends open"),
        ("4344443333342777222277666", "Column 7 wins: it leads to a plan that beats every defence"),
    ] {
        let mut game = Driver::at(moves).on(Capabilities::LINES);
        game.ask(WholeHint);
        assert_eq!(game.message(), hint);
    }
}

#[test]
fn a_finished_game_has_no_hint() {
    assert_eq!(Driver::at("1212121").refusal(Hint), Refusal::NothingToHint);
    let mut game = Driver::studying("1212121");
    game.send(StudyCommand::GoTo(7));
    assert_eq!(game.refusal(Hint), Refusal::NothingToHint);
}

#[test]
fn a_hint_that_was_cut_short_says_so_and_is_still_given() {
    let mut driver = Driver::at("171717");
    driver.send(WholeHint);
    driver.work_in_a_hurry();
    let message = driver.message();
    assert!(message.starts_with("The server is busy") && message.contains("olumn 1"), "{message}");
    driver.play("2");
    assert!(!driver.message().contains("busy"));
}

#[test]
fn a_hint_shows_its_move_by_a_falling_disc_and_the_line_that_it_blocks() {
    let mut game = Driver::at("12121");
    game.ask(Hint);
    assert_eq!(game.view().board.shown_drop, None);
    game.ask(Hint);
    let board = game.view().board;
    assert_eq!(board.shown_drop.map(|(cell, _)| (cell.column, cell.row)), Some((0, 2)));
    assert_eq!(board.strokes.len(), 1);
}

#[test]
fn a_hint_with_a_plan_leaves_a_studys_scores_over_the_columns() {
    let mut game = Driver::studying("445367545543233423225");
    game.ask(WholeHint);
    assert!(game.message().contains("by a plan"), "{}", game.message());
    assert!(game.column_labels().iter().any(|label| label.starts_with("wins in")));
}
