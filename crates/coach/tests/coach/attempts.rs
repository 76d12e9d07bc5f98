//! Tries at the goals that lessons and reviews set.

use connect4_coach::{Attempt, EngineContext, Explanation, Kind, Puzzle, PuzzleGoal, Rng, Theme};
use connect4_engine::{Level, Score};
use connect4_rules::{Game, Side, Status};

use crate::{after, engine, game, judge_last_move, score_of, seeded_game};

fn attempt(moves: &str, goal: PuzzleGoal, column: usize) -> Attempt {
    let puzzle = Puzzle { game: game(moves), goal, theme: None };
    puzzle.attempt(&mut engine(), &puzzle.game, column).unwrap()
}

fn loses_to(attempt: Attempt) -> Option<Theme> {
    match attempt {
        Attempt::Loses(explanation) => Some(explanation.theme()),
        _ => None,
    }
}

/// The first 20 reasons of this kind for the mistakes that late positions of seeded games offer.
fn reasons(engine: &mut EngineContext, kind: Kind) -> Vec<Explanation> {
    let mut reasons = Vec::new();
    for seed in 0..200 {
        let game = seeded_game(engine, "7x6", seed);
        for discs in 18..game.moves().len() {
            let before = game.rewound(discs);
            let column = before.legal_columns().last().unwrap();
            let judgement = judge_last_move(engine, &after(&before, &[column]));
            let judgement = judgement.explained(engine).unwrap();
            let is_wanted =
                |why: &&Explanation| why.win.kind() == kind && why.win.winner_drops() > 1;
            reasons.extend(judgement.why().filter(is_wanted).cloned());
            if reasons.len() == 20 {
                return reasons;
            }
        }
    }
    panic!("only {} reasons", reasons.len());
}

/// Plays `puzzle` to its end with moves from `choose`, each of which must be accepted.
fn play_through(
    engine: &mut EngineContext,
    puzzle: &Puzzle,
    mut choose: impl FnMut(&mut EngineContext, &Game) -> usize,
) -> Status {
    let mut game = puzzle.game.clone();
    while !game.is_over() {
        let column = choose(engine, &game);
        game = match puzzle.attempt(engine, &game, column).unwrap() {
            Attempt::Answered(reply) => after(&game, &[column, reply]),
            Attempt::Solved => return after(&game, &[column]).status(),
            wrong => panic!("{game}: {wrong:?}"),
        };
    }
    game.status()
}

#[test]
fn a_choice_takes_any_of_its_answers_and_shows_what_punishes_another() {
    let goal = || PuzzleGoal::Choose(vec![1, 4]);
    assert_eq!(attempt("443", goal(), 1), Attempt::Solved);
    assert_eq!(attempt("443", goal(), 4), Attempt::Solved);
    assert_eq!(loses_to(attempt("443", goal(), 3)), Some(Theme::BothEnds));
    assert_eq!(attempt("-", PuzzleGoal::Choose(vec![3]), 0), Attempt::Misses);
}

#[test]
fn a_mistake_is_mended_by_any_move_that_is_not_one() {
    assert_eq!(attempt("4455", PuzzleGoal::Improve, 2), Attempt::Solved);
    assert_eq!(attempt("4455", PuzzleGoal::Improve, 5), Attempt::Solved);
    assert_eq!(loses_to(attempt("12121", PuzzleGoal::Improve, 6)), Some(Theme::Block));
    let slower_win = attempt("445533", PuzzleGoal::Improve, 6);
    assert!(matches!(slower_win, Attempt::FallsShort { .. }), "{slower_win:?}");
}

#[test]
fn without_a_proof_only_a_try_that_the_rules_fault_is_refused() {
    let attempt = |moves: &str, column| {
        let game = game(&format!("20x20: {moves}"));
        let puzzle = Puzzle { game, goal: PuzzleGoal::Improve, theme: None };
        puzzle.attempt(&mut engine(), &puzzle.game, column).unwrap()
    };
    assert_eq!(attempt("1,2,1,2,1", 0), Attempt::Solved);
    assert_eq!(loses_to(attempt("1,2,1,2,1", 9)), Some(Theme::Block));
    assert_eq!(attempt("1,5,1,9,1,13", 0), Attempt::Solved);
    assert_eq!(attempt("1,5,1,9,1,13", 17), Attempt::Misses);
}

#[test]
fn a_win_by_force_takes_any_tactic_and_no_other_move() {
    assert_eq!(attempt("4455", PuzzleGoal::Force, 2), Attempt::Answered(1));
    assert_eq!(attempt("4455", PuzzleGoal::Force, 5), Attempt::Answered(2));
    assert_eq!(attempt("4455", PuzzleGoal::Force, 0), Attempt::Misses);
    assert_eq!(attempt("445532", PuzzleGoal::Force, 5), Attempt::Solved);
}

#[test]
fn a_tactic_from_a_review_is_won_by_following_its_hints() {
    let mut engine = engine();
    for reason in reasons(&mut engine, Kind::Tactic) {
        assert_eq!(Puzzle::defending(&reason), None);
        let puzzle = Puzzle::following(&reason).unwrap();
        let end =
            play_through(&mut engine, &puzzle, |_, game| puzzle.own_hint(game).unwrap().column);
        assert_eq!(end, Status::Won(reason.winner()));
    }
}

#[test]
fn a_plan_is_won_by_any_of_its_choices_and_another_move_is_refused_only_if_it_gives_up_the_win() {
    let mut engine = engine();
    let mut rng = Rng::new(1);
    for reason in reasons(&mut engine, Kind::Plan) {
        let puzzle = Puzzle::following(&reason).unwrap();
        let end = play_through(&mut engine, &puzzle, |engine, game| {
            let moves_made = game.moves().len() - puzzle.game.moves().len();
            let choices = match reason.win.line.get(moves_made) {
                Some(&column) => vec![column],
                None => reason.win.plan.as_ref().unwrap().choices(game).1,
            };
            assert_eq!(puzzle.planned_columns(game).as_ref(), Some(&choices));
            for column in game.legal_columns() {
                let attempt = puzzle.attempt(engine, game, column).unwrap();
                let wins = score_of(engine.solver().unwrap(), game, column) > Score::DRAW;
                assert_eq!(matches!(attempt, Attempt::Answered(_) | Attempt::Solved), wins);
            }
            choices[rng.below(choices.len())]
        });
        assert_eq!(end, Status::Won(reason.winner()));
    }
}

#[test]
fn a_plan_holds_against_one_who_defends() {
    let mut engine = engine();
    for (seed, reason) in (0..).zip(reasons(&mut engine, Kind::Plan)) {
        let puzzle = Puzzle::defending(&reason).unwrap();
        assert_eq!(puzzle.side_to_move(), !reason.winner());
        let end = play_through(&mut engine, &puzzle, |engine, game| {
            engine.choose(game, Level::Hard, seed).unwrap()
        });
        assert_eq!(end, Status::Won(reason.winner()));
    }
}

#[test]
fn a_deep_win_has_nothing_to_try() {
    let mut engine = engine();
    let judgement = judge_last_move(&mut engine, &game("1")).explained(&mut engine).unwrap();
    let reason = judgement.why().unwrap();
    assert_eq!((reason.win.kind(), reason.winner()), (Kind::Deep, Side::Second));
    assert_eq!((Puzzle::following(reason), Puzzle::defending(reason)), (None, None));
}
