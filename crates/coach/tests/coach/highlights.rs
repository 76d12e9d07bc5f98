//! The moves that a review dwells on.

use connect4_coach::{
    Judgement, Merit, Tactic, finest_move, finish, judge_every_move, lost_since, turning_points,
};
use connect4_engine::Level;
use connect4_rules::{Game, Rules, Side};

use crate::{after, engine, game, judge_last_move, seeded_game};

/// The verdicts on the moves of `game` from number `first` on, with no plans yet.
fn verdicts(game: &Game, first: usize) -> Vec<Judgement> {
    let mut engine = engine();
    let positions = (first..=game.moves().len()).map(|discs| game.rewound(discs));
    positions.map(|position| judge_last_move(&mut engine, &position)).collect()
}

fn mistake_numbers(judgements: &[Judgement], learner: Option<Side>) -> Vec<usize> {
    let judgements: Vec<&Judgement> = judgements.iter().collect();
    turning_points(&judgements, learner, None).iter().map(|it| it.move_number()).collect()
}

#[test]
fn a_review_opens_on_what_could_be_seen_and_leaves_out_opening_theory() {
    let judgements = verdicts(&game("4455362"), 1);
    assert!(judgements[2].verdict.is_mistake());
    assert_eq!(mistake_numbers(&judgements, None), [4]);
    assert_eq!(mistake_numbers(&judgements, Some(Side::Second)), [4]);
    assert_eq!(mistake_numbers(&judgements, Some(Side::First)), [3], "it has no other");
}

#[test]
fn a_threat_that_is_overlooked_again_and_again_counts_once() {
    let judgements = verdicts(&game("1212177665"), 6);
    assert!(judgements.iter().all(Judgement::is_instructive));
    assert_eq!(mistake_numbers(&judgements, Some(Side::Second)).len(), 1);
}

#[test]
fn a_game_without_mistakes_has_none_to_show() {
    assert_eq!(mistake_numbers(&verdicts(&game("44"), 1), None), []);
}

#[test]
fn at_most_three_are_shown_and_all_are_the_learners() {
    let mut most = 0;
    for seed in 0..16 {
        let game = engine().play_game(Rules::CLASSIC, [Level::Random; 2], seed).unwrap();
        let judgements = verdicts(&game, 12);
        for learner in Side::BOTH {
            let numbers = mistake_numbers(&judgements, Some(learner));
            for number in &numbers {
                let mistake = &judgements[number - 12];
                assert!(mistake.is_instructive() && mistake.mover() == learner);
            }
            most = most.max(numbers.len());
        }
    }
    assert_eq!(most, 3);
}

/// The review's choice rests on the forcing wins, so the search for a reason must neither
/// bring a new one nor displace one.
#[test]
fn a_forcing_win_is_known_with_the_verdict_and_stays_as_reasons_come_in() {
    let forcing_win = |judgement: &Judgement| {
        let win = judgement.explanation()?.win.clone();
        let is_quiet = matches!(win.tactic?, Tactic::NoSafeMove | Tactic::QuietMove);
        (win.plan.is_none() && !is_quiet).then_some(win)
    };
    let mut engine = engine();
    for seed in 0..16 {
        let game = seeded_game(&mut engine, "7x6", seed);
        for discs in (18..game.moves().len()).rev() {
            let before = game.rewound(discs);
            for column in before.legal_columns() {
                let verdict = judge_last_move(&mut engine, &after(&before, &[column]));
                let explained = verdict.clone().explained(&mut engine).unwrap();
                assert_eq!(forcing_win(&verdict), forcing_win(&explained), "{before}");
            }
        }
    }
}

#[test]
fn the_move_that_set_up_the_win_is_praised_before_the_one_that_took_it() {
    let judgements = verdicts(&game("4455362"), 1);
    let judgements: Vec<&Judgement> = judgements.iter().collect();
    let finest = finest_move(&judgements, Side::First).unwrap();
    assert_eq!(finest.move_number(), 5);
    assert_eq!(finest.merit, Some(Merit::Starts(Tactic::BothEndsOpen)));
    assert_eq!(finest_move(&judgements, Side::Second), None);
}

#[test]
fn a_block_and_a_win_in_one_get_no_praise() {
    assert_eq!(verdicts(&game("121211"), 6)[0].merit, None);
    assert_eq!(verdicts(&game("1212121"), 7)[0].merit, None);
}

#[test]
fn the_finish_is_followed_by_the_move_that_lost_in_theory_and_is_not_told_twice() {
    let game = game("5344345445233212");
    let (judgements, finish) = (verdicts(&game, 1), finish(&game).unwrap());
    let judgements: Vec<&Judgement> = judgements.iter().collect();
    let earlier = turning_points(&judgements, Some(Side::First), Some(&finish));
    assert_eq!(Vec::from_iter(earlier.iter().map(|it| it.move_number())), [3]);
    assert_eq!(lost_since(&judgements, &finish), Some(3));
    assert_eq!(lost_since(&judgements[5..], &finish), None, "move 5 is not judged");
}

#[test]
fn a_mistake_with_no_picture_is_shown_only_where_there_is_nothing_else() {
    let mut engine = engine();
    let mut obscure = 0;
    for seed in 0..16 {
        let game = seeded_game(&mut engine, "7x6", seed);
        let Some(finish) = finish(&game) else { continue };
        let judgements = judge_every_move(&mut engine, &game, &mut || ()).unwrap();
        let judgements: Vec<&Judgement> = judgements.iter().collect();
        let is_obscure = |it: &&Judgement| {
            let has_picture = it.explanation().is_some_and(|why| why.win.has_picture(&why.start()));
            it.is_instructive() && it.move_number() > 8 && !has_picture
        };
        obscure += judgements.iter().copied().filter(is_obscure).count();
        assert!(!turning_points(&judgements, None, Some(&finish)).iter().any(is_obscure));
    }
    assert!(obscure > 0);
}
