//! Ctrl-C during long work: the work stops, tidies up and reports what it has.

use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use connect4_desktop::{StopRequest, on_stop_request};
use connect4_engine::Watch;

/// Runs `work`, during which a request to stop cancels `watch`. At any other time,
/// and the second time, the request ends the program.
pub fn cancels<T>(watch: &Watch, work: impl FnOnce() -> T) -> T {
    static LISTENING: Once = Once::new();
    LISTENING.call_once(|| {
        // If signals can't be caught, they keep their usual effect.
        let _ = on_stop_request(on_interrupt);
    });
    *current_watch() = Some(watch.clone());
    let result = work();
    *current_watch() = None;
    result
}

fn on_interrupt(request: StopRequest) {
    match current_watch().take() {
        Some(watch) => watch.cancel(),
        None => request.end_program(),
    }
}

/// The watch of the work under way.
fn current_watch() -> MutexGuard<'static, Option<Watch>> {
    static CURRENT: Mutex<Option<Watch>> = Mutex::new(None);
    CURRENT.lock().unwrap_or_else(PoisonError::into_inner)
}
