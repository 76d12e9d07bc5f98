//! Games in a few numbers, and their sum.

use connect4_coach::{Accuracy, Judgement, Phase, Report, Summary, Theme, judge_every_move};
use connect4_rules::{Side, Status};

use crate::{engine, game, seeded_game};

#[test]
fn a_report_counts_as_the_full_review_does_and_charges_only_a_game_that_was_not_won() {
    let mut engine = engine();
    for seed in 0..16 {
        let game = seeded_game(&mut engine, "7x6", seed);
        let reports = Report::of(&mut engine, &game).unwrap();
        let judgements = judge_every_move(&mut engine, &game, &mut || ()).unwrap();
        let judgements: Vec<&Judgement> = judgements.iter().collect();
        for (side, report) in Side::BOTH.into_iter().zip(reports) {
            assert_eq!(report.kept.into_iter().sum::<Accuracy>(), Accuracy::of(side, &judgements));
            assert_eq!(report.kept[0], Accuracy::of(side, &judgements[..judgements.len().min(8)]));
            let mut summary = Summary::default();
            summary.add(&report, side, game.status());
            assert!(game.status() != Status::Won(side) || summary.costliest().is_empty());
            summary.add(&report, side, Status::Playing(side));
            assert!(summary.costliest().iter().all(|&(_, games)| games == 1));
        }
    }
}

#[test]
fn a_game_is_charged_to_a_trap_that_could_be_avoided_and_else_to_the_last_mistake() {
    let cost =
        |moves, side: Side| Report::of(&mut engine(), &game(moves)).unwrap()[side.index()].cost;
    assert_eq!(cost("4455362", Side::Second), Some(Theme::BothEnds));
    assert_eq!(cost("4141414", Side::Second), Some(Theme::Block));
    assert_eq!(cost("1", Side::First), Some(Theme::Opening));
}

fn report(kept: usize, cost: Option<Theme>) -> Report {
    Report { kept: [[kept, 10].into(), [1, 1].into(), Accuracy::default()], cost }
}

#[test]
fn a_summary_has_a_trend_after_six_games_and_names_the_two_costliest_kinds() {
    let mut summary = Summary::default();
    let costs = [Theme::Plan, Theme::Block, Theme::Plan, Theme::Stacked, Theme::Stacked];
    for (kept, cost) in [2, 2, 2, 9, 9].into_iter().zip(costs) {
        summary.add(&report(kept, Some(cost)), Side::First, Status::Tied);
    }
    assert_eq!(summary.trend(), None);
    summary.add(&report(9, Some(Theme::Stacked)), Side::First, Status::Tied);
    let trend = summary.trend().unwrap();
    assert_eq!((trend.name(), trend.games, trend.earlier, trend.recent), ("better", 3, 27, 91));
    assert_eq!(summary.costliest(), [(Theme::Stacked, 3), (Theme::Plan, 2)]);
    assert_eq!(Phase::ALL.map(|it| summary.in_phase(it).percent()), [Some(55), Some(100), None]);

    for _ in 0..20 {
        summary.add(&report(0, None), Side::First, Status::Tied);
    }
    assert_eq!(summary.trend().map(|it| (it.name(), it.games)), Some(("worse", 10)));
}

#[test]
fn a_change_that_luck_would_explain_is_called_steady() {
    let mut summary = Summary::default();
    for kept in [5, 5, 5, 6, 6, 7] {
        summary.add(&report(kept, None), Side::First, Status::Tied);
    }
    let trend = summary.trend().unwrap();
    assert_eq!((trend.name(), trend.earlier, trend.recent), ("steady", 55, 67));
}
