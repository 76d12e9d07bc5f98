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

/// The games are from the released levels. People keep seeds, so these must never change.
#[test]
fn each_level_plays_the_released_moves_for_a_seed() {
    for (size, level, seed, moves) in [
        ("7x6", Level::Random, 1, "566445555512334162717716734"),
        ("7x6", Level::Beginner, 1, "1457417413473734757346"),
        ("7x6", Level::Easy, 1, "122547444452572155333"),
        ("7x6", Level::Medium, 1, "353553335447645543222262247477661776611111"),
        ("7x6", Level::Hard, 1, "54554445224456266225271113337117777616633"),
        ("7x6", Level::Random, 2, "11754217317241737434466135342367525622"),
        ("7x6", Level::Beginner, 2, "67243554362133144143457667"),
        ("7x6", Level::Easy, 2, "5374445533412225741753151114666233677667"),
        ("7x6", Level::Medium, 2, "5454555444422133"),
        ("7x6", Level::Hard, 2, "566642444757762141146555651117227722333333"),
        (
            "9x7 connect 5",
            Level::Random,
            3,
            "22957739989463467559462147912777545956841526668313242",
        ),
        ("9x7 connect 5", Level::Beginner, 3, "86555776722668623653127417337885292324454"),
        ("9x7 connect 5", Level::Easy, 3, "37567253647458656466485446851452788987721222199"),
        ("9x7 connect 5", Level::Medium, 3, "55537957775576566799763636634911128844244889992844"),
        (
            "9x7 connect 5",
            Level::Hard,
            3,
            "566655655645622692512299888118713331378782331827317974444494997",
        ),
    ] {
        let game = play(size.parse().unwrap(), [level; 2], seed, &Limits::default(), |_, _, _| ());
        assert_eq!(Notation::ONE_BASED.format(&game), moves, "{level} on {size}");
    }
}

#[test]
fn perfect_plays_the_released_moves_for_a_seed() {
    let mut opponent = opponent();
    for (seed, moves) in
        [(1, "26432233233324444676674126677557555"), (2, "26432233233344244476111667777726655")]
    {
        let mut game: Game = "264322332333".parse().unwrap();
        while !game.is_over() {
            let choice = opponent.choose(&game, Level::Perfect, seed, &Limits::default()).unwrap();
            game.play(choice.column).unwrap();
        }
        assert_eq!(Notation::ONE_BASED.format(&game), moves);
    }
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
