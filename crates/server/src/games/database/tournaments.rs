//! A tournament on disk: a row for itself, and one for each pairing, so that a result writes little.

use connect4_online::{Tournament, TournamentId};
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::{Database, StoredTournament, Writes, expiry, unix_seconds};
use crate::error::ApiError;
use crate::games::secrets::TokenHash;
use crate::limits;

/// A tournament's own row, and the JSON of its pairings.
struct Rows {
    organiser: TokenHash,
    tokens: Vec<u8>,
    json: String,
    pairings: Vec<String>,
}

impl Database {
    pub(in crate::games) fn load_tournament(
        &self,
        id: &TournamentId,
    ) -> Result<StoredTournament, ApiError> {
        let rows = self.read_rows(id).map_err(|it| self.failure(it))?;
        let stored = rows.ok_or(ApiError::NoTournament)?.parse();
        stored.ok_or_else(|| self.damage.report("a tournament can't be read"))
    }

    /// One of the tournaments whose time is up. It may have many rows, so a sweep takes only one.
    pub(in crate::games) fn expired_tournament(&self) -> Option<TournamentId> {
        let query = "SELECT id FROM tournaments WHERE expires_at <= ?";
        let id = self.connection.query_row(query, [unix_seconds()], |row| row.get::<_, String>(0));
        id.optional().map_err(|it| self.failure(it)).ok()??.parse().ok()
    }

    pub(super) fn write_tournaments(
        connection: &Connection,
        writes: &Writes<'_>,
    ) -> rusqlite::Result<()> {
        for (StoredTournament { tournament, organiser, tokens }, changed) in &writes.tournaments {
            let id = tournament.id().as_str();
            let json = serde_json::to_string(tournament).expect("a tournament is plain data");
            let columns = params![id, organiser, tokens.concat(), expiry(limits::GAME_LIFE), json];
            connection
                .prepare_cached("REPLACE INTO tournaments VALUES (?, ?, ?, ?, ?)")?
                .execute(columns)?;
            let mut replace =
                connection.prepare_cached("REPLACE INTO pairings VALUES (?, ?, ?)")?;
            for &index in changed {
                let json = serde_json::to_string(&tournament.pairings()[index]);
                replace.execute(params![
                    id,
                    index as i64,
                    json.expect("a pairing is plain data")
                ])?;
            }
        }
        if let Some(id) = writes.deleted_tournament {
            connection.execute("DELETE FROM tournaments WHERE id = ?", [id.as_str()])?;
            connection.execute("DELETE FROM pairings WHERE tournament_id = ?", [id.as_str()])?;
        }
        Ok(())
    }

    fn read_rows(&self, id: &TournamentId) -> rusqlite::Result<Option<Rows>> {
        let own_row =
            "SELECT organiser_token_hash, player_token_hashes, tournament FROM tournaments
                       WHERE id = ? AND expires_at > ?";
        let pairings = "SELECT pairing FROM pairings WHERE tournament_id = ? ORDER BY number";
        let read = |row: &Row<'_>| {
            let mut statement = self.connection.prepare_cached(pairings)?;
            let pairings = statement.query_map([id.as_str()], |row| row.get(0))?;
            let pairings = pairings.collect::<rusqlite::Result<_>>()?;
            Ok(Rows { organiser: row.get(0)?, tokens: row.get(1)?, json: row.get(2)?, pairings })
        };
        let mut statement = self.connection.prepare_cached(own_row)?;
        statement.query_row(params![id.as_str(), unix_seconds()], read).optional()
    }
}

impl Rows {
    fn parse(self) -> Option<StoredTournament> {
        let pairings = self.pairings.iter().map(|json| serde_json::from_str(json).ok());
        let tournament: Tournament = serde_json::from_str(&self.json).ok()?;
        let tournament = tournament.with_pairings(pairings.collect::<Option<_>>()?)?;
        let tokens = self.tokens.as_chunks().0.to_vec();
        (tokens.len() == tournament.players().len()).then_some(StoredTournament {
            tournament,
            organiser: self.organiser,
            tokens,
        })
    }
}
