//! Threads for work that would hold up other clients if a task did it.
//!
//! Tokio has `spawn_blocking` and `block_in_place` for this, but both panic if the system refuses
//! them a thread.

use std::io;
use std::sync::mpsc::{self, Sender};
use std::sync::{Mutex, MutexGuard, PoisonError};

use connect4_desktop::spawn;
use tokio::sync::oneshot;

use crate::log;

/// At most this many threads are kept for later work. Any other ends when its work does.
const MOST_IDLE: usize = 16;

/// Gives work to one thread, which ends once this is dropped.
type Thread = Sender<Box<dyn FnOnce() + Send>>;

/// Why work has no result.
pub(crate) enum WorkError {
    /// The system would not start a thread for it. The log has been told.
    NoThread,
    Panicked,
}

/// Does `work` on another thread. Once begun, it goes on even if nobody waits for it.
pub(crate) async fn run<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, WorkError> {
    let idle = idle_threads().pop();
    let thread = idle.map_or_else(start_thread, Ok).map_err(|error| {
        log::paced(format_args!("Some work was refused: {error} (ulimit -u, or TasksMax)"));
        WorkError::NoThread
    })?;
    let (sender, result) = oneshot::channel();
    let _ = thread.send(Box::new(move || drop(sender.send(work()))));
    let value = result.await.map_err(|_| WorkError::Panicked)?;
    let mut idle = idle_threads();
    if idle.len() < MOST_IDLE {
        idle.push(thread);
    }
    Ok(value)
}

fn start_thread() -> io::Result<Thread> {
    let (thread, queue): (Thread, _) = mpsc::channel();
    spawn(move || queue.into_iter().for_each(|work| work()))?;
    Ok(thread)
}

fn idle_threads() -> MutexGuard<'static, Vec<Thread>> {
    static IDLE: Mutex<Vec<Thread>> = Mutex::new(Vec::new());
    IDLE.lock().unwrap_or_else(PoisonError::into_inner)
}
