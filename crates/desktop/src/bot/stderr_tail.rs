//! The end of what a program wrote on its stderr.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::process::ChildStderr;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use connect4_formats::text::printable;

use crate::spawn;

/// How many lines are kept, which is enough for the end of a traceback.
const KEPT_LINES: usize = 20;
/// A longer line is taken as several.
const LINE_BYTES: u64 = 500;
/// How long to wait for the rest of a failed program's stderr.
const LAST_WAIT: Duration = Duration::from_millis(200);

/// The last lines of a program's stderr. A thread reads the pipe for as long as it is open, so the
/// program never blocks on writing to it.
pub(super) struct StderrTail {
    lines: Arc<Mutex<VecDeque<String>>>,
    /// Disconnects once the whole of stderr has been read.
    ended: Receiver<()>,
}

impl StderrTail {
    /// Starts to read. `hear` is told each line.
    pub fn of(stderr: ChildStderr, hear: impl Fn(&str) + Send + 'static) -> io::Result<Self> {
        let lines = Arc::new(Mutex::new(VecDeque::new()));
        let kept = lines.clone();
        let (reading, ended) = mpsc::channel();
        spawn(move || -> io::Result<()> {
            let _reading = reading;
            let mut stderr = BufReader::new(stderr);
            let mut bytes = Vec::new();
            while stderr.by_ref().take(LINE_BYTES).read_until(b'\n', &mut bytes)? > 0 {
                let line = printable(
                    &String::from_utf8_lossy(bytes.trim_ascii_end()).replace('\t', "    "),
                );
                hear(&line);
                let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
                if kept.len() == KEPT_LINES {
                    kept.pop_front();
                }
                kept.push_back(line);
                bytes.clear();
            }
            Ok(())
        })?;
        Ok(Self { lines, ended })
    }

    /// The last lines, which are safe to show.
    pub fn take(&self) -> Vec<String> {
        let _ = self.ended.recv_timeout(LAST_WAIT);
        self.lines.lock().unwrap_or_else(PoisonError::into_inner).drain(..).collect()
    }
}
