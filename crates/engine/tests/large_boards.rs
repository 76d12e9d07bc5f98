//! The perfect level and the analysis, on boards that are too large to solve in time.

use connect4_engine::{
    Grounds, Level, Limits, Opponent, Options, Outcome, Prospects, Solver, Watch,
};
use connect4_rules::{Game, Side, Status};

/// One thread and limits on nodes, so that every run is the same.
fn opponent() -> Opponent {
    Opponent::new(Options::minimal())
}

fn nodes(nodes: u64) -> Limits {
    Limits::default().nodes(nodes)
}

fn game(text: &str) -> Game {
    text.parse().unwrap()
}

fn prospects(text: &str, limit: u64) -> Prospects {
    opponent().prospects(&game(text), &nodes(limit)).unwrap()
}

/// Unfinished positions of so many `discs`, from games of `hard` against itself.
fn positions(size: &str, discs: usize) -> impl Iterator<Item = Game> {
    (0..).filter_map(move |seed| {
        let mut game = Game::new(size.parse().unwrap());
        while game.moves().len() < discs {
            let level = if game.moves().len() < 3 { Level::Random } else { Level::Hard };
            let choice = opponent().choose(&game, level, seed, &Limits::default()).ok()?;
            game.play(choice.column).unwrap();
        }
        (!game.is_over()).then_some(game)
    })
}

#[test]
fn perfect_beats_hard_from_either_side_on_boards_that_it_never_learned() {
    for size in ["10x9", "11x11", "16x15"] {
        for side in Side::BOTH {
            let (mut game, mut opponent) = (Game::new(size.parse().unwrap()), opponent());
            while let Some(mover) = game.to_move() {
                let (level, limits) = match mover == side {
                    true => (Level::Perfect, nodes(10_000)),
                    false => (Level::Hard, Limits::default()),
                };
                game.play(opponent.choose(&game, level, 1, &limits).unwrap().column).unwrap();
            }
            assert_eq!(game.status(), Status::Won(side), "{game}");
        }
    }
}

#[test]
fn a_win_with_a_cheap_proof_is_played_and_called_proven() {
    let position = game("8x8: 755345445755");
    let choice = opponent().choose(&position, Level::Perfect, 0, &nodes(1_500_000)).unwrap();
    let Grounds::Proven(bounds) = choice.grounds else { panic!("{choice:?}") };
    assert_eq!(bounds.outcome(), Some(Outcome::Win));
    let reply = Solver::new(Options::minimal())
        .unwrap()
        .solve_weak(&position.after(choice.column).unwrap());
    assert_eq!(reply, Ok(Outcome::Loss));
}

#[test]
fn what_is_called_proven_or_sure_is_true_at_any_effort() {
    let mut solver = Solver::new(Options::minimal()).unwrap();
    let (mut proven, mut sure) = (0, 0);
    for position in positions("8x6", 22).take(20).chain(positions("9x7", 37).take(20)) {
        let truth = solver.analyze(&position).unwrap();
        let score_of = |column: usize| truth[column].unwrap().low();
        for limit in [0, 3_000, 30_000] {
            let choice = opponent().choose(&position, Level::Perfect, 0, &nodes(limit)).unwrap();
            if let Grounds::Proven(bounds) = choice.grounds {
                assert!(
                    (bounds.low()..=bounds.high()).contains(&score_of(choice.column)),
                    "{position}"
                );
                proven += 1;
            }
            for prospect in opponent().prospects(&position, &nodes(limit)).unwrap().columns {
                let bounds = prospect.bounds;
                assert!((bounds.low()..=bounds.high()).contains(&score_of(prospect.column)));
                assert_eq!(prospect.estimate.is_none(), bounds.outcome().is_some());
                assert!(prospect.estimate.is_none() || (0.01..=0.99).contains(&prospect.chances()));
            }
        }
        for (column, estimate) in Opponent::estimate(&position, &nodes(20_000)).iter().enumerate() {
            if let Some(value) = estimate.map(|it| it.value()).filter(|value| value.abs() == 1000) {
                assert_eq!(
                    value.signum(),
                    score_of(column).value().signum(),
                    "{position} {column}"
                );
                sure += 1;
            }
        }
    }
    assert!(proven > 20 && sure > 100, "{proven} {sure}");
}

#[test]
fn every_legal_column_is_ranked_on_every_kind_of_board() {
    let stopped = Watch::default();
    stopped.cancel();
    for text in
        ["8x8: 45454", "12x12: 6,6", "20x20: 10", "9x7 connect 5: 5", "64x2: 1,1", "7x6: 444444"]
    {
        for limits in
            [nodes(20_000), Limits::default().watch(stopped.clone()), Limits::default().depth(2)]
        {
            let position = game(text);
            let found = opponent().prospects(&position, &limits).unwrap();
            let mut columns = Vec::from_iter(found.columns.iter().map(|it| it.column));
            columns.sort_unstable();
            assert_eq!(columns, Vec::from_iter(position.legal_columns()), "{text}");
            assert!(found.columns.is_sorted_by(|a, b| a.chances() >= b.chances()), "{text}");
            assert!(
                found
                    .columns
                    .iter()
                    .all(|it| it.estimate.is_some() || it.bounds.outcome().is_some())
            );
        }
    }
}

#[test]
fn the_chances_see_a_trap_and_are_the_same_for_mirror_images() {
    // Two discs side by side on the bottom row must be stopped at one end.
    for size in ["9x8", "12x12"] {
        let found = prospects(&format!("{size}: 4,4,5"), 20_000);
        let mut safe = [found.columns[0].column, found.columns[1].column];
        safe.sort_unstable();
        assert_eq!(safe, [2, 5]);
        assert!(found.columns[2].chances() <= 0.01, "{found:?}");
    }
    let empty = prospects("9x9: -", 20_000);
    for column in 0..4 {
        let [left, right] = [column, 8 - column].map(|it| empty.get(it).unwrap());
        assert_eq!((left.estimate, empty.rank(left)), (right.estimate, empty.rank(right)));
    }
}

#[test]
fn asking_again_goes_deeper_and_ends_in_the_exact_scores() {
    let (position, mut opponent) = (game("8x8: 4545"), opponent());
    let depths = [(); 4].map(|()| opponent.prospects(&position, &nodes(50_000)).unwrap().depth);
    assert!(depths.is_sorted() && depths[0] < depths[3], "{depths:?}");

    let late = positions("8x8", 34).next().unwrap();
    let truth = Solver::new(Options::minimal()).unwrap().analyze(&late).unwrap();
    let mut steps = (0..1000).map(|_| opponent.prospects(&late, &nodes(5_000)).unwrap());
    let last = steps.find(|it| it.is_complete).unwrap();
    assert!(
        last.columns.iter().all(|it| Some(it.bounds) == truth[it.column] && it.estimate.is_none())
    );
}

#[test]
fn several_threads_and_the_least_memory_still_see_a_trap() {
    let mut opponent = Opponent::new(Options::minimal().threads(4).memory_mib(1));
    let choice =
        opponent.choose(&game("12x12: 4,4,5"), Level::Perfect, 0, &nodes(300_000)).unwrap();
    assert!([2, 5].contains(&choice.column), "{choice:?}");
}
