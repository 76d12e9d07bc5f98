use connect4_rules::Rules;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::grid::MOST_COLUMNS;
use super::{Evaluator, Network};
use crate::board::{Four, Geometry, Huge, Position, Shape, Wide, Word};
use crate::cpu::{Cpu, Instructions, Portable};

type Board<W> = Four<W, MOST_COLUMNS>;

/// The value and the promises of the position after `moves`.
fn results<W: Word>(
    evaluator: &mut Evaluator<W>,
    cpu: impl Instructions,
    board: &Board<W>,
    moves: &[usize],
) -> (i32, Vec<i32>) {
    let position = moves.iter().fold(Position::EMPTY, |position: Position<W>, &column| {
        position.play(board, board.playable(position.occupied) & board.shape().column[column])
    });
    let value = evaluator.value(cpu, board, &position);
    (value, evaluator.promises(cpu)[..board.shape().columns as usize].to_vec())
}

fn afresh(rules: Rules, moves: &[usize]) -> (i32, Vec<i32>) {
    let board: Board<Huge> = Four(Shape::new(rules));
    results(&mut Evaluator::new(&Network::built_in(), &board), Portable, &board, moves)
}

/// Positions as a search meets them: each a few moves on from the last, or back.
fn walk(rules: Rules) -> Vec<Vec<usize>> {
    let mut rng = ChaCha8Rng::seed_from_u64(rules.area() as u64);
    let mut moves: Vec<usize> = Vec::new();
    let mut step = |_| {
        moves.truncate(moves.len().saturating_sub(rng.next_u32() as usize % 3));
        for _ in 0..rng.next_u32() % 6 {
            let column = rng.next_u32() as usize % rules.columns();
            if moves.iter().filter(|&&it| it == column).count() < rules.rows() {
                moves.push(column);
            }
        }
        moves.clone()
    };
    (0..rules.area()).map(&mut step).collect()
}

fn check_updates<W: Word>(rules: Rules, cpu: impl Instructions) {
    let board: Board<W> = Four(Shape::new(rules));
    let mut evaluator = Evaluator::new(&Network::built_in(), &board);
    for moves in walk(rules) {
        let updated = results(&mut evaluator, cpu, &board, &moves);
        assert_eq!(updated, afresh(rules, &moves), "{rules} {moves:?}");
    }
}

#[test]
fn updates_give_what_a_fresh_start_does_in_every_instruction_set() {
    fn check(cpu: impl Instructions) {
        for size in ["7x6", "8x8", "9x7", "16x7", "4x19", "5x4"] {
            check_updates::<Wide>(size.parse().unwrap(), cpu);
        }
        for size in ["12x12", "16x15", "12x19"] {
            check_updates::<Huge>(size.parse().unwrap(), cpu);
        }
    }
    for cpu in Cpu::available() {
        match cpu {
            Cpu::Portable(cpu) => check(cpu),
            #[cfg(target_arch = "x86_64")]
            Cpu::Avx2(cpu) => check(cpu),
            #[cfg(target_arch = "x86_64")]
            Cpu::Avx512(cpu) => check(cpu),
        }
    }
}

#[test]
fn a_position_and_its_mirror_image_are_worth_the_same() {
    for size in ["8x8", "11x9"] {
        let rules: Rules = size.parse().unwrap();
        for moves in walk(rules) {
            let mirrored = Vec::from_iter(moves.iter().map(|column| rules.columns() - 1 - column));
            let (value, mut promises) = afresh(rules, &mirrored);
            promises.reverse();
            assert_eq!((value, promises), afresh(rules, &moves), "{size} {moves:?}");
        }
    }
}

#[test]
fn a_file_of_the_wrong_length_is_refused() {
    assert!(Network::from_bytes(&super::network::FILE[2..]).is_none());
}
