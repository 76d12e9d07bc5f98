//! The games and the tournaments on disk, in SQLite.

mod tournaments;

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use connect4_online::api::Status;
use connect4_online::{GameId, Match, Tournament, TournamentId, Uptime};
use rusqlite::{Connection, ErrorCode, OptionalExtension, TransactionBehavior, params};

use super::damage::{DamageWatch, EMPTIED, shows_damage};
use super::folder::{Folder, OpenError, file_length};
use super::secrets::{Seats, TokenHash};
use crate::error::ApiError;
use crate::{limits, log};

/// Each brings the schema from one version to the next, starting at an empty file's 0.
const MIGRATIONS: [&str; 2] = [
    "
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
",
    "
    CREATE TABLE tournaments (
        id TEXT PRIMARY KEY,
        organiser_token_hash BLOB NOT NULL,
        player_token_hashes BLOB NOT NULL,
        expires_at INTEGER NOT NULL,
        tournament TEXT NOT NULL
    ) STRICT;
    CREATE INDEX tournaments_by_expiry ON tournaments (expires_at);
    CREATE TABLE pairings (
        tournament_id TEXT NOT NULL,
        number INTEGER NOT NULL,
        pairing TEXT NOT NULL,
        PRIMARY KEY (tournament_id, number)
    ) STRICT, WITHOUT ROWID;
",
];

/// A sweep deletes at most this many expired games, so that it holds up no move for long.
const MOST_DELETED_AT_ONCE: u32 = 500;
/// SQLite copies its write-ahead log into the database once the log has this many pages, and every
/// move waits meanwhile. A page that was changed many times is copied only once, so a long log
/// makes far fewer moves wait than SQLite's usual 1,000 pages.
const CHECKPOINT_PAGES: u32 = 16_000;
/// The log keeps growing while a backup reads the database. Afterwards it is cut back to this size.
const KEPT_LOG_BYTES: u32 = 80 << 20;
/// How long a commit waits for another program that is writing to the database.
const BUSY_WAIT: Duration = Duration::from_secs(5);
const HOUR_SECONDS: i64 = 3600;

/// A game as it is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct StoredGame {
    pub game: Match,
    pub seats: Seats,
}

/// A tournament as it is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct StoredTournament {
    pub tournament: Tournament,
    pub organiser: TokenHash,
    /// By player.
    pub tokens: Vec<TokenHash>,
}

impl StoredTournament {
    pub fn player_of(&self, token: TokenHash) -> Option<usize> {
        self.tokens.iter().position(|&it| it == token)
    }
}

/// What one transaction stores.
pub(super) struct Writes<'a> {
    /// A game that is `None` is deleted.
    pub games: Vec<(&'a GameId, Option<&'a StoredGame>)>,
    /// Each with the indexes of its pairings that are new or have changed.
    pub tournaments: Vec<(&'a StoredTournament, Vec<usize>)>,
    pub deleted_tournament: Option<&'a TournamentId>,
}

/// How much is stored. Tournaments make games by themselves, so they have a limit of their own, and
/// can't take the room of other games.
#[derive(Clone, Copy, Debug)]
pub(super) struct Counts {
    pub games: usize,
    /// The tournaments, and their games.
    pub in_tournaments: usize,
}

impl Counts {
    /// The count that the game with this `id` is in.
    pub fn of_game(&mut self, id: &GameId) -> &mut usize {
        if id.in_tournament().is_some() { &mut self.in_tournaments } else { &mut self.games }
    }
}

/// The games by link in one folder, which only one server can have open.
#[derive(Debug)]
pub struct Database {
    pub(super) connection: Connection,
    /// The uptime that was stored when the database was opened.
    pub(super) uptime: Uptime,
    pub(super) counts: Counts,
    pub(super) damage: Arc<DamageWatch>,
    folder: Folder,
}

impl Database {
    /// Opens the games in the folder at `path`, which is made if it is missing.
    pub fn open(path: &Path) -> Result<Self, OpenError> {
        let folder = Folder::open(path)?;
        // A log that belongs to another copy of the database shows as damage. Once that log had been
        // copied in, neither could be got back.
        if folder.has_log()
            && let Some(cause) = DamageWatch::new(folder.database()).find_damage()
        {
            return Err(OpenError::Damaged(path.into(), cause));
        }
        if folder.is_log_crowding_disk() {
            // If this fails the log is still whole, and the games can be read.
            let _ = empty_log_alone(&folder);
        }
        let refusal = |error: rusqlite::Error| {
            let kind = if shows_damage(&error) { OpenError::Damaged } else { OpenError::Unusable };
            kind(path.into(), error.to_string())
        };
        let connection = Connection::open(folder.database()).map_err(refusal)?;
        let version =
            connection.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0));
        let version = version.map_err(refusal)? as usize;
        if version > MIGRATIONS.len() {
            return Err(OpenError::Newer(path.into(), version));
        }
        Self::prepare(connection, version, folder).map_err(refusal)
    }

    fn prepare(
        mut connection: Connection,
        version: usize,
        folder: Folder,
    ) -> rusqlite::Result<Self> {
        connection.busy_timeout(BUSY_WAIT)?;
        connection.pragma_update(None, "journal_mode", "wal")?;
        // A commit then returns only once the disk has it, on a Mac too.
        connection.pragma_update(None, "synchronous", "full")?;
        connection.pragma_update(None, "fullfsync", true)?;
        connection.pragma_update(None, "temp_store", "memory")?;
        connection.pragma_update(None, "wal_autocheckpoint", CHECKPOINT_PAGES)?;
        connection.pragma_update(None, "journal_size_limit", KEPT_LOG_BYTES)?;
        for (next_version, migration) in (1..).zip(MIGRATIONS).skip(version) {
            let transaction = connection.transaction()?;
            transaction.execute_batch(migration)?;
            transaction.pragma_update(None, "user_version", next_version)?;
            transaction.commit()?;
        }
        let number = |query: &str| connection.query_row(query, [], |row| row.get::<_, i64>(0));
        let uptime = number("SELECT milliseconds FROM uptime")? as Uptime;
        let count =
            |rows: &str| number(&format!("SELECT count(*) FROM {rows}")).map(|it| it as usize);
        let in_tournaments = count(&format!("games WHERE length(id) > {}", TournamentId::LENGTH))?;
        let counts = Counts {
            games: count("games")? - in_tournaments,
            in_tournaments: in_tournaments + count("tournaments")?,
        };
        folder.sync();
        let damage = Arc::new(DamageWatch::new(folder.database()));
        Ok(Self { connection, uptime, counts, damage, folder })
    }

    pub(super) fn load(&self, id: &GameId) -> Result<StoredGame, ApiError> {
        let query = "SELECT host_token_hash, guest_token_hash, game FROM games
                     WHERE id = ? AND expires_at > ?";
        let row = self.connection.prepare_cached(query).and_then(|mut statement| {
            let columns = params![id.as_str(), unix_seconds()];
            let read = |row: &rusqlite::Row<'_>| Ok(([row.get(0)?, row.get(1)?], row.get(2)?));
            statement.query_row(columns, read).optional()
        });
        let (seats, json): (_, String) =
            row.map_err(|it| self.failure(it))?.ok_or(ApiError::NoGame)?;
        let game =
            serde_json::from_str(&json).map_err(|_| self.damage.report("a game can't be read"))?;
        Ok(StoredGame { game, seats: Seats(seats) })
    }

    /// Stores the `writes` and the uptime, all in one transaction.
    pub(super) fn commit(&mut self, writes: &Writes<'_>, now: Uptime) -> Result<(), ApiError> {
        if file_length(&self.folder.database()) == 0 {
            return Err(self.damage.report(EMPTIED));
        }
        let mut result = self.try_commit(writes, now);
        if result.as_ref().is_err_and(may_lack_room) {
            result = self.empty_log().and_then(|()| self.try_commit(writes, now));
        } else if self.folder.is_log_crowding_disk() {
            // The log still has every change if this fails, and the next commit tries again.
            let _ = self.empty_log();
        }
        result.map_err(|error| self.failure(error))
    }

    fn try_commit(&mut self, writes: &Writes<'_>, now: Uptime) -> rusqlite::Result<()> {
        let transaction =
            self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        for &(id, stored) in &writes.games {
            write(&transaction, id, stored)?;
        }
        Self::write_tournaments(&transaction, writes)?;
        transaction.prepare_cached("UPDATE uptime SET milliseconds = ?")?.execute([now as i64])?;
        transaction.commit()
    }

    /// Some of the games whose time is up.
    pub(super) fn expired(&self) -> Result<Vec<GameId>, ApiError> {
        let list = || {
            let mut statement = self
                .connection
                .prepare_cached("SELECT id FROM games WHERE expires_at <= ? LIMIT ?")?;
            let ids = statement
                .query_map(params![unix_seconds(), MOST_DELETED_AT_ONCE], |row| row.get(0))?;
            ids.collect::<rusqlite::Result<Vec<String>>>()
        };
        Ok(list().map_err(|it| self.failure(it))?.iter().filter_map(|id| id.parse().ok()).collect())
    }

    /// Copies the log into the database's own file, which until then lacks the latest changes.
    pub(super) fn copy_log(&self) {
        if let Err(error) = self.connection.pragma_update(None, "wal_checkpoint", "passive") {
            self.failure(error);
        }
    }

    /// Copies the log, and gives its room back to the disk. If a backup is reading it, the log
    /// stays, since no move may wait for that.
    fn empty_log(&self) -> rusqlite::Result<()> {
        self.connection.busy_timeout(Duration::ZERO)?;
        let emptied = self.connection.pragma_update(None, "wal_checkpoint", "truncate");
        self.connection.busy_timeout(BUSY_WAIT)?;
        emptied
    }

    fn failure(&self, error: rusqlite::Error) -> ApiError {
        if shows_damage(&error) {
            return self.damage.report(error);
        }
        if error.sqlite_error_code() == Some(ErrorCode::DiskFull) {
            log::paced("The disk is full; free some room on it, but do not delete games.db-wal");
            return ApiError::DiskFull;
        }
        log::paced(format_args!("The database failed: {error}"));
        ApiError::Storage
    }
}

/// Empties the log on a disk that may have no room to copy it into the database. A connection that
/// has the database to itself needs no file for the log's index, so that file's room can be used.
fn empty_log_alone(folder: &Folder) -> rusqlite::Result<()> {
    let connection = Connection::open(folder.database())?;
    connection.pragma_update(None, "locking_mode", "exclusive")?;
    connection.pragma_update(None, "fullfsync", true)?;
    // The first read takes the lock, and fails if another program has the database open.
    connection.pragma_query(None, "user_version", |_| Ok(()))?;
    folder.remove_log_index();
    connection.pragma_update(None, "wal_checkpoint", "truncate")
}

fn write(
    connection: &Connection,
    id: &GameId,
    stored: Option<&StoredGame>,
) -> rusqlite::Result<()> {
    let Some(StoredGame { game, seats: Seats([host, guest]) }) = stored else {
        connection.prepare_cached("DELETE FROM games WHERE id = ?")?.execute([id.as_str()])?;
        return Ok(());
    };
    let json = serde_json::to_string(game).expect("a match is plain data");
    let is_invitation = game.status() == Status::Waiting;
    let expires_at =
        expiry(if is_invitation { limits::INVITATION_LIFE } else { limits::GAME_LIFE });
    // Most moves leave the expiry in the same hour, and so need not write to its index.
    let update = "UPDATE games SET game = ?, host_token_hash = ?, guest_token_hash = ?
                  WHERE id = ? AND expires_at = ?";
    let columns = params![json, host, guest, id.as_str(), expires_at];
    if connection.prepare_cached(update)?.execute(columns)? == 0 {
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

/// SQLite reports a quota that is used up as a failure to write.
fn may_lack_room(error: &rusqlite::Error) -> bool {
    matches!(error.sqlite_error_code(), Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure))
}
