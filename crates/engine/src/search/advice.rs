//! A second opinion on the move order, from a search that guesses.
//!
//! The learned order sees only the position itself. Near the root of a long search, where a wrong
//! first move wastes seconds or hours, it pays to look ahead.

use std::collections::BTreeMap;
use std::sync::Mutex;

use connect4_rules::Rules;

use crate::board::Discs;
use crate::cpu::Cpu;
use crate::limits::Deadline;

/// A search gets advice only once it has cost this many nodes. Most never do.
pub(super) const NODES_UNADVISED: u64 = 1 << 19;
/// Only a node with more plies left than this can repay advice.
pub(crate) const ADVICE_PLIES: i32 = 22;
/// Advice is kept if it took more than so many nodes. It seldom does with so few plies left.
const KEPT_NODES: u64 = 10_000;
const KEPT_PLIES: i32 = 32;

/// A safe move, and what the learned order thinks of it.
#[derive(Clone, Copy)]
pub(crate) struct RatedMove {
    pub column: usize,
    pub promise: i32,
}

/// What one thread asks for advice.
pub(crate) trait Adviser {
    /// Puts the best of `moves` first, and returns the nodes that this took.
    ///
    /// The same question must always get the same answer. Otherwise threads would part ways, and a
    /// search that was resumed would leave its work on one move for another.
    fn sort(
        &mut self,
        discs: Discs,
        plies_left: i32,
        moves: &mut [RatedMove],
        deadline: &Deadline,
    ) -> u64;
}

/// Makes an adviser, if there is one for these rules.
pub(crate) type MakeAdviser = fn(Rules, Cpu) -> Option<Box<dyn Adviser>>;

/// The advice for one target, which all threads share. It keeps what was costly, since the search
/// starts again from the root whenever its table grows.
pub(crate) struct Advice {
    make_adviser: MakeAdviser,
    rules: Rules,
    cpu: Cpu,
    kept: Mutex<BTreeMap<Discs, Vec<RatedMove>>>,
}

impl Advice {
    pub fn new(make_adviser: MakeAdviser, rules: Rules, cpu: Cpu) -> Self {
        Self { make_adviser, rules, cpu, kept: Mutex::default() }
    }

    /// An adviser for one thread.
    pub fn adviser(&self) -> Option<Box<dyn Adviser + '_>> {
        let adviser = (self.make_adviser)(self.rules, self.cpu)?;
        Some(Box::new(Keeping { adviser, kept: &self.kept }))
    }
}

struct Keeping<'a> {
    adviser: Box<dyn Adviser>,
    kept: &'a Mutex<BTreeMap<Discs, Vec<RatedMove>>>,
}

impl Adviser for Keeping<'_> {
    fn sort(
        &mut self,
        discs: Discs,
        plies_left: i32,
        moves: &mut [RatedMove],
        deadline: &Deadline,
    ) -> u64 {
        let kept = || self.kept.lock().expect("no thread panicked");
        if plies_left > KEPT_PLIES
            && let Some(sorted) = kept().get(&discs)
        {
            moves.copy_from_slice(sorted);
            return 0;
        }
        let nodes = self.adviser.sort(discs, plies_left, moves, deadline);
        if nodes > KEPT_NODES {
            kept().insert(discs, moves.to_vec());
        }
        nodes
    }
}
