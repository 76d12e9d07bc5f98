//! Ctrl-C during long work: the work stops, tidies up and reports what it has.

use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use connect4_engine::Watch;

/// The status that shells give a program that Ctrl-C ended.
const INTERRUPTED_STATUS: i32 = 130;

/// Runs `work`, during which a request to stop cancels `watch`. At any other time,
/// and the second time, the request ends the program.
pub fn cancels<T>(watch: &Watch, work: impl FnOnce() -> T) -> T {
    static LISTENING: Once = Once::new();
    LISTENING.call_once(|| {
        // If signals can't be caught, they keep their usual effect.
        let _ = ctrlc::set_handler(on_interrupt);
    });
    *current_watch() = Some(watch.clone());
    let result = work();
    *current_watch() = None;
    result
}

fn on_interrupt() {
    match current_watch().take() {
        Some(watch) => watch.cancel(),
        None => std::process::exit(INTERRUPTED_STATUS),
    }
}

/// The watch of the work under way.
fn current_watch() -> MutexGuard<'static, Option<Watch>> {
    static CURRENT: Mutex<Option<Watch>> = Mutex::new(None);
    CURRENT.lock().unwrap_or_else(PoisonError::into_inner)
}
