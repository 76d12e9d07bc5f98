use std::time::Duration;

use connect4_coach::{Analysis, Assessment, EngineContext, Hint, HintReason, Pattern};
use connect4_engine::{Options, Outcome};

use crate::{engine, game};

fn hurried_engine() -> EngineContext {
    EngineContext::new(Options::default(), Some(Duration::from_millis(5)))
}

fn wins(drops: usize, pattern: Pattern) -> HintReason {
    HintReason::Wins { drops, pattern: Some(pattern) }
}

#[test]
fn the_plainest_reason_is_given_with_its_cells_on_small_boards_and_large() {
    for size in ["7x6", "20x20"] {
        for (moves, column, reason, cells) in [
            ("1,2,1,2,1,2", 0, wins(1, Pattern::WinInOne), 4),
            ("1,4,1,4,1", 0, HintReason::Blocks, 1),
            ("4,4,5,5,3", 1, HintReason::LostToTwoThreats, 2),
            ("4,5,4,5,3,5,5,4,3,4,2,1,5,3", 1, HintReason::LostToStackedThreats, 2),
            ("4,4,5,5", 2, wins(2, Pattern::TwoThreats), 2),
        ] {
            let mut engine = if size == "7x6" { engine() } else { hurried_engine() };
            let hint = Hint::of(&mut engine, &game(&format!("{size}: {moves}"))).unwrap();
            assert_eq!(
                (hint.column, hint.reason, hint.cells.len()),
                (column, reason, cells),
                "{size}"
            );
        }
    }
}

#[test]
fn a_block_in_a_lost_game_says_that_it_is_lost() {
    let hint = Hint::of(&mut engine(), &game("41414")).unwrap();
    assert!(matches!(hint.reason, HintReason::BlocksInVain(_)) && hint.column == 3, "{hint:?}");
}

#[test]
fn without_a_proof_a_hint_says_that_it_is_an_estimate_and_still_avoids_a_loss() {
    let hint = Hint::of(&mut hurried_engine(), &game("20x20: 10,10,11")).unwrap();
    assert_eq!(hint.reason, HintReason::LooksBest);
    assert!(hint.cells.is_empty() && (5..15).contains(&hint.column), "{hint:?}");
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

#[test]
fn estimates_tell_good_columns_from_bad_ones() {
    let assess = |moves: &str, column: usize| {
        let position = game(&format!("20x20: {moves}"));
        let analysis = Analysis::of(&mut hurried_engine(), &position, &mut |_| ()).unwrap();
        assert!(analysis.has_estimates());
        analysis.assess(&position, column)
    };
    assert_eq!(assess("1,2,1,2,1,2", 0), Assessment::LooksGood);
    assert_eq!(assess("1,2,1,2,1", 9), Assessment::LooksBad);
    assert_eq!(assess("-", 9), Assessment::LooksEven);
}
