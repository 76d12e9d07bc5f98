//! The search for an order of moves, on boards that are too large to try every order.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use connect4_rules::{Cell, Game, Impossible, Rules, SearchBudget, Side};

/// Each stack is from the bottom up. No line is long enough to win.
fn stacked(stacks: &[impl AsRef<str>]) -> Result<Game, Impossible> {
    let rules = Rules::new(64, stacks.len(), 64).unwrap();
    let disc_at = |Cell { column, row }| {
        let disc = stacks[column].as_ref().as_bytes().get(63 - row)?;
        Some(if *disc == b'x' { Side::First } else { Side::Second })
    };
    let game = Game::from_discs(rules, disc_at)?;
    assert!(rules.cells().all(|cell| game.get(cell) == disc_at(cell)));
    Ok(game)
}

/// The other columns can't supply enough discs in a row to take turns with the first.
fn made_up_to_be_hard() -> Result<Game, Impossible> {
    let mut stacks = vec!["xo".repeat(20); 16];
    stacks[0] = "x".repeat(30) + &"o".repeat(30);
    stacked(&stacks)
}

/// It has an order, which only a long search finds.
fn hard_but_reachable() -> Result<Game, Impossible> {
    stacked(&[
        "xxooxxo",
        "oxoxoxoxx",
        "oooxxoxxoxxx",
        "xoxoxox",
        "xoxxoxooxoxxox",
        "ooooooxoxxoooxox",
    ])
}

fn with_budget<T>(long_searches: usize, work: impl FnOnce() -> T) -> T {
    SearchBudget::new(long_searches, Arc::default()).apply_to(work)
}

#[test]
fn a_large_board_that_no_game_can_begin_needs_no_long_search() {
    let stacks: Vec<String> =
        (0..10).map(|it| "o".repeat(1 + it % 3) + "xoxx" + &"x".repeat(it % 3) + "o").collect();
    assert_eq!(with_budget(0, || stacked(&stacks)), Err(Impossible::Unreachable));
}

#[test]
fn positions_from_play_need_no_long_search() {
    let mut seed = 4_u64;
    let mut choose = |count: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize % count
    };
    for size in ["7x6", "10x11", "20x20 connect 8", "40x6 connect 6"] {
        for _ in 0..200 {
            let mut game = Game::new(size.parse().unwrap());
            while !game.is_over() {
                let columns: Vec<usize> = game.legal_columns().collect();
                game.play(columns[choose(columns.len())]).unwrap();
            }
            let found = with_budget(0, || Game::from_discs(game.rules(), |cell| game.get(cell)));
            assert_eq!(found.unwrap().to_fen(), game.to_fen());
        }
    }
}

#[test]
fn long_searches_give_up_and_share_a_budget() {
    with_budget(1, || {
        assert!(hard_but_reachable().is_ok());
        assert_eq!(
            [made_up_to_be_hard(), made_up_to_be_hard()],
            [const { Err(Impossible::SearchLimit) }; 2]
        );
        assert_eq!(hard_but_reachable(), Err(Impossible::SearchLimit));
        assert!(stacked(&["xo", "x"]).is_ok());
    });
    assert!(hard_but_reachable().is_ok());
    assert_eq!(made_up_to_be_hard(), Err(Impossible::SearchLimit));
}

#[test]
fn nothing_is_searched_once_the_work_is_cancelled() {
    let budget = SearchBudget::new(1, Arc::new(AtomicBool::new(true)));
    assert_eq!(budget.apply_to(|| stacked(&["xo", "x"])), Err(Impossible::SearchLimit));
}
