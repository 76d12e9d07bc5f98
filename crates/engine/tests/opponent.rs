//! What each level promises.

use std::collections::HashSet;

use connect4_engine::{Bounds, Grounds, Level, Limits, Opponent, Options, Outcome, Solver, Watch};
use connect4_rules::{Game, Notation, Rules, Side, Status};

fn opponent() -> Opponent {
    Opponent::new(Options::default())
}

fn brief() -> Limits {
    Limits::default().nodes(3000)
}

/// Plays a game, showing `watch` each position with the level to move and its choice.
fn play(
    rules: Rules,
    levels: [Level; 2],
    seed: u64,
    limits: &Limits,
    mut watch: impl FnMut(&Game, Level, usize),
) -> Game {
    let (mut game, mut opponent) = (Game::new(rules), opponent());
    while let Some(side) = game.to_move() {
        let column = opponent.choose(&game, levels[side.index()], seed, limits).unwrap().column;
        watch(&game, levels[side.index()], column);
        game.play(column).unwrap();
    }
    game
}

fn winning_columns(game: &Game, side: Side) -> Vec<usize> {
    game.legal_columns()
        .filter(|&column| game.completes_line(game.landing_cell(column).unwrap(), side))
        .collect()
}

#[test]
fn on_every_kind_of_board_wins_are_taken_and_single_threats_blocked() {
    let mut checked = [0; 2];
    for (rows, columns, connect) in [
        (6, 7, 4),
        (1, 2, 2),
        (5, 1, 2),
        (3, 3, 3),
        (7, 9, 5),
        (1, 64, 3),
        (64, 2, 4),
        (12, 12, 4),
        (64, 64, 4),
    ] {
        for (&level, seed) in
            Level::ALL[1..].iter().flat_map(|level| (0..4).map(move |seed| (level, seed)))
        {
            let levels =
                if seed % 2 == 0 { [level, Level::Beginner] } else { [Level::Easy, level] };
            play(
                Rules::new(rows, columns, connect).unwrap(),
                levels,
                seed,
                &brief(),
                |game, level, column| {
                    let side = game.to_move().unwrap();
                    let (wins, threats) =
                        (winning_columns(game, side), winning_columns(game, side.opponent()));
                    if !wins.is_empty() {
                        checked[0] += 1;
                        assert!(wins.contains(&column), "{level}: {game:?}");
                    } else if threats.len() == 1
                        && level >= Level::Easy
                        && !winning_after_block(game, threats[0])
                    {
                        checked[1] += 1;
                        assert_eq!(column, threats[0], "{level}: {game:?}");
                    }
                },
            );
        }
    }
    assert!(checked[0] > 50 && checked[1] > 50, "{checked:?}");
}

/// Whether a block would only open a second threat above it.
fn winning_after_block(game: &Game, column: usize) -> bool {
    let mut game = game.clone();
    game.play(column).unwrap();
    game.to_move().is_some_and(|side| !winning_columns(&game, side).is_empty())
}

#[test]
fn games_vary_and_a_seed_repeats_one_on_any_machine() {
    let game = |seed| {
        Notation::ONE_BASED.format(&play(
            Rules::default(),
            [Level::Hard, Level::Medium],
            seed,
            &Limits::default(),
            |_, _, _| (),
        ))
    };
    assert_eq!(game(1), "5666625225525462444433336");
    assert!((0..20).map(game).collect::<HashSet<_>>().len() >= 18);
}

#[test]
fn each_level_beats_the_one_below_but_not_always() {
    for pair in Level::ALL[1..5].windows(2) {
        let half_points = |seed: u64| {
            let (side, mut levels) = (Side::after(seed as usize), [pair[0]; 2]);
            levels[side.index()] = pair[1];
            match play(Rules::default(), levels, seed, &Limits::default(), |_, _, _| ()).status() {
                Status::Won(winner) => 2 * u64::from(winner == side),
                _ => 1,
            }
        };
        let percent = (0..400).map(half_points).sum::<u64>() / 8;
        assert!((65..=92).contains(&percent), "{} scores {percent}%", pair[1]);
    }
}

#[test]
fn perfect_keeps_the_score_and_leaves_the_most_ways_to_go_wrong() {
    let mut solver = Solver::new(Options::default()).unwrap();
    let mut scores = |game: &Game| {
        solver.analyze(game).map(|all| {
            all.into_iter().map(|bounds| bounds.and_then(Bounds::exact)).collect::<Vec<_>>()
        })
    };
    let mut traps_compared = 0;
    for seed in 0..4 {
        play(
            Rules::default(),
            [Level::Hard, Level::Hard],
            seed,
            &Limits::default(),
            |game, _, _| {
                if game.moves().len() < 14 {
                    return;
                }
                let choice =
                    opponent().choose(game, Level::Perfect, seed, &Limits::default()).unwrap();
                let columns = scores(game).unwrap();
                let best = columns.iter().flatten().copied().max().unwrap();
                assert_eq!(
                    (columns[choice.column], choice.grounds),
                    (Some(best), Grounds::Proven(best.into()))
                );
                let mut traps = |column: usize| {
                    let mut game = game.clone();
                    game.play(column).unwrap();
                    scores(&game)
                        .unwrap_or_default()
                        .into_iter()
                        .flatten()
                        .filter(|reply| reply.outcome() < (-best).outcome())
                        .count()
                };
                for column in (0..7).filter(|&column| {
                    columns[column] == Some(best) && best.outcome() != Outcome::Win
                }) {
                    assert!(traps(column) <= traps(choice.column), "{game:?}");
                    traps_compared += usize::from(column != choice.column);
                }
            },
        );
    }
    assert!(traps_compared > 5);
}

#[test]
fn a_move_without_a_proof_is_not_called_proven_and_a_cancelled_search_still_moves() {
    let watch = Watch::default();
    watch.cancel();
    for (rows, columns) in [(7, 9), (20, 20)] {
        for limits in [brief(), Limits::default().watch(watch.clone())] {
            let game = Game::new(Rules::new(rows, columns, 4).unwrap());
            let choice = opponent().choose(&game, Level::Perfect, 0, &limits).unwrap();
            assert!(matches!(choice.grounds, Grounds::Estimated { .. }) && choice.column < columns);
        }
    }
}
