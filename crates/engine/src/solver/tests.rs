//! The solver against a brute-force search over the rules crate.

use connect4_rules::{Game, Rules};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::Solver;
use crate::brute_force::{BruteForce, every_position, random_position};
use crate::cpu::Cpu;
use crate::{Options, Score, Watch};

fn solver(memory_mib: usize, threads: usize, cpu: Cpu) -> Solver {
    Solver::with_cpu(Options::minimal().memory_mib(memory_mib).threads(threads), cpu).unwrap()
}

fn scores(solver: &mut Solver, game: &Game) -> Vec<Option<i32>> {
    let columns = solver.analyze(game).unwrap().into_iter();
    columns.map(|bounds| bounds.map(|bounds| bounds.exact().unwrap().0)).collect()
}

/// Boards of every kind that the search is compiled for, each with the most empty cells
/// that brute force can manage.
const BOARDS: [(&str, usize); 26] = [
    ("7x6", 13),
    ("5x5", 13),
    ("6x4", 12),
    ("6x7", 12),
    ("8x7", 11),
    ("9x5", 11),
    ("12x4", 10),
    ("13x4", 10),
    ("16x3", 9),
    ("10x6", 10),
    ("9x7", 11),
    ("4x15", 14),
    ("3x22", 14),
    ("4x31 connect 7", 12),
    ("12x1", 8),
    ("20x1 connect 3", 6),
    ("3x3 connect 3", 9),
    ("4x4 connect 3", 11),
    ("3x2 connect 2", 6),
    ("2x1 connect 2", 2),
    ("1x5 connect 2", 5),
    ("7x6 connect 5", 12),
    ("16x7 connect 6", 9),
    ("64x1 connect 40", 5),
    ("2x63 connect 9", 14),
    ("9x2", 10),
];

#[test]
fn every_instruction_set_agrees_with_brute_force_on_many_boards() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut solvers: Vec<Solver> =
        Cpu::available().into_iter().map(|cpu| solver(1, 1, cpu)).collect();
    for (size, most_empty) in BOARDS {
        let rules: Rules = size.parse().unwrap();
        let mut brute_force = BruteForce::default();
        for round in 0..12 {
            let game = random_position(rules, most_empty - round % 2, &mut rng);
            let expected: Vec<Option<i32>> =
                (0..rules.columns()).map(|column| brute_force.column(&game, column)).collect();
            let best = Score(brute_force.score(&game));
            for solver in &mut solvers {
                assert_eq!(solver.solve_weak(&game), Ok(best.outcome()), "{game}");
                assert_eq!(solver.solve(&game), Ok(best), "{game}");
                assert_eq!(scores(solver, &game), expected, "{game}");
                assert_eq!(expected[solver.best_move(&game).unwrap()], Some(best.0), "{game}");
            }
        }
    }
}

/// The table is never cleared, so each proof gets its chance to be used where it doesn't hold.
#[test]
fn one_table_agrees_with_brute_force_on_every_position_of_small_boards() {
    for size in ["4x4", "5x3", "6x2", "4x4 connect 3"] {
        let mut solver = solver(16, 1, Cpu::fastest());
        let mut brute_force = BruteForce::default();
        let games = every_position(size.parse().unwrap());
        for game in &games {
            assert_eq!(solver.solve(game), Ok(Score(brute_force.score(game))), "{game}");
        }
        assert!(games[1..].len() > 5000, "{size}");
    }
}

/// Shuffling a game's moves keeps its heights, which is when proofs are shared.
#[test]
fn proofs_for_other_colourings_of_the_same_heights_change_no_score() {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let mut kept = solver(16, 1, Cpu::fastest());
    let mut cleared = solver(16, 1, Cpu::fastest());
    let watches = [Watch::default(), Watch::default()];
    kept.set_watch(watches[0].clone());
    cleared.set_watch(watches[1].clone());
    for size in ["7x6", "9x4", "6x7", "8x5", "10x6", "13x4"] {
        for round in 0..12 {
            let game = random_position(size.parse().unwrap(), 14 + round, &mut rng);
            for _ in 0..25 {
                let mut moves = game.moves().to_vec();
                let [first, second] = [(); 2].map(|()| rng.next_u32() as usize % moves.len());
                moves.swap(first, second);
                let shuffled = Game::from_moves(game.rules(), moves).ok();
                let Some(shuffled) = shuffled.filter(|game| !game.is_over()) else { continue };
                cleared.clear();
                assert_eq!(kept.solve(&shuffled), cleared.solve(&shuffled), "{shuffled}");
            }
        }
    }
    assert!(watches[0].nodes() < watches[1].nodes(), "nothing was shared");
}

#[test]
fn scores_do_not_depend_on_table_threads_or_mirror_image() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let cpu = Cpu::fastest();
    for (size, empty) in [("7x6", 29), ("8x5", 27), ("10x6", 24), ("13x4", 22)] {
        let mut plain = solver(16, 1, cpu);
        let mut others = [solver(0, 1, cpu), solver(0, 3, cpu), solver(16, 4, cpu)];
        for _ in 0..6 {
            let game = random_position(size.parse().unwrap(), empty, &mut rng);
            let expected = scores(&mut plain, &game);
            let mut of_mirror = scores(&mut plain, &game.mirrored());
            of_mirror.reverse();
            assert_eq!(of_mirror, expected, "{game}");
            for other in &mut others {
                assert_eq!(scores(other, &game), expected, "{game}");
            }
        }
    }
}

/// A change here means that the search has changed: check the benchmark, and pin it again. The last
/// search is long enough to get advice, so it also changes with the evaluation.
#[test]
fn the_node_count_is_pinned_on_every_instruction_set() {
    for cpu in Cpu::available() {
        let nodes = ["7x6: 443555", "8x5: 45453362", "9x4: 4594595", "9x4: -"].map(|text| {
            let (mut solver, watch) = (solver(16, 1, cpu), Watch::default());
            solver.set_watch(watch.clone());
            solver.solve(&text.parse().unwrap()).unwrap();
            watch.nodes()
        });
        assert_eq!(nodes, [612_087, 29_078, 57_930, 2_655_038], "{cpu:?}");
    }
}
