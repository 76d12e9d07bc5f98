//! Starting a thread, which the system may refuse.

use std::io;
use std::thread::{Builder, JoinHandle};

use connect4_engine::Error;

/// Runs `work` on a new thread. Where `std::thread::spawn` would panic, this gives an error.
pub fn spawn<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<JoinHandle<T>> {
    Builder::new().spawn(work).map_err(|_| io::Error::other(Error::ThreadRefused))
}
