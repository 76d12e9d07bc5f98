//! Scores and the other small values, as a program makes, prints and stores them.

use connect4_engine::{Bounds, Outcome, Score};
use connect4_rules::Game;

#[test]
fn any_number_makes_a_score_that_is_safe_to_use() {
    for value in [i32::MIN, i32::MAX] {
        let score = Score::new(value);
        assert_eq!(score.winner_drops(&Game::default()), Some(1));
        assert_ne!((-score).outcome(), score.outcome());
        assert_eq!(score.to_string().parse(), Ok(score));
    }
}

#[test]
fn bounds_are_made_from_their_ends_in_order() {
    let ends = [Score::new(-1), Score::new(3)];
    assert_eq!(Bounds::try_from(ends).unwrap().to_string(), "-1..3");
    assert!(Bounds::try_from([ends[1], ends[0]]).is_err());
    assert_eq!(Outcome::Loss.to_string(), "loss");
}

#[cfg(feature = "serde")]
#[test]
fn serde_writes_fixed_forms_and_reads_them_back() {
    use connect4_engine::Level;

    let bounds = Bounds::try_from([Score::new(-1), Score::new(3)]).unwrap();
    let values = (Score::new(-2), bounds, Outcome::Win, Level::Hard);
    let text = serde_json::to_string(&values).unwrap();
    assert_eq!(text, r#"[-2,[-1,3],"win","hard"]"#);
    assert_eq!(serde_json::from_str::<(Score, Bounds, Outcome, Level)>(&text).unwrap(), values);
    assert!(serde_json::from_str::<Bounds>("[3,-1]").is_err());
}
