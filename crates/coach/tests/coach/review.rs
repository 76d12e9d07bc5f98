use std::time::Duration;

use connect4_coach::{
    Accuracy, EngineContext, Judgement, Standing, Theme, Verdict, judge_every_move,
};
use connect4_engine::Options;
use connect4_rules::Side;

use crate::{engine, game};

fn review(moves: &str) -> Vec<Judgement> {
    judge_every_move(&mut engine(), &game(moves), &mut || ()).unwrap()
}

#[test]
fn each_side_is_counted_for_its_own_moves() {
    let judgements = review("4455362");
    let judgements: Vec<&Judgement> = judgements.iter().collect();
    assert_eq!(judgements[3].move_number(), 4);
    assert_eq!(Accuracy::of(Side::First, &judgements), Accuracy { proven: 4, kept: 3 });
    assert_eq!(
        Accuracy::of(Side::Second, &judgements),
        Accuracy { proven: 1, kept: 0 },
        "a lost game has nothing to keep"
    );
}

#[test]
fn a_bar_is_on_the_winners_side_and_taller_for_a_nearer_win() {
    for (moves, standing, height) in [
        ("3", Standing::Drawn, 0.0),
        ("4", Standing::Winning(Side::First), 0.252),
        ("1", Standing::Winning(Side::Second), -0.257),
        ("4455", Standing::Winning(Side::First), 0.930),
        ("1212121", Standing::Winning(Side::First), 1.0),
        ("71212121", Standing::Winning(Side::Second), -1.0),
    ] {
        let last = review(moves).pop().unwrap();
        assert_eq!(last.standing(), standing, "{moves}");
        assert!((last.graph_height() - height).abs() < 0.001, "{moves}: {}", last.graph_height());
    }
}

#[test]
fn an_unproven_move_has_no_verdict_and_its_bar_follows_the_estimate() {
    let mut engine = EngineContext::new(Options::default(), Some(Duration::from_millis(5)));
    let judgements =
        judge_every_move(&mut engine, &game("20x20: 1,2,1,2,1,9"), &mut || ()).unwrap();
    let last = &judgements[5];
    assert_eq!((last.verdict, last.standing()), (Verdict::Unknown, Standing::Winning(Side::First)));
    assert_eq!(last.graph_height(), 1.0, "it left a threat unblocked");
    assert_eq!(judgements[0].standing(), Standing::Unproven);
    assert!(judgements[0].graph_height().abs() < 0.9);
    assert_eq!(Accuracy::of(Side::Second, &[last]), Accuracy::default());
}

#[test]
fn a_move_that_keeps_the_result_is_still_explained_if_it_overlooks_something_plain() {
    for (moves, theme) in [("4455337", Theme::Win), ("414147", Theme::Block)] {
        let last = review(moves).pop().unwrap();
        assert_eq!(last.verdict, Verdict::Good, "{moves}");
        assert!(last.is_instructive());
        assert_eq!(last.explanation().unwrap().theme(), theme);
    }
}
