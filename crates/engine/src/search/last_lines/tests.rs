//! The arguments for the last lines on their own: that each is used, and that none lies.

use std::collections::{HashMap, HashSet};

use connect4_rules::Game;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

use super::dispose_of;
use crate::board::{AnyLine, Discs, Geometry, Position, Shape, Word};
use crate::brute_force::{BruteForce, every_position, random_position};
use crate::proof::Proof;
use crate::search::follow_up::FollowUp;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Argument {
    PairOfSpares,
    TooLate,
    OneColumn,
}

/// The proofs of a loss and of no win, if any, for a position that plain follow-up doesn't settle.
/// Each comes with an argument that is in it.
fn proofs(geometry: &AnyLine, game: &Game) -> Vec<(Proof<u128>, Argument)> {
    let position = Position::new(geometry, Discs::of(game));
    let follow_up = FollowUp::new(geometry, &position);
    if follow_up.holds(geometry) {
        return Vec::new();
    }
    let spares = follow_up.spares(geometry, &position);
    let lacks_two_spares = |step| {
        (follow_up.sideways_lines(geometry, step) & !geometry.lines_through_two(spares, step)).any()
    };
    let argument = if !follow_up.claimed.any() {
        Argument::OneColumn
    } else if geometry.sideways().into_iter().any(lacks_two_spares) {
        Argument::TooLate
    } else {
        Argument::PairOfSpares
    };
    let proofs = [0, 1].into_iter().filter_map(|target| dispose_of(geometry, &position, target));
    proofs.map(|proof| (proof, argument)).collect()
}

#[test]
fn a_row_that_needs_two_spare_cells_is_never_made() {
    let game = Game::from_grid("|.|.|.|.|\n|o|.|.|.|\n|x|.|.|.|", 4).unwrap();
    let (proof, argument) = proofs(&AnyLine(Shape::new(game.rules())), &game)[0];
    assert_eq!((proof.bound, argument), (0, Argument::PairOfSpares));
}

#[test]
fn on_small_boards_each_proof_holds_in_every_position_that_meets_its_basis() {
    let mut used = HashSet::new();
    for size in ["4x4", "5x3", "3x5 connect 3", "4x4 connect 3", "3x4 connect 2"] {
        let games = every_position(size.parse().unwrap());
        let geometry = AnyLine(Shape::new(games[0].rules()));
        let mut proofs_by_heights: HashMap<u128, Vec<Proof<u128>>> = HashMap::new();
        for game in &games {
            let Discs { mine, occupied } = Discs::of(game);
            for (proof, argument) in proofs(&geometry, game) {
                assert!(proof.basis.is_met_by(&geometry, mine ^ occupied), "{game}");
                used.insert(argument);
                let known = proofs_by_heights.entry(occupied).or_default();
                if !known.contains(&proof) {
                    known.push(proof);
                }
            }
        }
        let mut brute_force = BruteForce::default();
        for game in &games {
            let Discs { mine, occupied } = Discs::of(game);
            for proof in proofs_by_heights.get(&occupied).into_iter().flatten() {
                if proof.basis.is_met_by(&geometry, mine ^ occupied) {
                    assert!(brute_force.score(game) <= proof.bound, "{game}");
                }
            }
        }
    }
    assert_eq!(used.len(), 3, "{used:?}");
}

#[test]
fn on_larger_boards_no_proof_claims_more_than_brute_force_finds() {
    let mut rng = ChaCha8Rng::seed_from_u64(7);
    let mut used = HashSet::new();
    for size in ["7x6", "8x5", "9x4", "5x8", "6x7", "14x4", "7x6 connect 5"] {
        let rules = size.parse().unwrap();
        let geometry = AnyLine(Shape::new(rules));
        let mut brute_force = BruteForce::default();
        let mut count = 0;
        for round in 0..600 {
            let game = random_position(rules, 9 + round % 5, &mut rng);
            for (proof, argument) in proofs(&geometry, &game) {
                assert!(brute_force.score(&game) <= proof.bound, "{game}");
                used.insert(argument);
                count += 1;
            }
        }
        assert!(count > 0, "{size}");
    }
    assert_eq!(used.len(), 3, "{used:?}");
}
