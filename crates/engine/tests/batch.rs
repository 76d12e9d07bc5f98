//! The `batch` module agrees with the rules and with one solver.

use connect4_engine::batch::{Boards, Ending, Workers};
use connect4_engine::{Options, Solver};
use connect4_rules::{Game, Rules, Status};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

fn random_column(game: &Game, rng: &mut ChaCha8Rng) -> usize {
    let columns: Vec<usize> = game.legal_columns().collect();
    columns[rng.next_u32() as usize % columns.len()]
}

#[test]
fn boards_play_as_games_do() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for size in ["7x6", "4x4", "16x7", "64x1", "1x64", "3x3 connect 2", "9x6 connect 5"] {
        let rules: Rules = size.parse().unwrap();
        let mut boards = Boards::new(rules, 2).unwrap();
        let mut games = [Game::new(rules), Game::new(rules)];
        for step in 0..20_000 {
            let game = &mut games[step % 2];
            let column = random_column(game, &mut rng);
            let row = game.play(column).unwrap().row;
            let ending = match game.status() {
                Status::Playing(_) => None,
                Status::Won(_) => Some(Ending::Won),
                Status::Tied => Some(Ending::Tied),
            };
            assert_eq!(boards.play(step % 2, column), (row, ending), "{game}");
            if game.is_over() {
                *game = Game::new(rules);
            }
        }
    }
    assert!(Boards::new("12x10".parse().unwrap(), 1).is_none());
}

#[test]
fn workers_answer_in_order() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut games = Vec::new();
    let mut game = Game::new("5x4".parse().unwrap());
    while games.len() < 300 {
        games.push(game.clone());
        game.play(random_column(&game, &mut rng)).unwrap();
        if game.is_over() {
            game = game.rewound(0);
        }
    }
    let mut solver = Solver::new(Options::minimal()).unwrap();
    let expected: Vec<_> = games.iter().map(|game| solver.analyze(game)).collect();
    let workers = Workers::new(Options::minimal().threads(3)).unwrap();
    assert_eq!(workers.map(&games, |engine, game| engine.solver()?.analyze(game)), expected);
}
