//! Threads that last for one piece of work.

use std::thread;

/// Runs `work` on all of `jobs` at once, the first on this thread. A job that the system refuses
/// a thread for is left undone.
pub(crate) fn each_on_a_thread<J: Send, R: Send>(
    jobs: impl IntoIterator<Item = J>,
    work: impl Fn(J) -> R + Sync,
) -> Vec<R> {
    let mut jobs = jobs.into_iter();
    let first = jobs.next();
    thread::scope(|scope| {
        let spawn = |job| thread::Builder::new().spawn_scoped(scope, || work(job)).ok();
        let helpers: Vec<_> = jobs.filter_map(spawn).collect();
        let mut results = Vec::from_iter(first.map(&work));
        for helper in helpers {
            results.push(helper.join().expect("a search thread panicked"));
        }
        results
    })
}
