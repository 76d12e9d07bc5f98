//! The solver against a brute-force search over the rules crate.

use std::collections::HashMap;

use connect4_rules::{Notation, Side};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::*;

/// Plain minimax, with nothing of the engine in it.
#[derive(Default)]
struct BruteForce(HashMap<Vec<Option<Side>>, i32>);

impl BruteForce {
    fn column(&mut self, game: &mut Game, column: usize) -> Option<i32> {
        let discs = game.moves().len();
        game.play(column).ok()?;
        let score = match game.status() {
            Status::Won(_) => (game.rules().area() + 1 - discs) as i32 / 2,
            Status::Tied => 0,
            Status::Playing(_) => -self.best(game),
        };
        game.undo();
        Some(score)
    }

    fn best(&mut self, game: &mut Game) -> i32 {
        let cells: Vec<_> = game.rules().cells().map(|cell| game.get(cell)).collect();
        if let Some(&score) = self.0.get(&cells) {
            return score;
        }
        let score = (0..game.rules().columns())
            .filter_map(|column| self.column(game, column))
            .max()
            .unwrap();
        self.0.insert(cells, score);
        score
    }
}

/// A random game with `empty` cells left, in which both sides avoid winning.
fn position(rules: Rules, empty: usize, dice: &mut ChaCha8Rng) -> Game {
    let mut game = Game::new(rules);
    let mut furthest = game.clone();
    for _ in 0..20_000 {
        if game.moves().len() + empty >= rules.area() {
            return game;
        }
        let quiet: Vec<usize> =
            game.legal_columns().filter(|&column| !after(&game, column).is_over()).collect();
        if quiet.is_empty() {
            (0..1 + dice.next_u32() % 12).for_each(|_| _ = game.undo());
        } else {
            // Mostly moves that leave no win at once, or every answer would be "wins in 1".
            let calm = |&column: &usize| {
                let next = after(&game, column);
                next.legal_columns().all(|reply| {
                    !next.completes_line(
                        next.landing_cell(reply).unwrap(),
                        Side::after(next.moves().len()),
                    )
                })
            };
            let calm: Vec<usize> = quiet.iter().copied().filter(calm).collect();
            let choices = if calm.is_empty() { &quiet } else { &calm };
            game.play(choices[dice.next_u32() as usize % choices.len()]).unwrap();
            furthest = std::cmp::max_by_key(furthest, game.clone(), |game| game.moves().len());
        }
    }
    panic!("no game on {rules} got past {} discs", furthest.moves().len());
}

fn solver(table_bytes: usize, threads: usize, cpu: Cpu) -> Solver {
    Solver::with_prover(Prover::new(table_bytes, threads, cpu), Options::default().book(None))
        .unwrap()
}

fn scores(solver: &mut Solver, game: &Game) -> Vec<Option<i32>> {
    let columns = solver.analyze(game).unwrap().into_iter();
    columns.map(|bounds| bounds.map(|bounds| bounds.exact().unwrap().0)).collect()
}

#[test]
fn every_instruction_set_agrees_with_brute_force_on_many_boards() {
    let mut dice = ChaCha8Rng::seed_from_u64(1);
    let mut solvers: Vec<Solver> =
        Cpu::available().into_iter().map(|cpu| solver(1 << 20, 1, cpu)).collect();
    #[rustfmt::skip]
    let boards = [
        (6, 7, 4, 13), (5, 5, 4, 13), (4, 6, 4, 12), (7, 6, 4, 12), (7, 8, 4, 11), (5, 9, 4, 11), (3, 16, 4, 9),
        (6, 10, 4, 10), (7, 9, 4, 11), (15, 4, 4, 14), (22, 3, 4, 14), (31, 4, 7, 12), (1, 12, 4, 8), (1, 20, 3, 6), (3, 3, 3, 9),
        (4, 4, 3, 11), (2, 3, 2, 6), (1, 2, 2, 2), (5, 1, 2, 5), (6, 7, 5, 12), (7, 16, 6, 9), (1, 64, 40, 5),
        (63, 2, 9, 14), (2, 9, 4, 10),
    ];
    for (rows, columns, connect, empty) in boards {
        let mut brute_force = BruteForce::default();
        for round in 0..12 {
            let mut game = position(
                Rules::new(rows, columns, connect).unwrap(),
                (empty - round % 2usize).max(1),
                &mut dice,
            );
            let expected: Vec<_> =
                (0..columns).map(|column| brute_force.column(&mut game, column)).collect();
            let best = Score(expected.iter().flatten().copied().max().unwrap());
            for solver in &mut solvers {
                assert_eq!(solver.solve_weak(&game), Ok(best.outcome()), "{game:?}");
                assert_eq!(solver.solve(&game), Ok(best), "{game:?}");
                assert_eq!(scores(solver, &game), expected, "{game:?}");
                assert_eq!(expected[solver.best_move(&game).unwrap()], Some(best.0), "{game:?}");
            }
        }
    }
}

#[test]
fn scores_do_not_depend_on_table_threads_or_mirror_image() {
    let mut dice = ChaCha8Rng::seed_from_u64(2);
    for (rows, columns, empty) in [(6, 7, 29), (5, 8, 27), (6, 10, 24)] {
        let rules = Rules::new(rows, columns, 4).unwrap();
        let mut plain = solver(16 << 20, 1, Cpu::fastest());
        let mut others = [
            solver(0, 1, Cpu::fastest()),
            solver(0, 3, Cpu::fastest()),
            solver(16 << 20, 4, Cpu::fastest()),
        ];
        for _ in 0..6 {
            let game = position(rules, empty, &mut dice);
            let mirror = game
                .moves()
                .iter()
                .fold(Game::new(rules), |mirror, column| after(&mirror, columns - 1 - column));
            let expected = scores(&mut plain, &game);
            assert!(scores(&mut plain, &mirror).into_iter().rev().eq(expected.clone()), "{game:?}");
            for other in &mut others {
                assert_eq!(scores(other, &game), expected, "{game:?}");
            }
        }
    }
}

/// A change here means that the search has changed: check the benchmark, and pin it again.
#[test]
fn the_node_count_is_pinned_on_every_instruction_set() {
    let game = Notation::ONE_BASED.parse(Rules::default(), "443555").unwrap();
    for cpu in Cpu::available() {
        let (mut solver, watch) = (solver(16 << 20, 1, cpu), Watch::default());
        solver.set_watch(watch.clone());
        solver.solve(&game).unwrap();
        assert_eq!(watch.nodes(), 1_525_293, "{cpu:?}");
    }
}
