//! Each tactic gets its name, in a position that shows it.

use connect4_coach::{Explanation, Hint, HintReason, Kind, Leeway, Tactic, Theme};

use crate::claims::check_win;
use crate::{cell, engine, game, judge_last_move, solver};

/// Why the last of `moves` is instructive. All that it claims is checked.
fn reason(moves: &str) -> Explanation {
    let mut engine = engine();
    let judgement = judge_last_move(&mut engine, &game(moves)).explained(&mut engine).unwrap();
    let reason = judgement.why().or(judgement.explanation()).unwrap().clone();
    check_win(&mut solver(), &reason.start(), &reason.win);
    reason
}

#[test]
fn a_win_in_one_is_missed_left_unblocked_or_played_under() {
    for (moves, theme) in
        [("4455337", Theme::Win), ("121217", Theme::Block), ("21132734", Theme::UnderThreat)]
    {
        assert_eq!(reason(moves).theme(), theme, "{moves}");
    }
}

#[test]
fn each_tactic_that_a_blunder_allows_is_named_with_its_threats() {
    for (moves, tactic, threats) in [
        ("4433", Tactic::BothEndsOpen, [cell(1, 1), cell(5, 1)]),
        ("364631526344", Tactic::BothEndsOpen, [cell(1, 2), cell(5, 2)]),
        ("37521212216432", Tactic::TwoThreats, [cell(3, 4), cell(4, 2)]),
        ("54451544554452112227", Tactic::Stacked, [cell(3, 2), cell(3, 3)]),
        ("4435541245335436431666616", Tactic::Seven, [cell(2, 3), cell(2, 4)]),
        ("42346524434", Tactic::ForcingRun, [cell(2, 3), cell(6, 3)]),
        ("54445545255414", Tactic::QuietMove, [cell(3, 2), cell(3, 3)]),
    ] {
        let win = reason(moves).win;
        assert_eq!((win.kind(), win.tactic), (Kind::Tactic, Some(tactic)), "{moves}");
        assert_eq!(win.cells, threats, "{moves}");
    }
}

#[test]
fn stacked_threats_are_a_seven_only_if_a_row_and_a_diagonal_meet() {
    for (moves, tactic) in [("352225413433", Tactic::Seven), ("434444347365", Tactic::Stacked)] {
        let start = game(moves);
        let hint = Hint::of(&mut engine(), &start).unwrap();
        let HintReason::Wins(win) = hint.reason else { panic!("{hint:?}") };
        check_win(&mut solver(), &start, &win);
        assert_eq!((win.tactic, win.theme()), (Some(tactic), Theme::Stacked), "{moves}");
    }
}

#[test]
fn stacked_threats_high_in_a_column_come_with_the_plan_to_fill_it() {
    let win = reason("534644565534544363").win;
    assert_eq!((win.kind(), win.tactic), (Kind::Plan, Some(Tactic::Stacked)));
    assert_eq!(win.cells, [cell(7, 4), cell(7, 5)]);
}

#[test]
fn a_blunder_with_no_tactic_gets_a_short_plan() {
    let win = reason("264322332333").win;
    assert_eq!((win.kind(), win.theme()), (Kind::Plan, Theme::Plan));
    assert!(win.line.len() <= 3 && win.cells.len() <= 1, "{win:?}");
}

#[test]
fn a_mistake_in_the_opening_gets_the_columns_that_keep_the_result_and_their_leeway() {
    assert_eq!(reason("1").theme(), Theme::Deep);
    let mut engine = engine();
    let judgement = judge_last_move(&mut engine, &game("1"));
    assert!(judgement.awaits_reason);
    let judgement = judgement.explained(&mut engine).unwrap();
    assert_eq!(judgement.keeping, [3]);
    assert_eq!(judgement.leeway, Leeway::of(engine.solver().unwrap(), &game("-"), 3).ok());
}
