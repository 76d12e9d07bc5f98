//! Ctrl-C during long work: the work stops, tidies up and reports what it has.

use std::sync::{Mutex, PoisonError};

use connect4_engine::Watch;

/// The watch of the work under way.
static CURRENT: Mutex<Option<Watch>> = Mutex::new(None);

fn swap(watch: Option<Watch>) -> Option<Watch> {
    std::mem::replace(&mut CURRENT.lock().unwrap_or_else(PoisonError::into_inner), watch)
}

/// Runs `work`, during which a request to stop cancels `watch`. At any other time,
/// and the second time, the request ends the program as usual.
pub fn cancels<T>(watch: &Watch, work: impl FnOnce() -> T) -> T {
    listen();
    swap(Some(watch.clone()));
    let result = work();
    swap(None);
    result
}

#[cfg(unix)]
fn listen() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

    static LISTENING: std::sync::Once = std::sync::Once::new();
    LISTENING.call_once(|| {
        // If signals can't be caught, they keep their usual effect.
        let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGTERM]) else {
            return;
        };
        std::thread::spawn(move || {
            for signal in signals.forever() {
                match swap(None) {
                    Some(watch) => watch.cancel(),
                    None => _ = signal_hook::low_level::emulate_default_handler(signal),
                }
            }
        });
    });
}

#[cfg(not(unix))]
fn listen() {}
