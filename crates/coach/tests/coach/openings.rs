//! The explorer's measure, the repertoire and the trainer's questions.

use std::collections::HashSet;

use connect4_coach::{
    Attempt, Drill, Ease, Leeway, Puzzle, PuzzleGoal, habit, is_in_opening, repertoire_move,
};
use connect4_engine::{Outcome, Solver};
use connect4_rules::{Game, Side};

use crate::{after, engine, game, score_of, solver};

/// Plays the repertoire from `game` against every reply, and collects its positions.
fn walk(solver: &mut Solver, game: &Game, seen: &mut Vec<Game>) {
    let column = repertoire_move(game).unwrap();
    assert_eq!(score_of(solver, game, column).outcome(), Outcome::Win, "{game}");
    if !seen.iter().any(|it| [game.to_fen(), game.mirrored().to_fen()].contains(&it.to_fen())) {
        seen.push(game.clone());
    }
    let next = after(game, &[column]);
    for reply in next.legal_columns().map(|it| after(&next, &[it])).filter(is_in_opening) {
        walk(solver, &reply, seen);
    }
}

#[test]
fn the_repertoire_is_still_winning_after_eight_discs_against_every_reply() {
    let mut positions = Vec::new();
    walk(&mut solver(), &game("-"), &mut positions);
    let exceptions = positions.iter().filter(|it| repertoire_move(it) != habit(it));
    assert_eq!((positions.len(), exceptions.count()), (140, 19), "the docs give these figures");
}

#[test]
fn leeway_is_small_where_few_moves_keep_the_result() {
    let ease = |moves, column| Leeway::of(&mut solver(), &game(moves), column).unwrap().ease();
    assert_eq!(ease("-", 3), Ease::Hard, "after 44, 43 and 45 one or two columns win");
    assert_eq!(ease("4141", 3), Ease::Easy, "the other side has to block, and is far behind");
    assert_eq!(Leeway::of(&mut solver(), &game("41414"), 0).unwrap().columns(), None);
}

#[test]
fn a_mirror_image_has_the_same_leeway() {
    let mut solver = solver();
    for moves in ["3", "43", "425", "4453", "132465"] {
        let game = game(moves);
        for column in game.legal_columns() {
            let mirrored = Leeway::of(&mut solver, &game.mirrored(), 6 - column).unwrap();
            assert_eq!(Leeway::of(&mut solver, &game, column).unwrap(), mirrored, "{moves}");
        }
    }
}

#[test]
fn the_trainer_takes_every_move_that_keeps_a_win_or_a_draw_and_varies_its_replies() {
    let (mut engine, mut solver) = (engine(), solver());
    let mut ends = HashSet::new();
    for (seed, side) in (0..12).zip(Side::BOTH.into_iter().cycle()) {
        let mut game = if side == Side::First { game("-") } else { Drill::after_first_move(seed) };
        let mut drill = Drill::of(&mut engine, &game, seed).unwrap();
        loop {
            for column in game.legal_columns().filter(|_| drill.outcome != Outcome::Loss) {
                let keeps = score_of(&mut solver, &game, column).outcome() == drill.outcome;
                assert_eq!(drill.answers.contains(&column), keeps, "{game}");
            }
            let column = drill.answers[0];
            let puzzle = Puzzle { game: game.clone(), goal: PuzzleGoal::Open(drill), theme: None };
            match puzzle.attempt(&mut engine, &game, column).unwrap() {
                Attempt::Drilled(reply, next) => {
                    (game, drill) = (after(&game, &[column, reply]), next)
                }
                Attempt::Solved => break,
                wrong => panic!("{wrong:?}"),
            }
        }
        ends.insert(game.key());
    }
    assert!(ends.len() > 8, "{}", ends.len());
}

#[test]
fn the_trainer_teaches_the_repertoires_move_first_and_takes_a_slow_win_too() {
    let mut engine = engine();
    assert_eq!(Drill::of(&mut engine, &game("41"), 0).unwrap().answers, [5, 3, 2, 4, 6]);
    assert_eq!(Drill::of(&mut engine, &game("47"), 0).unwrap().answers[0], 1);
}
