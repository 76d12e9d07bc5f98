//! The hold-off proof on its own: where it must hold, and that it never lies.

use connect4_rules::{Game, Rules};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

use super::{HoldOff, Prices, costs_more};
use crate::board::{Classic, Discs, Position};
use crate::brute_force::random_position;
use crate::search::follow_up::FollowUp;

/// The most moves, up to 15, for which the side to move is proven unable to win.
fn moves_held_off(game: &Game) -> Option<i32> {
    let position = Position::new(&Classic, Discs::of(game));
    (0..=15).take_while(|&moves| HoldOff::new(&Classic, &position, moves).holds(&Classic)).last()
}

/// Whether the side to move can force a win with its next `moves` discs, by the rules alone.
fn wins_within(game: &Game, moves: i32) -> bool {
    let Some(side) = game.to_move().filter(|_| moves > 0) else { return false };
    if game.winning_columns(side).next().is_some() {
        return true;
    }
    let children = |game: &Game| -> Vec<Game> {
        game.legal_columns().map(|column| game.after(column).unwrap()).collect()
    };
    moves > 1
        && children(game).iter().any(|next| {
            !next.is_over() && children(next).iter().all(|replied| wins_within(replied, moves - 1))
        })
}

#[test]
fn a_line_costs_the_moves_that_it_takes_to_reach_its_cells() {
    let held_off = |moves: &str| moves_held_off(&moves.parse().unwrap());
    assert_eq!(held_off("-"), Some(3), "four cells of the bottom row");
    assert_eq!(held_off("44"), Some(2), "three more of the bottom row");
    assert_eq!(held_off("4455"), Some(1), "two more of the bottom row");
}

#[test]
fn prices_are_added_up_and_compared_with_the_budget() {
    // Each byte spells the prices of four cells, at two bits a cell.
    for spelling in 0..256u64 {
        let mut prices = Prices { ones: 0, twos: 0 };
        let mut sum = 0;
        for cell in 0..4 {
            let price = spelling >> (2 * cell) & 0b11;
            prices.ones |= (price & 1) << cell;
            prices.twos |= (price >> 1) << cell;
            sum += price as i32;
        }
        for budget in 0..=15 {
            assert_eq!(costs_more(prices, 1, budget) & 1 == 1, sum > budget, "{spelling} {budget}");
        }
    }
}

#[test]
fn a_side_that_is_held_off_cannot_win_in_time() {
    const DEEPEST_CHECK: i32 = 4;
    let mut rng = ChaCha8Rng::seed_from_u64(6);
    let mut beyond_follow_up = 0;
    let mut exactly_right = 0;
    for round in 0..1500 {
        let game = random_position(Rules::CLASSIC, 8 + round % 24, &mut rng);
        let Some(moves) = moves_held_off(&game) else { continue };
        assert!(!wins_within(&game, moves.min(DEEPEST_CHECK)), "{game}");

        let position = Position::new(&Classic, Discs::of(&game));
        if moves >= 3 && !FollowUp::new(&Classic, &position).holds(&Classic) {
            beyond_follow_up += 1;
        }
        if (1..DEEPEST_CHECK).contains(&moves) && wins_within(&game, moves + 1) {
            exactly_right += 1;
        }
    }
    assert!(beyond_follow_up > 20 && exactly_right > 20, "{beyond_follow_up} {exactly_right}");
}
