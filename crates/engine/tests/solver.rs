//! The solver and its books, through the public interface.

use std::time::Duration;

use connect4_engine::{Book, Error, Options, Score, Solver, Watch};
use connect4_rules::{Game, Notation, Rules, Side, Status};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

fn classic(moves: &str) -> Game {
    Notation::ONE_BASED.parse(Rules::default(), moves).unwrap()
}

fn without_book() -> Solver {
    Solver::new(Options::default().book(None)).unwrap()
}

fn random_game(rules: Rules, discs: usize, dice: &mut ChaCha8Rng) -> Game {
    let mut game = Game::new(rules);
    while game.moves().len() < discs {
        if game.play(dice.next_u32() as usize % rules.columns()).is_ok() && game.is_over() {
            game.undo();
        }
    }
    game
}

#[test]
fn small_empty_boards_end_as_tromp_found() {
    for (rows, columns, last_move) in [
        (4, 4, None),
        (4, 5, None),
        (4, 6, Some(24)),
        (4, 7, None),
        (5, 4, None),
        (5, 5, None),
        (6, 4, None),
        (6, 5, None),
        (7, 4, None),
    ] {
        let mut game = Game::new(Rules::new(rows, columns, 4).unwrap());
        for column in without_book().best_line(&game).unwrap() {
            game.play(column).unwrap();
        }
        let ending = (game.status() != Status::Tied).then_some(game.moves().len());
        assert!(game.is_over() && ending == last_move, "{game:?}");
    }
}

#[test]
fn the_empty_board_scores_one_with_the_book_and_without() {
    assert_eq!(Book::built_in().get(&Game::default()).map(Score::value), Some(1));
    assert_eq!(without_book().solve(&Game::default()).map(Score::value), Ok(1));
}

#[test]
fn positions_that_a_published_book_had_wrong() {
    for (moves, expected) in
        [("226744515337", "-1 0 -1 7 6 -2 0"), ("475772722323", "-14 4 4 3 4 -3 4")]
    {
        let columns = Solver::new(Options::default()).unwrap().analyze(&classic(moves)).unwrap();
        assert_eq!(
            columns.iter().flatten().map(ToString::to_string).collect::<Vec<_>>().join(" "),
            expected
        );
    }
}

#[test]
fn a_sample_of_the_built_in_book_solves_to_the_same_scores() {
    let (mut dice, mut solver) = (ChaCha8Rng::seed_from_u64(3), without_book());
    for discs in (6..=8).cycle().take(24) {
        let game = random_game(Rules::default(), discs, &mut dice);
        assert_eq!(Book::built_in().get(&game), solver.solve(&game).ok(), "{game:?}");
    }
}

#[test]
fn scores_read_as_the_winners_own_drops() {
    for (moves, words) in [
        ("121212", "wins in 1"),
        ("44553", "loses in 1"),
        ("4455", "wins in 2"),
        ("", "wins in 21"),
        ("4", "loses in 20"),
        ("3", "draw"),
    ] {
        let game = classic(moves);
        assert_eq!(
            Solver::new(Options::default()).unwrap().solve(&game).unwrap().in_words(&game),
            words
        );
    }
}

#[test]
fn what_cannot_be_solved_is_a_typed_error() {
    assert_eq!(
        without_book().solve(&classic("1212121")),
        Err(Error::GameOver(Status::Won(Side::First)))
    );
    let large = Rules::new(8, 15, 4).unwrap();
    assert_eq!(without_book().best_move(&Game::new(large)), Err(Error::BoardTooLarge(large)));
    assert_eq!(
        Solver::new(Options::default().memory_mib(usize::MAX)).err(),
        Some(Error::OutOfMemory(usize::MAX))
    );
}

#[test]
fn a_stopped_search_reports_true_bounds() {
    // 9×7 is a win for the first player on move 55, which scores 5, and takes weeks to solve.
    let game = Game::new(Rules::new(7, 9, 4).unwrap());
    let (mut cancelled, mut timed, watch) = (without_book(), without_book(), Watch::default());
    cancelled.set_watch(watch.clone());
    timed.set_time_limit(Some(Duration::from_millis(20)));
    std::thread::spawn(move || {
        while watch.nodes() < 100_000 {
            std::thread::yield_now();
        }
        watch.cancel();
    });
    // Before any search the score is within -31..32. How far the timed one gets depends on the machine.
    for (solver, must_narrow) in [(&mut cancelled, true), (&mut timed, false)] {
        let Err(Error::Stopped(bounds)) = solver.solve(&game) else { panic!("it was not stopped") };
        assert!((bounds.low().value()..=bounds.high().value()).contains(&5), "{bounds}");
        if must_narrow {
            assert!(-25 <= bounds.low().value() && bounds.high().value() <= 25, "{bounds}");
        }
    }
}

#[test]
#[cfg(feature = "book-tools")]
fn a_book_for_another_board_resumes_after_a_kill_and_is_right() {
    use connect4_engine::book_maker::{self, Plan};

    let folder = tempfile::tempdir().unwrap();
    let journal = folder.path().join("journal");
    let rules = Rules::new(5, 6, 4).unwrap();
    let plan =
        Plan { rules, depth: 2, extra: 30, earlier: None, options: Options::default().threads(2) };
    book_maker::make(&plan, &journal, &|_, _| ()).unwrap();
    let text = std::fs::read_to_string(&journal).unwrap();
    let torn = &text[..text.match_indices('\n').nth(9).unwrap().0 - 1];
    std::fs::write(&journal, torn).unwrap();
    let bytes = book_maker::make(&plan, &journal, &|_, _| ()).unwrap();
    assert!(
        std::fs::read_to_string(&journal).unwrap().starts_with(&torn[..torn.rfind('\n').unwrap()])
    );

    let (book, mut solver, mut dice) =
        (Book::from_bytes(bytes.clone()).unwrap(), without_book(), ChaCha8Rng::seed_from_u64(4));
    let games: Vec<Game> = (0..40).map(|round| random_game(rules, round % 4, &mut dice)).collect();
    assert!(games.iter().any(|game| game.moves().len() == 3 && book.get(game).is_some()));
    for game in games.iter().filter(|game| game.moves().len() <= 2 || book.get(game).is_some()) {
        assert_eq!(book.get(game), solver.solve(game).ok(), "{game:?}");
    }
    assert_eq!(book.get(&Game::default()), None);
    assert!(Book::from_bytes(bytes[..bytes.len() - 1].to_vec()).is_err());
    assert!(
        book_maker::make(&Plan { rules: Rules::default(), ..plan }, &journal, &|_, _| ()).is_err()
    );
}
