//! Runs searches: takes table and threads as a question turns out to need them,
//! and tries the targets that close in on a score.

use std::io;

use connect4_rules::Rules;

use super::cpu::Cpu;
use super::goal::Goal;
use super::searcher::{Searcher, searcher};
use super::shared_search::SharedSearch;
use crate::Bounds;
use crate::board::Discs;
use crate::limits::Deadline;
use crate::table::TranspositionTable;

/// A target gets helper threads only once it has cost this many nodes.
const NODES_ALONE: u64 = 4096;

/// The table grows once this many nodes have been searched for each entry. Half
/// of the nodes never reach it, and a smaller table is a quicker one.
const NODES_PER_ENTRY: u64 = 6;

/// A position, and what has been proven of it so far.
#[derive(Clone, Debug)]
pub(crate) struct Question {
    root: Discs,
    pub bounds: Bounds,
    nodes_spent: u64,
}

impl Question {
    pub fn new(root: Discs, bounds: Bounds) -> Self {
        Self { root, bounds, nodes_spent: 0 }
    }
}

/// A table, and the search that fills it.
pub(crate) struct Prover {
    table: TranspositionTable,
    threads: usize,
    cpu: Cpu,
    rules: Rules,
    searcher: Box<dyn Searcher>,
    /// Since the table was last empty.
    nodes: u64,
}

impl Prover {
    pub fn new(table_bytes: usize, threads: usize, cpu: Cpu) -> io::Result<Self> {
        let mut prover = Self {
            table: TranspositionTable::new(table_bytes)?,
            threads,
            cpu,
            rules: Rules::CLASSIC,
            searcher: searcher(Rules::CLASSIC, cpu),
            nodes: 0,
        };
        prover.clear();
        Ok(prover)
    }

    #[cfg(feature = "training")]
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn clear(&mut self) {
        self.table.reset();
        self.nodes = 0;
    }

    /// Gets ready for a new position under `rules`, which must fit in 128 bits.
    pub fn begin(&mut self, rules: Rules) {
        if rules != self.rules {
            self.rules = rules;
            self.searcher = searcher(rules, self.cpu);
            self.clear();
        }
    }

    /// The fewest nodes that the next step on `question` should get.
    ///
    /// A step starts again from the root, and only the table knows where the last one
    /// stopped. A full table forgets, so steps of a fixed length could repeat for ever.
    pub fn shortest_step(&self, question: &Question) -> u64 {
        const SHARE_OF_OVERFLOW: u64 = 16;
        if self.table.can_grow() {
            return 1;
        }
        let overflow = question.nodes_spent.saturating_sub(self.nodes_to_fill_table());
        1 + overflow / SHARE_OF_OVERFLOW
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
        while self.nodes < last_node && !deadline.has_passed() {
            let mut stop_at = last_node;
            if self.table.can_grow() {
                if self.nodes >= self.nodes_to_fill_table() {
                    self.table.grow(|| deadline.has_passed());
                    continue;
                }
                stop_at = stop_at.min(self.nodes_to_fill_table());
            }
            let mut threads = self.threads;
            if threads > 1 && self.nodes < alone_until {
                threads = 1;
                stop_at = stop_at.min(alone_until);
            }

            let shared = SharedSearch::new(
                self.table.shared(threads),
                threads,
                deadline,
                stop_at - self.nodes,
            );
            let bound = self.searcher.bound(&shared, threads, root, target);
            self.nodes += shared.nodes();
            if bound.is_some() {
                return bound;
            }
        }
        None
    }

    /// Narrows the bounds of `question` until they meet `goal`. Says whether it got
    /// that far before the deadline, and within `most_nodes`.
    pub fn narrow(
        &mut self,
        question: &mut Question,
        goal: Goal,
        deadline: &Deadline,
        most_nodes: u64,
    ) -> bool {
        let discs = question.root.occupied.count_ones() as i32;
        let win_at_once = (self.rules.area() as i32 + 1 - discs) / 2;
        // Following up from the empty board gives the top row to the second player if the height
        // is even. That tends to decide the game.
        let mover_is_favoured = (discs + self.rules.rows() as i32) % 2 == 1;
        let last_node = self.nodes.saturating_add(most_nodes);
        while let Some(target) =
            goal.next_target(question.bounds, win_at_once, mover_is_favoured, question.nodes_spent)
        {
            let nodes_before = self.nodes;
            let bound = self.bound(question.root, target, deadline, last_node);
            question.nodes_spent += self.nodes - nodes_before;
            match bound {
                Some(bound) if bound >= target => question.bounds.low = bound,
                Some(bound) => question.bounds.high = bound,
                None => return false,
            }
        }
        true
    }

    fn nodes_to_fill_table(&self) -> u64 {
        NODES_PER_ENTRY * self.table.capacity()
    }
}
