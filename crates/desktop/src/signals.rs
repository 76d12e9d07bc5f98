//! Ctrl-C, and the system's other requests that the program stop.

use std::io;

/// A request that the program stop.
#[derive(Clone, Copy, Debug)]
pub struct StopRequest {
    #[cfg(unix)]
    signal: i32,
}

impl StopRequest {
    /// Ends the program as the request would have, had it not been caught. That is how a
    /// shell knows to leave a loop.
    pub fn end_program(self) -> ! {
        /// What shells report of a program that Ctrl-C ended.
        const INTERRUPTED_STATUS: i32 = 130;
        #[cfg(unix)]
        let _ = signal_hook::low_level::emulate_default_handler(self.signal);
        std::process::exit(INTERRUPTED_STATUS)
    }
}

/// Calls `handler`, on another thread, for each request to stop. A program sets one handler.
#[cfg(unix)]
pub fn on_stop_request(handler: impl Fn(StopRequest) + Send + 'static) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    // The thread comes first. A signal that was caught once never gets its usual effect back.
    let (sender, receiver) = std::sync::mpsc::channel::<Signals>();
    crate::spawn(move || {
        let Ok(mut signals) = receiver.recv() else { return };
        for signal in &mut signals {
            handler(StopRequest { signal });
        }
    })?;
    let signals = Signals::new([SIGINT, SIGTERM, SIGHUP, SIGQUIT])?;
    sender.send(signals).expect("the thread is waiting for them");
    Ok(())
}

/// Calls `handler`, on another thread, for each request to stop. A program sets one handler.
#[cfg(not(unix))]
pub fn on_stop_request(handler: impl Fn(StopRequest) + Send + 'static) -> io::Result<()> {
    ctrlc::set_handler(move || handler(StopRequest {})).map_err(io::Error::other)
}
