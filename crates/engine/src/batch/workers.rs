//! An engine on each core, for work that comes as many separate items.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::{Error, Opponent, Options};

/// A table grows with all the work that it has seen. One that is emptied after this many items
/// still helps with the positions of one game, and stays as small in a long batch as in a short one.
const ITEMS_FOR_A_TABLE: usize = 64;

/// A pool of threads, each with an engine of its own. That is quicker than sharing each search.
pub struct Workers {
    pool: ThreadPool,
    /// By thread.
    workers: Vec<Mutex<Worker>>,
}

struct Worker {
    engine: Opponent,
    items_done: usize,
}

impl Workers {
    /// Starts the threads that `options` allow, which divide its memory.
    pub fn new(options: Options) -> Result<Self, Error> {
        let threads = options.usable_threads();
        let share = options.memory_mib.div_ceil(threads);
        let options = options.threads(1).memory_mib(share);
        let worker =
            |_| Mutex::new(Worker { engine: Opponent::new(options.clone()), items_done: 0 });
        let pool = ThreadPoolBuilder::new().num_threads(threads).build();
        let pool = pool.map_err(|_| Error::ThreadRefused)?;
        Ok(Self { pool, workers: (0..threads).map(worker).collect() })
    }

    /// How many threads there are.
    pub fn count(&self) -> usize {
        self.workers.len()
    }

    /// The result of `work` for each of `items`, in their order.
    pub fn map<Item: Sync, Answer: Send>(
        &self,
        items: &[Item],
        work: impl Fn(&mut Opponent, &Item) -> Answer + Sync,
    ) -> Vec<Answer> {
        let answer = |item: &Item| {
            let thread = self.pool.current_thread_index().expect("the pool runs this");
            let mut worker = self.workers[thread].lock().unwrap_or_else(PoisonError::into_inner);
            worker.items_done += 1;
            if worker.items_done.is_multiple_of(ITEMS_FOR_A_TABLE) {
                worker.engine.forget();
            }
            work(&mut worker.engine, item)
        };
        // One item may cost a million times as much as the next, so any may go to another thread.
        self.pool.install(|| items.par_iter().with_max_len(1).map(answer).collect())
    }
}
