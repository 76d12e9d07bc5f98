//! Runs searches: takes table and threads as a question turns out to need them,
//! and asks the questions that close in on a score.

use std::io;

use connect4_rules::Rules;

use super::crew::Crew;
use super::{Cpu, Goal, Searcher, board_bits, searcher};
use crate::Bounds;
use crate::board::Discs;
use crate::limits::Deadline;
use crate::table::{Recent, Table};

/// A question gets helper threads only once it has cost this many nodes.
const NODES_ALONE: u64 = 4096;

/// The table grows once this many nodes have been searched for each entry. Most
/// nodes never reach it, and a smaller table is a quicker one.
const NODES_PER_ENTRY: u64 = 12;

/// A table, and the search that fills it.
pub(crate) struct Prover {
    table: Table,
    /// One for each thread that has been needed so far.
    recents: Vec<Recent>,
    threads: usize,
    cpu: Cpu,
    rules: Rules,
    searcher: Box<dyn Searcher>,
    /// Since the table was last empty.
    nodes: u64,
    nodes_at_last_ageing: u64,
}

impl Prover {
    pub fn new(table_bytes: usize, threads: usize, cpu: Cpu) -> io::Result<Self> {
        let rules = Rules::default();
        let (table, searcher) = (Table::new(table_bytes)?, searcher(rules, cpu));
        let mut prover = Self {
            table,
            recents: Vec::new(),
            threads,
            cpu,
            rules,
            searcher,
            nodes: 0,
            nodes_at_last_ageing: 0,
        };
        prover.clear();
        Ok(prover)
    }

    #[cfg(feature = "training")]
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn clear(&mut self) {
        self.table.reset(board_bits(self.rules) as u32);
        self.recents.iter_mut().for_each(Recent::clear);
        (self.nodes, self.nodes_at_last_ageing) = (0, 0);
    }

    /// Gets ready for a new position under `rules`, which must fit in 128 bits.
    pub fn begin(&mut self, rules: Rules, deadline: &Deadline) {
        if rules != self.rules {
            (self.rules, self.searcher) = (rules, searcher(rules, self.cpu));
            self.clear();
        } else if !self.table.can_grow()
            && self.nodes - self.nodes_at_last_ageing > NODES_PER_ENTRY * self.table.capacity()
        {
            self.table.age(|| deadline.has_passed());
            self.nodes_at_last_ageing = self.nodes;
        }
    }

    /// A bound that says whether the score of `root` reaches `target`, unless the
    /// deadline passes or the node count reaches `last_node` first.
    ///
    /// To grow the table or add threads, the search is stopped and started again.
    /// That loses little, because the table remembers.
    pub fn bound(
        &mut self,
        root: Discs,
        target: i32,
        deadline: &Deadline,
        last_node: u64,
    ) -> Option<i32> {
        let alone_until = self.nodes + NODES_ALONE;
        loop {
            let grow_at = if self.table.can_grow() {
                NODES_PER_ENTRY * self.table.capacity()
            } else {
                u64::MAX
            };
            if self.nodes >= last_node || deadline.has_passed() {
                return None;
            } else if self.nodes >= grow_at {
                self.table.grow(|| deadline.has_passed());
                continue;
            }
            let (threads, until) = if self.threads > 1 && self.nodes < alone_until {
                (1, alone_until)
            } else {
                (self.threads, u64::MAX)
            };
            self.recents.resize_with(threads.max(self.recents.len()), Recent::new);
            let crew = Crew::new(
                self.table.shared(),
                threads,
                deadline,
                until.min(grow_at).min(last_node) - self.nodes,
            );
            let bound = self.searcher.bound(&crew, &mut self.recents[..threads], root, target);
            self.nodes += crew.nodes();
            if bound.is_some() {
                return bound;
            }
        }
    }

    /// Narrows `bounds`, which hold the score of `root`, until they meet `goal`. Says
    /// whether it got that far before the deadline, and within `most_nodes`.
    pub fn narrow(
        &mut self,
        root: Discs,
        bounds: &mut Bounds,
        goal: Goal,
        deadline: &Deadline,
        most_nodes: u64,
    ) -> bool {
        let quickest = (self.rules.area() as i32 + 1 - root.occupied.count_ones() as i32) / 2;
        let (first_node, last_node) = (self.nodes, self.nodes.saturating_add(most_nodes));
        while let Some(target) = goal.next_target(*bounds, quickest, self.nodes - first_node) {
            match self.bound(root, target, deadline, last_node) {
                Some(bound) if bound >= target => bounds.low = bound,
                Some(bound) => bounds.high = bound,
                None => return false,
            }
        }
        true
    }
}
