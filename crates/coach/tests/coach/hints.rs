use std::time::Duration;

use connect4_coach::{Analysis, Assessment, EngineContext, Hint, HintReason, Kind, Tactic};
use connect4_engine::{Error, Options, Outcome};

use crate::{cell, engine, game};

fn hurried_engine() -> EngineContext {
    EngineContext::new(Options::default(), Some(Duration::from_millis(5)))
}

fn hint(moves: &str) -> Hint {
    Hint::of(&mut engine(), &game(moves)).unwrap()
}

/// The hint for `moves` on a board where all is proven, and on one where nothing is.
fn hints_on_small_and_large_board(moves: &str) -> [Hint; 2] {
    let large = game(&format!("20x20: {moves}"));
    [hint(&format!("7x6: {moves}")), Hint::of(&mut hurried_engine(), &large).unwrap()]
}

#[test]
fn a_win_is_named_with_its_threats_on_small_boards_and_large() {
    for (moves, column, tactic, threats) in
        [("1,2,1,2,1,2", 0, Tactic::WinInOne, 1), ("4,4,5,5", 2, Tactic::BothEndsOpen, 2)]
    {
        for hint in hints_on_small_and_large_board(moves) {
            let HintReason::Wins(win) = &hint.reason else { panic!("{hint:?}") };
            assert_eq!((hint.column, win.tactic), (column, Some(tactic)));
            assert_eq!([hint.threats.len(), hint.lines.len(), win.winner_drops()], [threats; 3]);
        }
    }
}

#[test]
fn a_block_is_named_with_its_threats_on_small_boards_and_large() {
    for (moves, column, reason, threats) in [
        ("1,4,1,4,1", 0, HintReason::Blocks, 1),
        ("4,4,5,5,3", 1, HintReason::LostToTwoThreats, 2),
        ("4,5,4,5,3,5,5,4,3,4,2,1,5,3", 1, HintReason::LostToStackedThreats, 2),
    ] {
        for hint in hints_on_small_and_large_board(moves) {
            assert_eq!((hint.column, &hint.reason, hint.threats.len()), (column, &reason, threats));
        }
    }
}

#[test]
fn a_block_in_a_lost_game_says_that_it_is_lost() {
    let hint = hint("41414");
    assert_eq!((hint.column, hint.reason), (3, HintReason::BlocksInVain));
}

#[test]
fn against_open_ends_the_clue_is_the_two_threats() {
    let hint = hint("44332");
    assert_eq!(hint.reason, HintReason::LostToTwoThreats);
    assert_eq!(hint.clue(&game("44332")), [cell(1, 1), cell(5, 1)]);
}

#[test]
fn the_clue_to_a_tactic_is_its_discs_and_not_the_move() {
    assert_eq!(hint("4455").clue(&game("4455")), [cell(4, 1), cell(5, 1)]);
}

#[test]
fn a_run_whose_last_lines_hold_no_disc_yet_has_places_to_drop_as_its_clue() {
    let moves = "6x5 connect 3: 64324";
    let hint = hint(moves);
    assert!(
        matches!(&hint.reason, HintReason::Wins(win) if win.tactic == Some(Tactic::ForcingRun))
    );
    assert!(hint.clue(&game(moves)).contains(&game(moves).landing_cell(hint.column).unwrap()));
}

#[test]
fn a_move_that_stops_a_trap_says_which() {
    let hint = hint("443");
    assert!(matches!(hint.reason, HintReason::Prevents(Tactic::BothEndsOpen, _)), "{hint:?}");
    assert_eq!(hint.clue(&game("443")), [cell(3, 1), cell(4, 1)]);
}

#[test]
fn a_threat_that_only_puts_a_trap_off_is_not_said_to_stop_it() {
    for moves in ["775217257516271137155316", "7133735156241423357743"] {
        assert_eq!(hint(moves).reason, HintReason::HoldsOut, "{moves}");
    }
}

#[test]
fn the_first_hint_is_deep_and_points_near_the_centre() {
    let start = game("-");
    let hint = hint("-");
    assert!(matches!(&hint.reason, HintReason::Wins(win) if win.kind() == Kind::Deep));
    assert_eq!(hint.column, 3);
    assert_eq!(hint.clue(&start), [cell(3, 1), cell(4, 1), cell(5, 1)]);
}

#[test]
fn a_finished_game_has_no_hint() {
    assert!(matches!(Hint::of(&mut engine(), &game("1212121")), Err(Error::GameOver(_))));
}

#[test]
fn without_a_proof_a_hint_says_that_it_is_an_estimate() {
    let hint = Hint::of(&mut hurried_engine(), &game("20x20: 10,10")).unwrap();
    assert_eq!(hint.reason, HintReason::LooksBest);
    assert!(hint.threats.is_empty(), "{hint:?}");
}

#[test]
fn with_no_time_even_for_an_estimate_a_hint_still_stops_a_trap() {
    let mut engine = EngineContext::new(Options::default(), Some(Duration::ZERO));
    let hint = Hint::of(&mut engine, &game("20x20: 10,10,11")).unwrap();
    assert!(matches!(hint.reason, HintReason::Prevents(Tactic::BothEndsOpen, _)), "{hint:?}");
    assert!([8, 11].contains(&hint.column), "{hint:?}");
}

#[test]
fn an_analysis_names_no_best_column_until_it_is_final() {
    let position = game("4455");
    let mut partial = Vec::new();
    let analysis =
        Analysis::of(&mut engine(), &position, &mut |it| partial.push(it.clone())).unwrap();
    assert_eq!(partial.len(), 7);
    assert!(partial.iter().all(|it| !it.is_final() && it.best_columns().is_empty()));
    assert_eq!(partial[0].assess(&position, 0), Assessment::Pending);

    assert_eq!(analysis.best_columns(), [2, 5]);
    assert!(analysis.is_final() && !analysis.has_estimates());
    let expected = Assessment::Proven { outcome: Outcome::Win, winner_drops: Some(2) };
    assert_eq!(analysis.assess(&position, 2), expected);
    assert_eq!(expected.outcome(), Some(Outcome::Win));
}
