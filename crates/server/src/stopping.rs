//! Stopping cleanly, on SIGTERM or Ctrl-C.

use std::io;

use tokio::sync::watch;

/// Tells every connection to finish.
#[derive(Clone, Default)]
pub(crate) struct Stopper(watch::Sender<bool>);

/// Held by each connection. The server waits until the last is dropped.
pub(crate) struct Stopping(watch::Receiver<bool>);

impl Stopper {
    pub fn stopping(&self) -> Stopping {
        Stopping(self.0.subscribe())
    }

    /// Waits until every connection has finished.
    pub async fn stop(&self) {
        self.0.send_replace(true);
        self.0.closed().await;
    }
}

impl Stopping {
    pub async fn begun(&mut self) {
        // With no stopper left, the server has stopped already.
        let _ = self.0.wait_for(|is_stopping| *is_stopping).await;
    }
}

/// Catches the signals from now on, and returns the wait for one. SIGHUP is left alone, for `nohup`.
#[cfg(unix)]
pub(crate) fn catch_signals() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// Catches Ctrl-C from now on, and returns the wait for it.
#[cfg(windows)]
pub(crate) fn catch_signals() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
