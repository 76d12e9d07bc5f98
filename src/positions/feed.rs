//! Lines that a thread reads, so that a wait for the next can have an end.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use connect4_desktop::{BadLine, Lines};
use connect4_session::text::MAX_TEXT_BYTES;

/// How far the thread reads ahead.
const MOST_WAITING_LINES: usize = 64;

/// A line, or why it can't be read. Nothing comes after an error of the system.
pub type FedLine = io::Result<Result<String, BadLine>>;

/// The lines of stdin or of a file.
pub struct LineFeed {
    lines: Receiver<FedLine>,
    waiting: Option<FedLine>,
}

impl LineFeed {
    /// The lines of stdin.
    pub fn stdin() -> Self {
        Self::start(|sender| send_lines(io::stdin().lock(), sender))
    }

    /// The lines of the file at `path`.
    pub fn file(path: &Path) -> Self {
        let path = path.to_owned();
        Self::start(move |sender| send_lines(BufReader::new(File::open(path)?), sender))
    }

    fn start(read: impl FnOnce(&SyncSender<FedLine>) -> io::Result<()> + Send + 'static) -> Self {
        let (sender, lines) = mpsc::sync_channel(MOST_WAITING_LINES);
        thread::spawn(move || {
            if let Err(error) = read(&sender) {
                // Whoever wanted the lines may have gone.
                let _ = sender.send(Err(error));
            }
        });
        Self { lines, waiting: None }
    }

    /// Whether neither a line nor the end comes within `time`.
    pub fn is_quiet_for(&mut self, time: Duration) -> bool {
        if self.waiting.is_some() {
            return false;
        }
        let received = self.lines.recv_timeout(time);
        let is_quiet = matches!(received, Err(RecvTimeoutError::Timeout));
        self.waiting = received.ok();
        is_quiet
    }
}

impl Iterator for LineFeed {
    type Item = FedLine;

    fn next(&mut self) -> Option<FedLine> {
        self.waiting.take().or_else(|| self.lines.recv().ok())
    }
}

fn send_lines(source: impl BufRead, sender: &SyncSender<FedLine>) -> io::Result<()> {
    // A replay is one long line.
    for line in Lines::new(source)?.longest(MAX_TEXT_BYTES) {
        if sender.send(Ok(line?)).is_err() {
            break;
        }
    }
    Ok(())
}
