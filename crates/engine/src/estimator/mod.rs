//! The search for boards that are too large to solve in time: alpha-beta, one disc deeper in each
//! round, which ends in the [evaluation](crate::evaluation) or in one of the solver's static proofs.

mod adviser;
mod moves;
mod node;
mod ranking;
mod root;
mod table;
mod value;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::{fmt, io};

use connect4_rules::{Game, Rules};

use crate::board::{Four, Geometry, Huge, MAX_BOARD_BITS, MAX_WORD_BITS, Shape, Wide, board_bits};
use crate::cpu::{Cpu, with_instructions};
use crate::evaluation::grid::MOST_COLUMNS;
use crate::evaluation::{Evaluator, Network};
use crate::limits::Deadline;
use crate::search::NODES_ALONE;
use crate::table::TranspositionTable;
use crate::threads::each_on_a_thread;
pub(crate) use adviser::adviser;
use node::{Node, Search};
pub(crate) use ranking::{Candidate, Ranking, Request, Wanted};
use table::ValueTable;
pub(crate) use value::WON;

/// The table doubles when this many nodes have been searched for each of its entries.
const NODES_PER_ENTRY: u64 = 2;

/// A network and a table, which remembers its work from one position to the next.
pub(crate) struct Estimator {
    network: Network,
    table: TranspositionTable,
    threads: usize,
    cpu: Cpu,
    rules: Rules,
    /// How many nodes have been searched since the table was last empty.
    nodes: u64,
}

impl Estimator {
    pub fn new(network: Network, table_bytes: usize, threads: usize, cpu: Cpu) -> io::Result<Self> {
        let mut table = TranspositionTable::new(table_bytes)?;
        table.reset();
        Ok(Self { network, table, threads, cpu, rules: Rules::CLASSIC, nodes: 0 })
    }

    /// Whether it plays these rules: lines of four, on a board of up to 256 bits.
    pub fn suits(rules: Rules) -> bool {
        Four::<Huge, MOST_COLUMNS>::suits(rules) && board_bits(rules) <= MAX_WORD_BITS
    }

    /// Forgets all earlier work.
    pub fn clear(&mut self) {
        self.table.reset();
        self.nodes = 0;
    }

    /// Searches on from `ranking`, which is of moves in `game`, until the `request` is met or the
    /// deadline passes. The rules must [suit](Self::suits) it.
    ///
    /// To grow the table or add threads, the search is stopped and started again. That loses little,
    /// because the table remembers.
    pub fn deepen(
        &mut self,
        game: &Game,
        ranking: &mut Ranking,
        request: Request,
        deadline: &Deadline,
    ) {
        if game.rules() != self.rules {
            self.rules = game.rules();
            self.clear();
        }
        let mut threads = 1;
        while !ranking.meets(request) && (ranking.depth == 0 || !deadline.has_passed()) {
            let mut nodes = self.make_room(deadline);
            if threads < self.threads {
                nodes = nodes.min(NODES_ALONE);
            }
            let nodes_before = deadline.nodes();
            let part = deadline.clone().within_nodes(nodes);
            let work = Work { estimator: self, game, request, threads, deadline: &part };
            if board_bits(self.rules) <= MAX_BOARD_BITS {
                work.run(&Four::<Wide, MOST_COLUMNS>(Shape::new(self.rules)), ranking);
            } else {
                work.run(&Four::<Huge, MOST_COLUMNS>(Shape::new(self.rules)), ranking);
            }
            self.nodes += deadline.nodes() - nodes_before;
            threads = self.threads;
        }
    }

    /// Grows the table if it is due to grow. Returns the nodes until it is next due.
    fn make_room(&mut self, deadline: &Deadline) -> u64 {
        while self.table.can_grow() {
            let due = NODES_PER_ENTRY * self.table.words().len() as u64;
            if self.nodes < due {
                return due - self.nodes;
            }
            self.table.grow(self.threads, || deadline.has_passed());
        }
        u64::MAX
    }
}

/// A stretch of a search, in which neither the table nor the threads change.
#[derive(Clone, Copy)]
struct Work<'a> {
    estimator: &'a Estimator,
    game: &'a Game,
    request: Request,
    threads: usize,
    deadline: &'a Deadline,
}

impl Work<'_> {
    /// Every thread searches the whole tree, and they help each other only through the table. The
    /// first thread's ranking is the result.
    fn run(self, geometry: &impl Geometry, ranking: &mut Ranking) {
        let Self { estimator, game, request, threads, deadline } = self;
        let first_has_ended = Arc::new(AtomicBool::new(false));
        let deadline = deadline.clone().until(first_has_ended.clone());
        let table = ValueTable::new(estimator.table.words(), game.moves().len());
        let (network, cpu) = (&estimator.network, estimator.cpu);
        let root = Node::of(geometry, game);
        let rankings = each_on_a_thread(0..threads, |thread| {
            let mut ranking = ranking.clone();
            let evaluator = &mut Evaluator::new(network, geometry);
            with_instructions!(cpu, |instructions| {
                let mut search = Search::new(geometry, instructions, evaluator, table, &deadline);
                search.deepen(&root, &mut ranking, request, thread);
                search.finish();
            });
            first_has_ended.fetch_or(thread == 0, Relaxed);
            ranking
        });
        *ranking = rankings.into_iter().next().expect("the first thread is this one");
    }
}

impl fmt::Debug for Estimator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Estimator").field("nodes", &self.nodes).finish_non_exhaustive()
    }
}
