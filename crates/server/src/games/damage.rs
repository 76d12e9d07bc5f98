//! Whether the database's file is damaged.
//!
//! The games that are being played are in memory, so damage could go unseen until a restart.
//! A check of the server's health therefore reads the whole file, on a connection of its own.

use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use rusqlite::{Connection, ErrorCode, OpenFlags};
use tokio::sync::Mutex;
use tokio::time;

use super::folder::file_length;
use crate::error::ApiError;
use crate::{log, threads};

pub(super) const EMPTIED: &str = "it has been deleted or emptied";
/// After reading the file, it waits this many times as long before it reads it again.
const REST_FACTOR: u32 = 50;
/// If reading takes longer, the answer is what was known before.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

#[derive(Debug)]
pub(super) struct DamageWatch {
    database: PathBuf,
    /// It stays set, since only a restart with a backup mends the file.
    is_damaged: AtomicBool,
    /// Locked while the file is being read.
    next_reading: Arc<Mutex<Instant>>,
}

impl DamageWatch {
    pub fn new(database: PathBuf) -> Self {
        let next_reading = Arc::new(Mutex::new(Instant::now()));
        Self { database, is_damaged: AtomicBool::new(false), next_reading }
    }

    /// Notes damage that has been found, and returns what a client is told of it.
    pub fn report(&self, cause: impl Display) -> ApiError {
        if !self.is_damaged.swap(true, Ordering::Relaxed) {
            let path = self.database.display();
            log::line(format_args!("{path} is damaged: {cause}; restore a backup"));
        }
        ApiError::Damaged
    }

    /// Fails if the file is damaged.
    pub async fn check(self: &Arc<Self>) -> Result<(), ApiError> {
        let _ = time::timeout(LONGEST_WAIT, self.clone().read_if_due()).await;
        if self.is_damaged.load(Ordering::Relaxed) { Err(ApiError::Damaged) } else { Ok(()) }
    }

    async fn read_if_due(self: Arc<Self>) {
        let mut next_reading = self.next_reading.clone().lock_owned().await;
        let began = Instant::now();
        if began < *next_reading {
            return;
        }
        let read = move || {
            if let Some(cause) = self.find_damage() {
                self.report(cause);
            }
            *next_reading = Instant::now() + REST_FACTOR * began.elapsed();
        };
        // If no thread is to be had, the log says so, and the next check tries again.
        let _ = threads::run(read).await;
    }

    /// Reads the whole file, and changes nothing. Returns what is wrong with it.
    pub fn find_damage(&self) -> Option<String> {
        match self.read_all() {
            Ok(cause) => cause.map(str::to_owned),
            Err(error) if shows_damage(&error) => Some(error.to_string()),
            Err(error) => {
                log::paced(format_args!("The database can't be checked: {error}"));
                None
            }
        }
    }

    fn read_all(&self) -> rusqlite::Result<Option<&'static str>> {
        // SQLite deletes the log beside an empty file that it opens.
        if file_length(&self.database) == 0 {
            return Ok(Some(EMPTIED));
        }
        let connection =
            Connection::open_with_flags(&self.database, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        // SQLite checks how its pages fit together, but not the text that is on them.
        let query = "SELECT (SELECT * FROM pragma_quick_check(1)) = 'ok'
                     AND NOT EXISTS (SELECT 1 FROM games WHERE NOT json_valid(game))";
        let is_sound: bool = connection.query_row(query, [], |row| row.get(0))?;
        Ok((!is_sound).then_some("some of its pages can't be read"))
    }
}

/// Whether `error` is about what the file holds, and not about reaching it.
pub(super) fn shows_damage(error: &rusqlite::Error) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase))
}
