//! Makes a book.
//!
//! Every position with `depth` discs is solved, and the shallower ones follow by
//! minimax. Costs are very uneven, so the book then grows where it helps most: the
//! costliest position so far has its children solved, again and again.

mod journal;

use std::collections::{BTreeMap, BinaryHeap, HashSet};
use std::io;
use std::path::Path;
use std::sync::{Mutex, MutexGuard};

use connect4_rules::{Game, Rules};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::book::position_code;
use crate::{Book, Limits, Options, Score, Solver, Watch};
use journal::{Journal, Solved};

/// The most discs in a book's position. With 64 columns, its code still fits.
pub const MAX_DEPTH: usize = 16;

/// Neighbours share much of their work, so a thread takes up to this many in a row.
const LONGEST_RUN: usize = 64;
const POSITIONS_PER_ROUND: usize = 256;
/// Past the full depth, a position that solves in fewer nodes is not worth its room.
const COSTLY_NODES: u64 = 20_000;

/// What to put in a book.
#[derive(Clone, Debug)]
pub struct Plan {
    /// The board.
    pub rules: Rules,
    /// Every position with up to this many discs goes in.
    pub depth: usize,
    /// About this many deeper positions are solved too.
    pub extra: usize,
    /// The threads, and the memory that they divide.
    pub options: Options,
}

impl Plan {
    /// Whether `book` has more positions past this plan's depth than the plan would solve.
    #[doc(hidden)]
    pub fn falls_short_of(&self, book: &Book) -> bool {
        // The last round may go past `extra` by the children of one position.
        let overshoot = if self.extra == 0 { 0 } else { self.rules.columns() };
        book.positions_past(self.depth) > self.extra + overshoot
    }
}

/// The most discs up to which `book` holds every position.
#[doc(hidden)]
pub fn full_depth(book: &Book) -> usize {
    let is_whole = |&depth: &usize| {
        let mut games = Vec::new();
        add_positions(&Game::new(book.rules()), depth, &mut HashSet::new(), &mut games);
        games.iter().all(|game| book.get(game).is_some())
    };
    (1..=MAX_DEPTH).take_while(is_whole).count()
}

/// The bytes of the book for `plan`. `progress` hears how many positions are
/// solved, and of about how many.
pub fn make(
    plan: &Plan,
    journal: &Path,
    progress: &(dyn Fn(usize, usize) + Sync),
) -> io::Result<Vec<u8>> {
    let depth = plan.depth.min(MAX_DEPTH);
    let solvers = SolverPool::new(&plan.options, Journal::open(journal, plan.rules)?)?;

    let mut seen = HashSet::new();
    let mut round = Vec::new();
    add_positions(&Game::new(plan.rules), depth, &mut seen, &mut round);
    let total = round.len() + plan.extra;
    let mut solved_count = 0;
    let mut scores = BTreeMap::new();
    let mut costliest = BinaryHeap::new();

    while !round.is_empty() {
        solvers.solve_all(&round, &|solved| progress(solved, total))?;
        solved_count += round.len();
        for game in round.drain(..) {
            let solved = lock(&solvers.journal).get(code(&game)).expect("the round was solved");
            let is_costly = solved.nodes >= COSTLY_NODES;
            if is_costly || game.moves().len() == depth {
                scores.insert(code(&game), solved.score);
            }
            if is_costly && game.moves().len() < MAX_DEPTH {
                costliest.push((solved.nodes, game.moves().to_vec()));
            }
        }

        let next_round_size = POSITIONS_PER_ROUND.min(total.saturating_sub(solved_count));
        while round.len() < next_round_size {
            let Some((_, moves)) = costliest.pop() else { break };
            let parent = Game::from_moves(plan.rules, moves).expect("the moves were played");
            for child in children(&parent) {
                add_positions(&child, 0, &mut seen, &mut round);
            }
        }
    }
    minimax(&Game::new(plan.rules), &mut scores);
    Ok(Book::write(plan.rules, &scores))
}

/// Threads that each have a solver, and write to one journal.
struct SolverPool {
    threads: ThreadPool,
    /// By the thread's index in the pool.
    solvers: Vec<Mutex<Solver>>,
    journal: Mutex<Journal>,
}

impl SolverPool {
    fn new(options: &Options, journal: Journal) -> io::Result<Self> {
        let memory_each = options.memory_mib / options.threads;
        let mut solvers = Vec::new();
        for _ in 0..options.threads {
            let solver = Solver::new(Options::minimal().memory_mib(memory_each));
            solvers.push(Mutex::new(solver.map_err(io::Error::other)?));
        }
        let threads = ThreadPoolBuilder::new().num_threads(options.threads).build();
        Ok(Self {
            threads: threads.map_err(io::Error::other)?,
            solvers,
            journal: Mutex::new(journal),
        })
    }

    /// Solves the games that the journal lacks.
    fn solve_all(&self, games: &[Game], progress: &(dyn Fn(usize) + Sync)) -> io::Result<()> {
        // Several runs for each thread, so that the threads finish at about the same time.
        let run_length = LONGEST_RUN.min(games.len().div_ceil(8 * self.solvers.len()));
        let runs = games.chunks(run_length).par_bridge();
        self.threads.install(|| runs.try_for_each(|run| self.solve_run(run, progress)))
    }

    fn solve_run(&self, games: &[Game], progress: &dyn Fn(usize)) -> io::Result<()> {
        let thread = self.threads.current_thread_index().expect("this runs in the pool");
        let mut solver = lock(&self.solvers[thread]);
        for game in games {
            let is_solved = lock(&self.journal).get(code(game)).is_some();
            if !is_solved {
                let watch = Watch::default();
                let limits = Limits::default().watch(watch.clone());
                let score = solver.solve_within(game, &limits).map_err(io::Error::other)?;
                lock(&self.journal).add(
                    game,
                    code(game),
                    Solved { score, nodes: watch.nodes() },
                )?;
            }
            progress(lock(&self.journal).len());
        }
        Ok(())
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no thread panicked")
}

fn code(game: &Game) -> u128 {
    position_code(game).expect("a book is never deeper than MAX_DEPTH")
}

fn children(game: &Game) -> impl Iterator<Item = Game> {
    game.legal_columns().map(|column| game.after(column).expect("the column is legal"))
}

/// Adds to `found` each unfinished position `depth` discs on from `game` that is not yet `seen`.
fn add_positions(game: &Game, depth: usize, seen: &mut HashSet<u128>, found: &mut Vec<Game>) {
    if game.is_over() || !seen.insert(code(game)) {
        return;
    }
    if depth == 0 {
        found.push(game.clone());
        return;
    }
    for child in children(game) {
        add_positions(&child, depth - 1, seen, found);
    }
}

/// The score of `game`, adding it and all between it and the solved depth to `scores`.
fn minimax(game: &Game, scores: &mut BTreeMap<u128, Score>) -> Score {
    if let Some(score) = Score::of_finished(game) {
        return score;
    }
    if let Some(&score) = scores.get(&code(game)) {
        return score;
    }
    let best = children(game).map(|child| -minimax(&child, scores)).max();
    let best = best.expect("an unfinished game has a move");
    scores.insert(code(game), best);
    best
}
