//! Chooses the search that suits a board, and runs it on one thread or several.

use connect4_rules::Rules;

use super::node::Search;
use super::shared_search::SharedSearch;
use crate::board::{
    AnyLine, Classic, Discs, Four, Geometry, Position, Shape, ThirteenByFour, Wide, Word,
    board_bits,
};
use crate::checkpoint::Fact;
use crate::cpu::{Cpu, Instructions, Portable, with_instructions};
use crate::proof::{Basis, Proof};
use crate::table::{SharedTable, Slot};
use crate::threads::each_on_a_thread;

/// The search, compiled for one kind of board and one instruction set.
pub(super) trait Searcher: Send + Sync {
    /// A bound that says whether the score of `root` reaches `target`, unless the
    /// search is stopped first.
    fn bound(&self, shared: &SharedSearch<'_>, root: Discs, target: i32) -> Option<i32>;

    /// Puts `fact` where a search will find it.
    fn remember(&self, table: SharedTable<'_>, fact: Fact);
}

struct Compiled<G, I> {
    geometry: G,
    instructions: I,
}

impl<G: Geometry, I: Instructions> Searcher for Compiled<G, I> {
    fn bound(&self, shared: &SharedSearch<'_>, root: Discs, target: i32) -> Option<i32> {
        let geometry = &self.geometry;
        let root = Position::new(geometry, root);
        if root.wins_at_once(geometry) {
            return Some(geometry.win_at(root.ply));
        }
        let search = |thread| {
            let result = Search::run(geometry, self.instructions, shared, thread, &root, target);
            shared.finish();
            result.ok().map(|proof| proof.bound)
        };
        if shared.threads == 1 {
            return search(0);
        }
        each_on_a_thread(0..shared.threads, search).into_iter().flatten().next()
    }

    fn remember(&self, table: SharedTable<'_>, fact: Fact) {
        let mine = G::Word::from_bits(fact.discs.mine);
        let occupied = G::Word::from_bits(fact.discs.occupied);
        let target = if fact.is_lower { fact.bound } else { fact.bound + 1 };
        // A search chooses a position's bucket either by all of its discs or by its heights
        // alone, depending on the target. So the fact goes in both.
        for telling in [mine, Word::NONE] {
            let slot = Slot::new(mine, occupied, telling);
            let basis = Basis::of_discs(slot.provers_discs(fact.is_lower));
            table.put(&self.geometry, slot, &Proof { bound: fact.bound, basis }, target, fact.cost);
        }
    }
}

/// The fastest search for `rules`, which must fit in 128 bits.
pub(super) fn searcher(rules: Rules, cpu: Cpu) -> Box<dyn Searcher> {
    let fits_64_bits = board_bits(rules) <= 64;
    let is_13_by_4 = (rules.columns(), rules.rows(), rules.connect()) == (13, 4, 4);
    if rules == Rules::CLASSIC {
        compiled_for(Classic, cpu)
    } else if is_13_by_4 && !cfg!(target_family = "wasm") {
        // It serves long solves, and would only make a page's download larger.
        compiled_for(ThirteenByFour, cpu)
    } else if fits_64_bits && Four::<u64, 8>::suits(rules) {
        compiled_for(Four::<u64, 8>(Shape::new(rules)), cpu)
    } else if fits_64_bits && Four::<u64, 12>::suits(rules) {
        compiled_for(Four::<u64, 12>(Shape::new(rules)), cpu)
    } else if Four::<Wide, 12>::suits(rules) {
        compiled_for(Four::<Wide, 12>(Shape::new(rules)), cpu)
    } else if Four::<Wide, 16>::suits(rules) {
        compiled_for(Four::<Wide, 16>(Shape::new(rules)), cpu)
    } else {
        Box::new(Compiled { geometry: AnyLine(Shape::new(rules)), instructions: Portable })
    }
}

fn compiled_for(geometry: impl Geometry, cpu: Cpu) -> Box<dyn Searcher> {
    with_instructions!(cpu, |instructions| Box::new(Compiled { geometry, instructions }))
}
