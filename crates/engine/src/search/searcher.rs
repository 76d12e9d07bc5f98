//! Chooses the search that suits a board, and runs it on one thread or several.

use std::thread;

use connect4_rules::Rules;

use super::cpu::{Cpu, Instructions, Portable};
use super::node::Search;
use super::shared_search::SharedSearch;
use crate::board::{AnyLine, Classic, Discs, Four, Geometry, Position, Shape, Wide, board_bits};

/// The search, compiled for one kind of board and one instruction set.
pub(super) trait Searcher: Send {
    /// A bound that says whether the score of `root` reaches `target`, unless the
    /// search is stopped first.
    fn bound(
        &self,
        shared: &SharedSearch<'_>,
        threads: usize,
        root: Discs,
        target: i32,
    ) -> Option<i32>;
}

struct Compiled<G, I> {
    geometry: G,
    instructions: I,
}

impl<G: Geometry, I: Instructions> Searcher for Compiled<G, I> {
    fn bound(
        &self,
        shared: &SharedSearch<'_>,
        threads: usize,
        root: Discs,
        target: i32,
    ) -> Option<i32> {
        let geometry = &self.geometry;
        let root = Position::new(geometry, root);
        if root.wins_at_once(geometry) {
            return Some(geometry.win_at(root.ply));
        }
        let search = || {
            let result = Search::run(geometry, self.instructions, shared, &root, target);
            shared.finish();
            result.ok().map(|proof| proof.bound)
        };
        if threads == 1 {
            return search();
        }
        thread::scope(|scope| {
            let mut helpers = Vec::new();
            for _ in 1..threads {
                // A thread that the system refuses is only one helper fewer.
                if let Ok(helper) = thread::Builder::new().spawn_scoped(scope, search) {
                    helpers.push(helper);
                }
            }
            let mut bound = search();
            for helper in helpers {
                let helpers_bound = helper.join().expect("a search thread panicked");
                bound = bound.or(helpers_bound);
            }
            bound
        })
    }
}

/// The fastest search for `rules`, which must fit in 128 bits.
pub(super) fn searcher(rules: Rules, cpu: Cpu) -> Box<dyn Searcher> {
    let fits_64_bits = board_bits(rules) <= 64;
    if rules == Rules::CLASSIC {
        compiled_for(Classic, cpu)
    } else if fits_64_bits && Four::<u64, 8>::suits(rules) {
        compiled_for(Four::<u64, 8>(Shape::new(rules)), cpu)
    } else if fits_64_bits && Four::<u64, 12>::suits(rules) {
        compiled_for(Four::<u64, 12>(Shape::new(rules)), cpu)
    } else if Four::<Wide, 16>::suits(rules) {
        compiled_for(Four::<Wide, 16>(Shape::new(rules)), cpu)
    } else {
        Box::new(Compiled { geometry: AnyLine(Shape::new(rules)), instructions: Portable })
    }
}

fn compiled_for(geometry: impl Geometry, cpu: Cpu) -> Box<dyn Searcher> {
    match cpu {
        Cpu::Portable(instructions) => Box::new(Compiled { geometry, instructions }),
        #[cfg(target_arch = "x86_64")]
        Cpu::Avx2(instructions) => Box::new(Compiled { geometry, instructions }),
        #[cfg(target_arch = "x86_64")]
        Cpu::Avx512(instructions) => Box::new(Compiled { geometry, instructions }),
    }
}
