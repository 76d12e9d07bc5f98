//! Work that leaves the interpreter free, and that Ctrl-C stops.

use std::panic::resume_unwind;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use connect4_engine::{Error, Watch};
use pyo3::prelude::*;

use crate::errors::no_answer;

/// How often the calling thread looks for a signal.
const TICK: Duration = Duration::from_millis(50);

/// Runs `work`, which must heed `watch`, on a thread of its own. Python runs its signal handlers
/// only on the main thread, so the calling one looks for them, and calls `tick`, meanwhile. An
/// exception from either cancels the work.
pub fn interruptible<T: Send>(
    py: Python<'_>,
    watch: &Watch,
    tick: impl Fn(Python<'_>) -> PyResult<()> + Sync,
    work: impl FnOnce() -> T + Send,
) -> PyResult<T> {
    py.detach(|| {
        thread::scope(|scope| {
            let (running, ended) = mpsc::channel::<()>();
            let worker = thread::Builder::new().spawn_scoped(scope, move || {
                let _running = running;
                work()
            });
            let worker = worker.map_err(|_| no_answer(Error::ThreadRefused))?;
            while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                // A daemon thread may outlive the interpreter.
                let looked = Python::try_attach(|py| py.check_signals().and_then(|()| tick(py)));
                if let Some(Err(error)) = looked {
                    watch.cancel();
                    return Err(error);
                }
            }
            Ok(worker.join().unwrap_or_else(|panic| resume_unwind(panic)))
        })
    })
}
