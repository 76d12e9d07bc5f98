//! The thread that wakes a host when its session, or a clock on its screen, needs the time.

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;

use crate::spawn;

/// Dropping it ends its thread.
pub(crate) struct Alarm(Sender<Option<Duration>>);

impl Alarm {
    pub fn start(ring: impl Fn() + Send + 'static) -> io::Result<Self> {
        let (sender, settings) = mpsc::channel::<Option<Duration>>();
        spawn(move || {
            let mut wait = None;
            loop {
                wait = match settings.recv_timeout(wait.unwrap_or(Duration::MAX)) {
                    Ok(next) => next,
                    Err(RecvTimeoutError::Timeout) => {
                        ring();
                        None
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        })?;
        Ok(Self(sender))
    }

    /// Has it ring once, after this `wait` or never, in place of any earlier setting.
    pub fn set(&self, wait: Option<Duration>) {
        self.0.send(wait).expect("the alarm's thread runs for as long as its sender lives");
    }
}
