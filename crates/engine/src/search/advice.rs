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
/// One piece of advice can take millions of nodes, so a search that must stop within fewer than this
/// gets none.
pub(super) const LEAST_NODES_ALLOWED: u64 = 1 << 26;
/// Only a node with more plies left than this can repay advice.
pub(crate) const ADVICE_PLIES: i32 = 22;
/// With no more plies left than this, advice is too cheap to be worth keeping.
const CACHED_PLIES: i32 = 32;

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

/// Each thread's latest advice for each number of plies left, and the position that it was for.
type Latest = BTreeMap<(i32, usize), (Discs, Vec<RatedMove>)>;

/// The advice for one target. Whenever the table grows, the search starts again from the root and
/// comes down the same paths, so the advice along those is kept.
pub(crate) struct Advice {
    make_adviser: MakeAdviser,
    rules: Rules,
    cpu: Cpu,
    latest: Mutex<Latest>,
}

impl Advice {
    pub fn new(make_adviser: MakeAdviser, rules: Rules, cpu: Cpu) -> Self {
        Self { make_adviser, rules, cpu, latest: Mutex::default() }
    }

    /// An adviser for one `thread`.
    pub fn adviser(&self, thread: usize) -> Option<Box<dyn Adviser + '_>> {
        let adviser = (self.make_adviser)(self.rules, self.cpu)?;
        Some(Box::new(CachedAdviser { adviser, thread, latest: &self.latest }))
    }
}

struct CachedAdviser<'a> {
    adviser: Box<dyn Adviser>,
    thread: usize,
    latest: &'a Mutex<Latest>,
}

impl Adviser for CachedAdviser<'_> {
    fn sort(
        &mut self,
        discs: Discs,
        plies_left: i32,
        moves: &mut [RatedMove],
        deadline: &Deadline,
    ) -> u64 {
        if plies_left <= CACHED_PLIES {
            return self.adviser.sort(discs, plies_left, moves, deadline);
        }
        let latest = || self.latest.lock().expect("no thread panicked");
        let any_thread = (plies_left, 0)..(plies_left + 1, 0);
        if let Some((_, (_, sorted))) = latest().range(any_thread).find(|(_, it)| it.0 == discs) {
            moves.copy_from_slice(sorted);
            return 0;
        }
        let nodes = self.adviser.sort(discs, plies_left, moves, deadline);
        latest().insert((plies_left, self.thread), (discs, moves.to_vec()));
        nodes
    }
}
