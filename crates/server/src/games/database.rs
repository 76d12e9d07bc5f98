//! The games on disk, in SQLite.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use connect4_online::api::Status;
use connect4_online::{GameId, Match, Role, Uptime};
use rusqlite::{Connection, ErrorCode, OptionalExtension, TransactionBehavior, params};
use thiserror::Error;

use super::secrets::TokenHash;
use crate::failure::Failure;
use crate::{limits, log};

/// Each brings the schema from one version to the next, starting at an empty file's 0.
const MIGRATIONS: [&str; 1] = ["
    CREATE TABLE games (
        id TEXT PRIMARY KEY,
        host_token_hash BLOB NOT NULL,
        guest_token_hash BLOB,
        expires_at INTEGER NOT NULL,
        game TEXT NOT NULL
    ) STRICT;
    CREATE INDEX games_by_expiry ON games (expires_at);
    CREATE TABLE uptime (milliseconds INTEGER NOT NULL) STRICT;
    INSERT INTO uptime VALUES (0);
"];

/// So many at a time, so that a sweep holds up no move for long.
const MOST_DELETED_AT_ONCE: u32 = 500;
/// Every move waits while the log is copied into the database. A long log holds most pages many
/// times and copies each once, so far fewer moves wait than with the usual 1,000.
const CHECKPOINT_PAGES: u32 = 16_000;
const HOUR_SECONDS: i64 = 3600;

/// A game as it is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct StoredGame {
    pub game: Match,
    /// By role.
    pub seats: [Option<TokenHash>; 2],
}

impl StoredGame {
    pub fn role_of(&self, token: Option<TokenHash>) -> Option<Role> {
        Role::BOTH.into_iter().find(|role| token.is_some() && self.seats[role.index()] == token)
    }
}

/// The games by link in one folder, which only one server can have open.
#[derive(Debug)]
pub struct Database {
    pub(super) connection: Connection,
    /// What had been stored when it was opened.
    pub(super) uptime: Uptime,
    pub(super) games: usize,
    _lock: File,
}

/// Why a folder can't hold the games.
#[derive(Debug, Error)]
pub enum OpenError {
    /// Another server has it.
    #[error("another server keeps its games in {0}; stop it, or name another folder with --data")]
    InUse(PathBuf),
    /// Its database has this version.
    #[error("the games in {0} are version {1}, from a newer Connect 4; update to open them")]
    Newer(PathBuf, usize),
    /// The system or SQLite said this.
    #[error(
        "games can't be kept in {0}: {1}; restore a backup, or name another folder with --data"
    )]
    Unusable(PathBuf, String),
}

impl Database {
    /// Opens the games in `folder`, which is made if it is missing.
    pub fn open(folder: &Path) -> Result<Self, OpenError> {
        let unusable = |error: &dyn ToString| OpenError::Unusable(folder.into(), error.to_string());
        fs::create_dir_all(folder).map_err(|error| unusable(&error))?;
        let lock = File::create(folder.join("lock")).map_err(|error| unusable(&error))?;
        // Where files can't be locked, nothing stops a second server.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(OpenError::InUse(folder.into()));
        }
        // A relative path that starts with `file:` would be taken for a URI.
        let path =
            std::path::absolute(folder.join("games.db")).map_err(|error| unusable(&error))?;
        let connection = Connection::open(path).map_err(|error| unusable(&error))?;
        let version =
            connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0));
        let version = version.map_err(|error| unusable(&error))? as usize;
        if version > MIGRATIONS.len() {
            return Err(OpenError::Newer(folder.into(), version));
        }
        Self::prepare(connection, version, lock).map_err(|error| unusable(&error))
    }

    fn prepare(mut connection: Connection, version: usize, lock: File) -> rusqlite::Result<Self> {
        connection.pragma_update(None, "journal_mode", "wal")?;
        // A commit then returns only once the disk has it, on a Mac too.
        connection.pragma_update(None, "synchronous", "full")?;
        connection.pragma_update(None, "fullfsync", true)?;
        connection.pragma_update(None, "temp_store", "memory")?;
        connection.pragma_update(None, "wal_autocheckpoint", CHECKPOINT_PAGES)?;
        for (next_version, migration) in (1..).zip(MIGRATIONS).skip(version) {
            let transaction = connection.transaction()?;
            transaction.execute_batch(migration)?;
            transaction.pragma_update(None, "user_version", next_version)?;
            transaction.commit()?;
        }
        let number = |query| connection.query_row(query, [], |row| row.get::<_, i64>(0));
        let uptime = number("SELECT milliseconds FROM uptime")? as Uptime;
        let games = number("SELECT count(*) FROM games")? as usize;
        Ok(Self { connection, uptime, games, _lock: lock })
    }

    pub(super) fn load(&self, id: &GameId) -> Result<StoredGame, Failure> {
        let query = "SELECT host_token_hash, guest_token_hash, game FROM games
                     WHERE id = ? AND expires_at > ?";
        let row = self.connection.prepare_cached(query).and_then(|mut statement| {
            let columns = params![id.as_str(), unix_seconds()];
            let read = |row: &rusqlite::Row<'_>| Ok(([row.get(0)?, row.get(1)?], row.get(2)?));
            statement.query_row(columns, read).optional()
        });
        let (seats, json): (_, String) = row.map_err(failure)?.ok_or(Failure::NoGame)?;
        let game = serde_json::from_str(&json).map_err(|_| {
            log::refusal("A game in the database is damaged; restore a backup");
            Failure::Storage
        })?;
        Ok(StoredGame { game, seats })
    }

    /// Stores or, for `None`, deletes each game, and the time: all of it or nothing.
    pub(super) fn commit<'a>(
        &mut self,
        games: impl Iterator<Item = (&'a GameId, Option<&'a StoredGame>)>,
        now: Uptime,
    ) -> Result<(), Failure> {
        let commit = || {
            let transaction =
                self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            for (id, stored) in games {
                write(&transaction, id, stored)?;
            }
            transaction
                .prepare_cached("UPDATE uptime SET milliseconds = ?")?
                .execute([now as i64])?;
            transaction.commit()
        };
        commit().map_err(failure)
    }

    /// Some of the games whose time is up.
    pub(super) fn expired(&self) -> Result<Vec<GameId>, Failure> {
        let list = || {
            let mut statement = self
                .connection
                .prepare_cached("SELECT id FROM games WHERE expires_at <= ? LIMIT ?")?;
            let ids = statement
                .query_map(params![unix_seconds(), MOST_DELETED_AT_ONCE], |row| row.get(0))?;
            ids.collect::<rusqlite::Result<Vec<String>>>()
        };
        Ok(list().map_err(failure)?.iter().filter_map(|id| id.parse().ok()).collect())
    }
}

fn write(
    connection: &Connection,
    id: &GameId,
    stored: Option<&StoredGame>,
) -> rusqlite::Result<()> {
    let Some(StoredGame { game, seats: [host, guest] }) = stored else {
        connection.prepare_cached("DELETE FROM games WHERE id = ?")?.execute([id.as_str()])?;
        return Ok(());
    };
    let json = serde_json::to_string(game).expect("a match is plain data");
    let is_invitation = game.status() == Status::Waiting;
    let expires_at =
        expiry(if is_invitation { limits::INVITATION_LIFE } else { limits::GAME_LIFE });
    // Most moves leave the expiry in the same hour, and so need not write to its index.
    let update = "UPDATE games SET game = ?, guest_token_hash = ? WHERE id = ? AND expires_at = ?";
    if connection.prepare_cached(update)?.execute(params![json, guest, id.as_str(), expires_at])?
        == 0
    {
        let mut replace = connection.prepare_cached("REPLACE INTO games VALUES (?, ?, ?, ?, ?)")?;
        replace.execute(params![id.as_str(), host, guest, expires_at, json])?;
    }
    Ok(())
}

/// The first whole hour after `life` from now.
fn expiry(life: Duration) -> i64 {
    ((unix_seconds() + life.as_secs() as i64) / HOUR_SECONDS + 1) * HOUR_SECONDS
}

fn unix_seconds() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as i64
}

fn failure(error: rusqlite::Error) -> Failure {
    log::refusal(format_args!("The database failed: {error}"));
    let is_full = error.sqlite_error_code() == Some(ErrorCode::DiskFull);
    if is_full { Failure::DiskFull } else { Failure::Storage }
}
