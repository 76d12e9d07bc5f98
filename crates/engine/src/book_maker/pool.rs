//! Threads that each have a solver, and add to one set of scores.

use std::io;
use std::sync::{Mutex, MutexGuard};

use connect4_rules::Game;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::scores::Scores;
use crate::search::Goal;
use crate::{Error, Limits, Options, Score, Solver, Watch};

/// Neighbours share much of their work, so a thread takes up to this many in a row.
const LONGEST_RUN: usize = 256;

/// A position to solve.
pub(super) struct Task {
    pub game: Game,
    /// The score of a position one move before it.
    pub parents_score: Option<Score>,
}

pub(super) struct SolverPool<'a> {
    threads: ThreadPool,
    /// By the thread's index in the pool.
    solvers: Vec<Mutex<Solver>>,
    scores: Mutex<Scores>,
    on_task_done: &'a (dyn Fn() + Sync),
}

impl<'a> SolverPool<'a> {
    /// It opens the scores last, so that a refusal of memory or threads leaves no journal behind.
    pub fn new(
        options: &Options,
        open_scores: impl FnOnce() -> io::Result<Scores>,
        on_task_done: &'a (dyn Fn() + Sync),
    ) -> io::Result<Self> {
        let memory_each = options.memory_mib / options.threads;
        let mut solvers = Vec::new();
        for _ in 0..options.threads {
            let solver = Solver::new(Options::minimal().memory_mib(memory_each));
            let too_much = |_| io::Error::other(Error::OutOfMemory(options.memory_mib));
            solvers.push(Mutex::new(solver.map_err(too_much)?));
        }
        let threads = ThreadPoolBuilder::new().num_threads(options.threads).build();
        let threads = threads.map_err(|_| io::Error::other(Error::ThreadRefused))?;
        Ok(Self { threads, solvers, scores: Mutex::new(open_scores()?), on_task_done })
    }

    pub fn scores(&self) -> MutexGuard<'_, Scores> {
        self.scores.lock().expect("no thread panicked")
    }

    /// Solves the tasks whose scores are not yet known.
    pub fn solve_all(&self, tasks: &[Task]) -> io::Result<()> {
        // Several runs for each thread, so that the threads finish at about the same time.
        let run_length = tasks.len().div_ceil(8 * self.solvers.len()).clamp(1, LONGEST_RUN);
        let runs = tasks.chunks(run_length).par_bridge();
        self.threads.install(|| runs.try_for_each(|run| self.solve_run(run)))
    }

    fn solve_run(&self, tasks: &[Task]) -> io::Result<()> {
        let thread = self.threads.current_thread_index().expect("this runs in the pool");
        let mut solver = self.solvers[thread].lock().expect("no thread panicked");
        for Task { game, parents_score } in tasks {
            let is_known = self.scores().get(game).is_some();
            if !is_known {
                let watch = Watch::default();
                let deadline = Limits::default().watch(watch.clone()).deadline(None);
                solver.prepare(game, &deadline).map_err(io::Error::other)?;
                let question = solver.question(game, *parents_score);
                let bounds = solver.settle(question, Goal::Score, &deadline);
                self.scores().add(game, bounds.map_err(io::Error::other)?.low(), watch.nodes())?;
            }
            (self.on_task_done)();
        }
        Ok(())
    }
}
