//! Reviews that rest on estimates.

use std::time::Duration;

use connect4_coach::{
    Analysis, Assessment, EngineContext, Hint, HintReason, Judgement, Verdict, judge_every_move,
    turning_points,
};
use connect4_engine::{Options, Outcome};

use crate::{after, engine, game, seeded_game, solver};

fn engine_with(milliseconds: u64) -> EngineContext {
    EngineContext::new(Options::default().threads(1), Some(Duration::from_millis(milliseconds)))
}

#[test]
fn a_move_that_walks_into_a_trap_is_a_likely_mistake_and_never_a_proven_one() {
    // The second player must stop the two discs on the bottom row at one end.
    let lost = game("12x12: 6,6,7,1,5,4,8");
    let judgements = judge_every_move(&mut engine_with(20), &lost, &mut || ()).unwrap();
    let slip = &judgements[3];
    assert!(slip.is_likely_mistake() && slip.verdict == Verdict::Unknown, "{slip:?}");
    assert!([4, 7].contains(&slip.better_column().unwrap()));
    assert_eq!(slip.allowed_win().unwrap().win.winner_drops(), 2);
    assert!(turning_points(&Vec::from_iter(&judgements), Some(slip.mover()), None).contains(&slip));
}

#[test]
fn a_verdict_that_rests_on_outcomes_alone_is_true() {
    let (mut hurried, mut solver) = (engine_with(0), solver());
    let mut checked = 0;
    for seed in 10..16 {
        let played = seeded_game(&mut engine(), "8x6", seed);
        for discs in 16..played.moves().len() {
            let before = played.rewound(discs);
            let analysis = Analysis::of(&mut hurried, &before, &mut |_| ()).unwrap();
            let truth = solver.analyze(&before).unwrap();
            let outcome = |column: usize| truth[column].unwrap().outcome().unwrap();
            let had = before.legal_columns().map(outcome).max().unwrap();
            for column in before.legal_columns() {
                let quick = Judgement::of(&before, column, &analysis);
                let is_likely = quick.is_likely_mistake();
                let it =
                    if is_likely { quick.explained(&mut engine_with(20)).unwrap() } else { quick };
                assert!(it.result.is_none_or(|result| result == outcome(column)));
                let is_cleared = is_likely && !it.is_costly();
                assert!(!is_cleared || it.better_column().is_none(), "{before} {column}");
                if it.verdict != Verdict::Unknown {
                    assert_eq!(it.verdict.is_mistake(), outcome(column) < had, "{before} {column}");
                    assert!(
                        !it.verdict.is_mistake() || outcome(it.best_column()) > outcome(column)
                    );
                    checked += usize::from(is_likely);
                }
            }
        }
    }
    assert!(checked > 20, "{checked}");
}

#[test]
fn deepening_keeps_what_is_known_and_stops_once_all_is_proven() {
    let position = game("8x6: 44444555551188");
    let mut analysis = Analysis::for_review(&mut engine_with(0), &position, &mut |_| ()).unwrap();
    assert!(analysis.may_deepen() && analysis.has_estimates());
    let mut engine = engine();
    while analysis.may_deepen() {
        analysis = analysis.deepened(&mut engine, &position).unwrap();
    }
    assert!(analysis.is_exact() && !analysis.has_estimates());

    // An engine that knows nothing, as a server may lend, takes nothing away.
    let again = analysis.clone().deepened(&mut engine_with(0), &position).unwrap();
    assert_eq!(again.ranked(), analysis.ranked());
}

#[test]
fn a_win_at_once_is_proven_on_any_board_and_hinted_as_one() {
    let position = game("20x20: 1,2,1,2,1,2");
    let analysis = Analysis::of(&mut engine_with(5), &position, &mut |_| ()).unwrap();
    let win = Assessment::Proven { outcome: Outcome::Win, winner_drops: Some(1) };
    assert_eq!(analysis.assess(&position, 0), win);
    assert!(matches!(analysis.assess(&position, 1), Assessment::Estimated { rank: 2, .. }));
    assert_eq!(analysis.assess(&position, 9).outcome(), Some(Outcome::Loss));
    let hint = Hint::of(&mut engine_with(5), &position).unwrap();
    assert!(
        matches!(hint.reason, HintReason::Wins(_)) && after(&position, &[hint.column]).is_over()
    );
}
