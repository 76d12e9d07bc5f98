//! Ctrl-C during long work: the work stops, tidies up and reports what it has.

use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use connect4_desktop::{StopRequest, on_stop_request};
use connect4_engine::Watch;

/// Runs `work`, during which a request to stop cancels `watch`. At any other time,
/// and the second time, the request ends the program.
pub fn cancels<T>(watch: &Watch, work: impl FnOnce() -> T) -> T {
    run(Work { watch: watch.clone(), must_tidy_up: false }, work)
}

/// Like [`cancels`], for work that has started other programs. However often it is asked to
/// stop, it gets the time to end them.
pub fn only_cancels<T>(watch: &Watch, work: impl FnOnce() -> T) -> T {
    run(Work { watch: watch.clone(), must_tidy_up: true }, work)
}

/// The work under way.
struct Work {
    watch: Watch,
    must_tidy_up: bool,
}

fn run<T>(about: Work, work: impl FnOnce() -> T) -> T {
    static LISTENING: Once = Once::new();
    LISTENING.call_once(|| {
        // If signals can't be caught, they keep their usual effect.
        let _ = on_stop_request(on_interrupt);
    });
    *current_work() = Some(about);
    let result = work();
    *current_work() = None;
    result
}

fn on_interrupt(request: StopRequest) {
    match &*current_work() {
        Some(work) if work.must_tidy_up || !work.watch.is_cancelled() => work.watch.cancel(),
        _ => request.end_program(),
    }
}

fn current_work() -> MutexGuard<'static, Option<Work>> {
    static CURRENT: Mutex<Option<Work>> = Mutex::new(None);
    CURRENT.lock().unwrap_or_else(PoisonError::into_inner)
}
