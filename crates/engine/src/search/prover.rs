//! Runs one search after another, for the targets that close in on a score.
//!
//! Most questions are easy, so each starts on one thread and with whatever table is in use. The
//! table grows, and more threads and advice join, only once a question has turned out to be costly.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use connect4_rules::Rules;

use super::advice::{Advice, LEAST_NODES_ALLOWED, MakeAdviser, NODES_UNADVISED};
use super::goal::Goal;
use super::question::Question;
use super::searcher::{Searcher, searcher};
use super::shared_search::SharedSearch;
use crate::board::Discs;
use crate::checkpoint::Checkpoint;
use crate::cpu::Cpu;
use crate::limits::{Deadline, Progress};
use crate::table::TranspositionTable;
use crate::threads::each_on_a_thread;

/// Work gets helper threads only once it has cost this many nodes.
pub(crate) const NODES_ALONE: u64 = 4096;

/// The table grows once this many nodes have been searched for each entry. Half
/// of the nodes never reach it, and a smaller table is a quicker one.
const NODES_PER_ENTRY: u64 = 6;

/// A table, and the search that fills it.
pub(crate) struct Prover {
    table: TranspositionTable,
    threads: usize,
    cpu: Cpu,
    make_adviser: MakeAdviser,
    rules: Rules,
    searcher: Box<dyn Searcher>,
    /// How many nodes have been searched since the table was last empty.
    nodes: u64,
    checkpoint: Option<Checkpoint>,
}

impl Prover {
    pub fn new(
        table_bytes: usize,
        threads: usize,
        cpu: Cpu,
        make_adviser: MakeAdviser,
    ) -> io::Result<Self> {
        let mut prover = Self {
            table: TranspositionTable::new(table_bytes)?,
            threads,
            cpu,
            make_adviser,
            rules: Rules::CLASSIC,
            searcher: searcher(Rules::CLASSIC, cpu),
            nodes: 0,
            checkpoint: None,
        };
        prover.clear();
        Ok(prover)
    }

    #[cfg(feature = "training")]
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn threads(&self) -> usize {
        self.threads
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn replace_table(&mut self, table_bytes: usize) -> io::Result<()> {
        self.table = TranspositionTable::new(table_bytes)?;
        self.clear();
        if let Some(checkpoint) = self.checkpoint.take() {
            self.resume(checkpoint);
        }
        Ok(())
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
            self.checkpoint = None;
            self.clear();
        }
    }

    /// Takes up the work in `checkpoint`, and adds to it for as long as the board is the same.
    pub fn resume(&mut self, checkpoint: Checkpoint) {
        // With this much room, hardly any fact pushes another out of the table.
        const ENTRIES_PER_FACT: u64 = 64;
        self.begin(checkpoint.rules());
        let entries = ENTRIES_PER_FACT * checkpoint.facts().len() as u64;
        while self.table.capacity() < entries && self.table.can_grow() {
            self.table.grow(self.threads, || false);
        }
        for &fact in checkpoint.facts() {
            self.searcher.remember(self.table.shared(1), fact);
        }
        self.checkpoint = Some(checkpoint);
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
    /// To grow the table, or to add threads or advice, the search is stopped and started again.
    /// That loses little, because the table remembers.
    pub fn bound(
        &mut self,
        root: Discs,
        target: i32,
        deadline: &Deadline,
        last_node: u64,
    ) -> Option<i32> {
        let alone_until = self.nodes + NODES_ALONE;
        let nodes_allowed = deadline.nodes_left().min(last_node.saturating_sub(self.nodes));
        let may_take_advice = nodes_allowed >= LEAST_NODES_ALLOWED;
        let unadvised_until = if may_take_advice { self.nodes + NODES_UNADVISED } else { u64::MAX };
        let advice = Advice::new(self.make_adviser, self.rules, self.cpu);
        while self.nodes < last_node && !deadline.has_passed() {
            let mut stop_at = last_node.min(self.make_room(deadline));
            let mut threads = self.threads;
            if threads > 1 && self.nodes < alone_until {
                threads = 1;
                stop_at = stop_at.min(alone_until);
            }
            let is_advised = self.nodes >= unadvised_until;
            if !is_advised {
                stop_at = stop_at.min(unadvised_until);
            }

            let mut shared = SharedSearch::new(
                self.table.shared(threads),
                threads,
                deadline,
                self.checkpoint.as_ref(),
                stop_at - self.nodes,
            );
            shared.advice = is_advised.then_some(&advice);
            let bound = self.searcher.bound(&shared, root, target);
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
        let last_node = self.nodes.saturating_add(most_nodes);
        if let Some(checkpoint) = &self.checkpoint {
            // The next target depends on what the earlier ones cost. The checkpoint now answers
            // those at once, which must not make the position look easy.
            question.nodes_spent = question.nodes_spent.max(checkpoint.earlier_nodes());
        }
        while let Some(target) = question.next_target(self.rules, goal) {
            if !matches!(goal, Goal::Reaches(_)) {
                let progress = Progress { bounds: question.bounds, target, settled: 0.0 };
                *deadline.watch.lock_progress() = Some(progress);
            }
            let nodes_before = self.nodes;
            let bound = self.bound(question.root, target, deadline, last_node);
            question.nodes_spent += self.nodes - nodes_before;
            let Some(bound) = bound else { return false };
            question.learn(target, bound);
        }
        *deadline.watch.lock_progress() = None;
        true
    }

    /// Narrows each of `questions` on a thread of its own, which wastes far less than sharing
    /// a short search. It returns when one meets `goal`, or by `most_nodes` in all.
    pub fn narrow_side_by_side(
        &mut self,
        questions: Vec<&mut Question>,
        goal: Goal,
        deadline: &Deadline,
        most_nodes: u64,
    ) {
        let room = self.make_room(deadline).saturating_sub(self.nodes);
        let one_has_ended = Arc::new(AtomicBool::new(false));
        let deadline =
            deadline.clone().within_nodes(most_nodes.min(room)).until(one_has_ended.clone());
        let (rules, searcher) = (self.rules, &*self.searcher);
        let table = self.table.shared(questions.len());
        let nodes = each_on_a_thread(questions, |question| {
            let nodes_before = question.nodes_spent;
            while let Some(target) = question.next_target(rules, goal) {
                let shared = SharedSearch::new(table, 1, &deadline, None, u64::MAX);
                let bound = searcher.bound(&shared, question.root, target);
                question.nodes_spent += shared.nodes();
                let Some(bound) = bound else { break };
                question.learn(target, bound);
            }
            one_has_ended.store(true, Relaxed);
            question.nodes_spent - nodes_before
        });
        self.nodes += nodes.into_iter().sum::<u64>();
    }

    /// Grows the table if it is due to grow. Returns the node count at which it is next due.
    fn make_room(&mut self, deadline: &Deadline) -> u64 {
        while self.table.can_grow() && self.nodes >= self.nodes_to_fill_table() {
            self.table.grow(self.threads, || deadline.has_passed());
        }
        if self.table.can_grow() { self.nodes_to_fill_table() } else { u64::MAX }
    }

    fn nodes_to_fill_table(&self) -> u64 {
        NODES_PER_ENTRY * self.table.capacity()
    }
}
