use std::collections::HashSet;

use connect4_coach::{Attempt, EngineContext, Puzzle, PuzzleGoal, Rng};
use connect4_engine::{Outcome, Score, Solver};
use connect4_rules::{Rules, Status};

use crate::{after, engine, score_of, solver};

/// Checks that only the one move that keeps the result is accepted, and what is said of the others.
fn check_first_moves(engine: &mut EngineContext, solver: &mut Solver, puzzle: &Puzzle) {
    let game = &puzzle.game;
    let wanted = if puzzle.goal == PuzzleGoal::Save { Outcome::Draw } else { Outcome::Win };
    let mut right_moves = 0;
    for column in game.legal_columns() {
        let expected = score_of(solver, game, column);
        match puzzle.attempt(engine, game, column).unwrap() {
            Attempt::Solved | Attempt::Defended(_) => {
                assert_eq!(expected.outcome(), wanted, "{puzzle:?}");
                right_moves += 1;
            }
            Attempt::Loses(explanation) => {
                let end = after(game, &explanation.line());
                assert_eq!(end.status(), Status::Won(!puzzle.side_to_move()));
            }
            Attempt::FallsShort { score, line } => {
                assert_eq!((score, expected, wanted), (Score::DRAW, Score::DRAW, Outcome::Win));
                assert_eq!(after(&after(game, &[column]), &line).status(), Status::Tied);
            }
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
            Attempt::Defended(reply) => after(&game, &[column, reply]),
            Attempt::Solved if drop == drops => after(&game, &[column]),
            wrong => panic!("{wrong:?}"),
        };
    }
    assert_eq!(game.status(), Status::Won(puzzle.side_to_move()));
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
        assert_eq!(puzzle.difficulty, difficulty);
        assert_eq!(puzzle.game.winning_columns(!puzzle.side_to_move()).count(), 0);
        check_first_moves(&mut engine, &mut solver, &puzzle);
        match puzzle.goal {
            PuzzleGoal::Save => saves += 1,
            PuzzleGoal::Win(drops) => {
                assert_eq!(drops, difficulty);
                win(&mut engine, &mut solver, &puzzle, drops);
            }
        }
    }
    assert!((1..9).contains(&saves), "{saves}");
}

#[test]
fn a_small_board_gives_its_nearest_puzzle_or_none() {
    let make = |size: &str| Puzzle::make(&mut engine(), size.parse().unwrap(), 7, 1).unwrap();
    assert_eq!(make("2x2 connect 2"), None);
    let nearest = make("4x3 connect 3").unwrap();
    assert!((3..7).contains(&nearest.difficulty), "{nearest:?}");
}

#[test]
fn the_generator_reaches_every_number_in_its_range_and_no_other() {
    let mut rng = Rng::new(1);
    let numbers: HashSet<usize> = (0..100).map(|_| rng.below(7)).collect();
    assert_eq!(numbers, (0..7).collect());
}
