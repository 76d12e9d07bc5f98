//! Which positions a stored proof answers for.

use super::{Slot, TranspositionTable};
use crate::board::{Classic, Discs, Position, ThirteenByFour};
use crate::proof::{Basis, Proof};

/// The bottom cell of a column, counted from 1.
fn foot(column: u32) -> u64 {
    1 << (7 * (column - 1))
}

/// All slots have one bucket, so that nothing but the proof's basis tells them apart.
fn slot(moves: &str) -> Slot<u64> {
    let position = Position::new(&Classic, Discs::of(&moves.parse().unwrap()));
    Slot { hash: 0, mine: position.mine, occupied: position.occupied }
}

/// A table that says that the mover after 1247 scores at least 3, given `basis`.
fn table_with(basis: Basis<u64>) -> TranspositionTable {
    let mut table = TranspositionTable::new(1 << 20).unwrap();
    table.reset();
    table.shared(1).put(&Classic, slot("1247"), &Proof { bound: 3, basis }, 2, 100);
    table
}

fn bound(table: &TranspositionTable, moves: &str, target: i32) -> Option<i32> {
    table.shared(2).get(&Classic, slot(moves), target).map(|proof| proof.bound)
}

#[test]
fn a_proof_needs_its_discs_and_no_others() {
    let table = table_with(Basis::of_discs(foot(4)));
    assert_eq!(bound(&table, "1247", 3), Some(3));
    assert_eq!(bound(&table, "2147", 3), Some(3));
    assert_eq!(bound(&table, "1274", 3), None);
}

#[test]
fn any_disc_of_the_provers_blocks_a_line() {
    let table = table_with(Basis { blocked: [0, foot(4), 0, 0], discs: 0 });
    assert_eq!(bound(&table, "1247", 3), Some(3));
    assert_eq!(bound(&table, "1274", 3), Some(3));
    assert_eq!(bound(&table, "1427", 3), None);
}

#[test]
fn a_proof_says_nothing_of_other_heights_or_a_higher_target() {
    let table = table_with(Basis::NOTHING);
    assert_eq!(bound(&table, "7421", -5), Some(3));
    assert_eq!(bound(&table, "1247", 4), None);
    for moves in ["-", "12", "1246", "124711", "124747"] {
        assert_eq!(bound(&table, moves, 3), None, "{moves}");
    }
}

#[test]
fn a_proof_outlasts_growth_and_cheap_neighbours_but_not_a_reset() {
    let mut table = table_with(Basis::NOTHING);
    table.grow(2, || false);
    for moves in ["11", "22", "33", "44", "55"] {
        table.shared(1).put(
            &Classic,
            slot(moves),
            &Proof { bound: 0, basis: Basis::NOTHING },
            0,
            1,
        );
    }
    assert_eq!(bound(&table, "1247", 3), Some(3));
    table.reset();
    assert_eq!(bound(&table, "1247", 3), None);
}

#[test]
fn a_full_last_column_of_13_by_4_is_told_from_one_that_is_not() {
    let slot =
        |mine: u64, occupied: u64| Slot { hash: 0, mine: mine << 60, occupied: occupied << 60 };
    let (full, half_full) = (slot(0b0101, 0b1111), slot(0b0001, 0b0011));
    // The disc that the full column's proof needs is where the other has its top.
    for (stored, discs, other) in [(full, 0b0100 << 60, half_full), (half_full, 0, full)] {
        let mut table = TranspositionTable::new(1 << 20).unwrap();
        table.reset();
        let (table, proof) = (table.shared(1), Proof { bound: 3, basis: Basis::of_discs(discs) });
        table.put(&ThirteenByFour, stored, &proof, 2, 100);
        assert_eq!(table.get(&ThirteenByFour, stored, 2), Some(proof));
        assert_eq!(table.get(&ThirteenByFour, other, 2), None);
    }
}
