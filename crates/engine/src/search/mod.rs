//! The exact search: null windows over a shared table, on any number of threads.

mod bounds;
mod children;
mod clock;
mod cpu;
mod crew;
mod follow_up;
mod goal;
mod node;
mod prover;
mod sharing;

use std::thread;

use connect4_rules::Rules;

use crate::board::{AnyLine, Classic, Discs, Four, Geometry, Position, Shape, Wide};
use crate::table::Recent;
pub(crate) use cpu::Cpu;
use cpu::{Instructions, Portable};
use crew::Crew;
pub(crate) use goal::Goal;
use node::Search;
pub(crate) use prover::Prover;

/// The search, compiled for one kind of board and one instruction set.
trait Searcher: Send {
    /// A bound that says whether the score of `root` reaches `target`, unless the
    /// crew is stopped first. It runs a thread for each of `recents`.
    fn bound(
        &self,
        crew: &Crew<'_>,
        recents: &mut [Recent],
        root: Discs,
        target: i32,
    ) -> Option<i32>;
}

impl<G: Geometry, I: Instructions> Searcher for (G, I) {
    fn bound(
        &self,
        crew: &Crew<'_>,
        recents: &mut [Recent],
        root: Discs,
        target: i32,
    ) -> Option<i32> {
        let (geometry, instructions) = self;
        let root = Position::new(geometry, root);
        if root.wins_at_once(geometry) {
            return Some(geometry.win_at(root.ply));
        }
        let search = |recent: &mut Recent| {
            let bound = Search::run(geometry, *instructions, crew, recent, &root, target).ok();
            crew.finish();
            bound
        };
        let (own, others) = recents.split_first_mut()?;
        if others.is_empty() {
            return search(own);
        }
        thread::scope(|scope| {
            // A thread that the system refuses is only one helper fewer.
            let start =
                |recent| thread::Builder::new().spawn_scoped(scope, move || search(recent)).ok();
            let helpers: Vec<_> = others.iter_mut().map_while(start).collect();
            helpers.into_iter().fold(search(own), |bound, helper| {
                bound.or(helper.join().expect("a search thread panicked"))
            })
        })
    }
}

/// The fastest search for `rules`, which must fit in 128 bits.
fn searcher(rules: Rules, cpu: Cpu) -> Box<dyn Searcher> {
    fn on(cpu: Cpu, geometry: impl Geometry) -> Box<dyn Searcher> {
        match cpu {
            Cpu::Portable(instructions) => Box::new((geometry, instructions)),
            #[cfg(target_arch = "x86_64")]
            Cpu::Avx2(instructions) => Box::new((geometry, instructions)),
            #[cfg(target_arch = "x86_64")]
            Cpu::Avx512(instructions) => Box::new((geometry, instructions)),
        }
    }
    let fits_64_bits = board_bits(rules) <= 64;
    if rules == Rules::default() {
        on(cpu, Classic)
    } else if fits_64_bits && Four::<u64, 8>::suits(rules) {
        on(cpu, Four::<u64, 8>(Shape::new(rules)))
    } else if fits_64_bits && Four::<u64, 16>::suits(rules) {
        on(cpu, Four::<u64, 16>(Shape::new(rules)))
    } else if Four::<Wide, 16>::suits(rules) {
        on(cpu, Four::<Wide, 16>(Shape::new(rules)))
    } else {
        Box::new((AnyLine(Shape::new(rules)), Portable))
    }
}

/// The most bits that a board can take.
pub(crate) const MAX_BOARD_BITS: usize = 128;

/// How many bits a board takes: its cells, and a spare one for each column.
pub(crate) fn board_bits(rules: Rules) -> usize {
    rules.columns() * (rules.rows() + 1)
}
