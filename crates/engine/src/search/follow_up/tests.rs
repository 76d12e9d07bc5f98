//! The follow-up proof on its own: where it must hold, and that it never lies.

use connect4_rules::Game;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

use super::FollowUp;
use crate::board::{AnyLine, Discs, Geometry, Position, Shape, Word};
use crate::brute_force::{BruteForce, random_position};

/// What the proof says of a position in which the leader is to move.
struct Proof {
    follower_score: i32,
    claims_cells: bool,
    spares_are_odd: bool,
}

fn prove(game: &Game) -> Option<Proof> {
    let geometry = AnyLine(Shape::new(game.rules()));
    let position = Position::new(&geometry, Discs::of(game));
    let follow_up = FollowUp::new(&geometry, &position);
    follow_up.holds(&geometry).then(|| Proof {
        follower_score: -follow_up.proof(&geometry, 0).bound,
        claims_cells: follow_up.claimed.any(),
        spares_are_odd: (geometry.area() - position.ply) % 2 == 1,
    })
}

fn follower_score(grid: &str) -> Option<i32> {
    prove(&Game::from_grid(grid, 4).unwrap()).map(|proof| proof.follower_score)
}

#[test]
fn it_fails_while_the_leader_can_get_a_whole_row() {
    assert_eq!(follower_score("|.|.|.|.|\n|.|.|.|.|"), None);
}

#[test]
fn it_holds_once_that_row_is_broken() {
    assert_eq!(follower_score("|x|o|.|.|\n|o|x|.|.|"), Some(0));
}

#[test]
fn it_is_a_win_if_the_followers_cells_hold_a_line() {
    assert_eq!(follower_score("|x|o|.|.|.|\n|x|o|.|.|.|"), Some(1));
}

#[test]
fn it_never_claims_more_than_brute_force_finds() {
    let mut rng = ChaCha8Rng::seed_from_u64(5);
    let mut proofs = Vec::new();
    for size in ["7x6", "5x5", "6x4", "4x7", "9x3", "7x6 connect 5"] {
        let mut brute_force = BruteForce::default();
        for round in 0..300 {
            let game = random_position(size.parse().unwrap(), 8 + round % 5, &mut rng);
            if let Some(proof) = prove(&game) {
                assert!(-brute_force.score(&game) >= proof.follower_score, "{game}");
                proofs.push(proof);
            }
        }
    }
    let count = |is_of_kind: fn(&Proof) -> bool| proofs.iter().filter(|it| is_of_kind(it)).count();
    assert!(count(|proof| proof.claims_cells && !proof.spares_are_odd) > 50, "plain pairs");
    assert!(count(|proof| proof.claims_cells && proof.spares_are_odd) > 10, "a turned column");
    assert!(count(|proof| !proof.claims_cells) > 10, "no claims");
    assert!(count(|proof| proof.follower_score > 1) > 10, "a win before the board is full");
}
