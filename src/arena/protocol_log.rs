//! The file that `--log` writes: every line to and from the programs.

use std::fs::File;
use std::io::{self, Write};
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::Instant;

use connect4_desktop::{BotCommand, Listener, Stream};

/// A log that all threads share. Each program that is started gets the next number.
pub struct ProtocolLog {
    file: Mutex<File>,
    began: Instant,
    programs: AtomicU32,
    first_error: OnceLock<io::Error>,
}

impl ProtocolLog {
    /// Creates a log in `file`.
    pub fn new(file: File) -> Arc<Self> {
        Arc::new(Self {
            file: Mutex::new(file),
            began: Instant::now(),
            programs: AtomicU32::new(0),
            first_error: OnceLock::new(),
        })
    }

    /// Notes that `command` is being started, and gives the listener for its lines.
    pub fn listener(self: &Arc<Self>, command: &BotCommand) -> Listener {
        let program = self.programs.fetch_add(1, Relaxed) + 1;
        self.write(program, '=', &command.to_string());
        let log = self.clone();
        Arc::new(move |stream, line| {
            let mark = match stream {
                Stream::Stdin => '>',
                Stream::Stdout => '<',
                Stream::Stderr => '!',
            };
            log.write(program, mark, line);
        })
    }

    /// Why a line could not be written, if one could not.
    pub fn error(&self) -> Option<&io::Error> {
        self.first_error.get()
    }

    fn write(&self, program: u32, mark: char, text: &str) {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        let seconds = self.began.elapsed().as_secs_f64();
        let line = format!("{seconds:.3} #{program} {mark} {text}\n");
        if let Err(error) = file.write_all(line.as_bytes()) {
            let _ = self.first_error.set(error);
        }
    }
}
