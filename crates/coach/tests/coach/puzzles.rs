use std::collections::HashSet;

use connect4_coach::{Attempt, EngineContext, HintReason, Puzzle, PuzzleGoal, Rng, Theme};
use connect4_engine::{Outcome, Score, Solver};
use connect4_rules::{Game, Rules, Status};

use crate::claims::check_win;
use crate::{after, engine, score_of, solver};

/// Checks that only the one move that keeps the result is accepted, and what is said of the others.
fn check_first_moves(engine: &mut EngineContext, solver: &mut Solver, puzzle: &Puzzle) {
    let game = &puzzle.game;
    let wanted = if puzzle.goal == PuzzleGoal::Save { Outcome::Draw } else { Outcome::Win };
    let mut right_moves = 0;
    for column in game.legal_columns() {
        let expected = score_of(solver, game, column);
        match puzzle.attempt(engine, game, column).unwrap() {
            Attempt::Solved | Attempt::Answered(_) => {
                assert_eq!(expected.outcome(), wanted, "{puzzle:?}");
                right_moves += 1;
            }
            Attempt::Loses(explanation) => {
                assert_eq!(explanation.start(), after(game, &[column]));
                assert_eq!((expected.outcome(), &explanation.win.plan), (Outcome::Loss, &None));
                check_win(solver, &explanation.start(), &explanation.win);
            }
            Attempt::FallsShort { score, line } => {
                assert!(score == expected && score.outcome() < wanted, "{puzzle:?}");
                let end = after(&after(game, &[column]), &line).status();
                let winner = Status::Won(!puzzle.side_to_move());
                assert_eq!(end, if score == Score::DRAW { Status::Tied } else { winner });
            }
            vague @ (Attempt::Misses | Attempt::Drilled(..)) => panic!("{vague:?}"),
        }
    }
    assert_eq!(right_moves, 1, "{puzzle:?}");
}

/// Plays the rightmost of the quickest wins, which is seldom the one that the solver would pick.
fn win(engine: &mut EngineContext, solver: &mut Solver, puzzle: &Puzzle, drops: usize) {
    let mut game = puzzle.game.clone();
    for drop in 1..=drops {
        let column =
            game.legal_columns().max_by_key(|&column| score_of(solver, &game, column)).unwrap();
        game = match puzzle.attempt(engine, &game, column).unwrap() {
            Attempt::Answered(reply) => after(&game, &[column, reply]),
            Attempt::Solved if drop == drops => after(&game, &[column]),
            wrong => panic!("{wrong:?}"),
        };
    }
    assert_eq!(game.status(), Status::Won(puzzle.side_to_move()));
}

/// The length of the win or, where there is none, of the slowest loss.
fn difficulty_of(solver: &mut Solver, game: &Game) -> usize {
    let scores = game.legal_columns().map(|column| score_of(solver, game, column));
    scores.filter(|&score| score != Score::DRAW).max().unwrap().winner_drops(game).unwrap()
}

#[test]
fn a_puzzle_has_one_right_move_and_any_equally_quick_win_finishes_it() {
    let mut engine = engine();
    let mut solver = solver();
    let mut positions = HashSet::new();
    let mut saves = 0;
    for (seed, difficulty) in (0..18).zip(Puzzle::DIFFICULTIES.cycle()) {
        let puzzle = Puzzle::make(&mut engine, Rules::CLASSIC, difficulty, seed).unwrap().unwrap();
        assert!(positions.insert(puzzle.game.key()));
        assert_eq!(difficulty_of(&mut solver, &puzzle.game), difficulty);
        assert_eq!(puzzle.game.winning_columns(!puzzle.side_to_move()).count(), 0);
        check_first_moves(&mut engine, &mut solver, &puzzle);
        match puzzle.goal {
            PuzzleGoal::Save => saves += 1,
            PuzzleGoal::Win(drops) => {
                assert_eq!(drops, difficulty);
                win(&mut engine, &mut solver, &puzzle, drops);
            }
            other => panic!("{other:?}"),
        }
    }
    assert!((1..9).contains(&saves), "{saves}");
}

#[test]
fn each_theme_has_puzzles_that_are_about_it_and_a_seed_repeats_them() {
    let mut engine = engine();
    let mut solver = solver();
    for (seed, theme) in (0..).zip(Puzzle::THEMES).skip(3) {
        let mut make = || Puzzle::make_about(&mut engine, Rules::CLASSIC, theme, seed).unwrap();
        let puzzle = make().unwrap();
        assert_eq!(make().as_ref(), Some(&puzzle));
        assert_eq!(puzzle.theme, Some(theme));
        let solution = match &puzzle.goal {
            PuzzleGoal::Follow(solution) if theme == Theme::Plan => solution.clone(),
            &PuzzleGoal::Win(drops) => {
                check_first_moves(&mut engine, &mut solver, &puzzle);
                win(&mut engine, &mut solver, &puzzle, drops);
                let by_force = Puzzle { goal: PuzzleGoal::Force, ..puzzle.clone() };
                let hint = by_force.own_hint(&puzzle.game).unwrap();
                let HintReason::Wins(solution) = hint.reason else { panic!("{hint:?}") };
                assert_eq!(solution.winner_drops(), drops);
                solution
            }
            other => panic!("{other:?}"),
        };
        assert_eq!(solution.theme(), theme);
        check_win(&mut solver, &puzzle.game, &solution);
    }
}

#[test]
fn a_puzzle_about_one_cell_takes_just_the_moves_that_see_it() {
    let mut engine = engine();
    for (seed, theme) in
        (0..9).zip([Theme::Win, Theme::Block, Theme::UnderThreat].into_iter().cycle())
    {
        let puzzle = Puzzle::make_about(&mut engine, Rules::CLASSIC, theme, seed).unwrap().unwrap();
        let tries = puzzle.game.legal_columns();
        let tries: Vec<_> =
            tries.map(|it| (it, puzzle.attempt(&mut engine, &puzzle.game, it).unwrap())).collect();
        assert!(tries.iter().any(|it| it.1 == Attempt::Solved), "{puzzle:?}");
        for (column, attempt) in tries {
            let next = after(&puzzle.game, &[column]);
            match attempt {
                Attempt::Solved if theme == Theme::Win => assert!(next.is_over()),
                Attempt::Solved => {
                    assert_eq!(next.winning_columns(!puzzle.side_to_move()).count(), 0)
                }
                _ if theme == Theme::Win => assert!(!next.is_over()),
                Attempt::Loses(why) => assert_eq!(why.theme(), theme),
                other => panic!("{other:?}"),
            }
        }
    }
}

#[test]
fn a_board_too_small_for_a_theme_gives_no_puzzle_about_it() {
    let rules = "2x2 connect 2".parse().unwrap();
    assert_eq!(Puzzle::make_about(&mut engine(), rules, Theme::Stacked, 1), Ok(None));
}

#[test]
fn a_small_board_gives_its_nearest_puzzle_or_none() {
    let make = |size: &str| Puzzle::make(&mut engine(), size.parse().unwrap(), 7, 1).unwrap();
    assert_eq!(make("2x2 connect 2"), None);
    let nearest = make("4x3 connect 3").unwrap();
    assert!((3..7).contains(&difficulty_of(&mut solver(), &nearest.game)), "{nearest:?}");
}

#[test]
fn the_generator_reaches_every_number_in_its_range_and_no_other() {
    let mut rng = Rng::new(1);
    let numbers: HashSet<usize> = (0..100).map(|_| rng.below(7)).collect();
    assert_eq!(numbers, (0..7).collect());
}
