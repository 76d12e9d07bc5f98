//! Changes that are made in memory, and that nobody hears of until they are committed together.

mod tournaments;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use connect4_online::api::{Action, ErrorCode, Status};
use connect4_online::{GameId, TournamentId, Uptime};

use super::database::{Counts, Database, StoredGame, StoredTournament, Writes};
use super::halls::Halls;
use super::order::Change;
use super::room::Room;
use super::rooms::Rooms;
use super::snapshot::Snapshot;
use crate::error::ApiError;
use crate::log;

pub(super) struct Batch<'a> {
    rooms: &'a mut Rooms,
    halls: &'a mut Halls,
    database: &'a mut Database,
    /// The most games that may be stored, and the most things in tournaments.
    most_stored: usize,
    now: Uptime,
    /// Each game that has changed, as it was before this batch. A new game has `None`.
    before: HashMap<GameId, Option<StoredGame>>,
    /// The same for each tournament.
    tournaments_before: HashMap<TournamentId, Option<Arc<StoredTournament>>>,
    /// What the database will hold after the commit.
    counts: Counts,
    deleted: HashSet<GameId>,
    deleted_tournament: Option<TournamentId>,
    /// What the listeners will hear, in order.
    news: Vec<(GameId, Arc<Snapshot>)>,
    touched: Touched,
}

/// The games and tournaments whose deadlines may have moved.
#[derive(Default)]
pub(super) struct Touched {
    pub games: Vec<GameId>,
    pub tournaments: HashSet<TournamentId>,
}

impl<'a> Batch<'a> {
    pub fn new(
        rooms: &'a mut Rooms,
        halls: &'a mut Halls,
        database: &'a mut Database,
        most_stored: usize,
        now: Uptime,
    ) -> Self {
        Self {
            counts: database.counts,
            rooms,
            halls,
            database,
            most_stored,
            now,
            before: HashMap::new(),
            tournaments_before: HashMap::new(),
            deleted: HashSet::new(),
            deleted_tournament: None,
            news: Vec::new(),
            touched: Touched::default(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.before.is_empty()
            && self.tournaments_before.is_empty()
            && self.deleted.is_empty()
            && self.deleted_tournament.is_none()
    }

    /// Takes the list of what must be scheduled again once the batch has ended.
    pub fn take_touched(&mut self) -> Touched {
        std::mem::take(&mut self.touched)
    }

    /// Whether this batch has changed the game, so that an answer about it holds only if the commit
    /// works.
    pub fn has_changed(&self, id: &GameId) -> bool {
        self.before.contains_key(id) || self.deleted.contains(id)
    }

    /// Makes `change`, and returns the game after it.
    pub fn change(&mut self, id: &GameId, change: Change) -> Result<Arc<Snapshot>, ApiError> {
        let now = self.now;
        match change {
            Change::Create(_) if self.counts.games >= self.most_stored => {
                let failure = ApiError::TooMany(ErrorCode::TooManyGames, "games on this server");
                log::paced(format_args!("Refused a new game: {failure}"));
                Err(failure)
            }
            Change::Create(stored) => Ok(self.add(id, *stored).snapshot(now)),
            Change::Join(name, token) => self.edit(id, |room| Ok(room.join(name, token, now)?)),
            Change::OpenPass { token, whose, pass } => self.edit(id, |room| {
                let role = room.stored.seats.role_of(Some(token)).ok_or(ApiError::NoSeat)?;
                Ok(room.stored.game.open_pass(role, whose, pass, now)?)
            }),
            Change::UsePass { token, pass } => {
                self.edit(id, |room| Ok(room.use_pass(pass, token, now)?))
            }
            Change::Act(token, request) => {
                let snapshot = self.edit(id, |room| room.act(token, request, now))?;
                if request.action == Action::Cancel {
                    self.delete(id.clone());
                }
                self.note_request(id, token);
                Ok(snapshot)
            }
        }
    }

    /// Ends the game if its time has run out, so that a read after the commit sees that.
    pub fn check_time(&mut self, id: &GameId) -> Result<(), ApiError> {
        let now = self.now;
        if self.open(id)?.stored.game.loss_time().is_some_and(|time| time <= now) {
            self.edit(id, |_| Ok(()))?;
        }
        Ok(())
    }

    /// Has the listeners hear of a game whose deadline has come.
    pub fn attend_to(&mut self, id: &GameId) {
        // If it can't be opened, it loses its deadline.
        self.touched.games.push(id.clone());
        if let Ok(snapshot) = self.edit(id, |_| Ok(()))
            && !self.before.contains_key(id)
        {
            self.news.push((id.clone(), snapshot));
        }
    }

    /// Deletes some of the games and tournaments that have expired, and says whether there were any.
    pub fn delete_expired(&mut self) -> bool {
        for id in self.database.expired().unwrap_or_default() {
            self.delete(id);
        }
        self.deleted_tournament = self.database.expired_tournament();
        let deleted = usize::from(self.deleted_tournament.is_some());
        self.counts.in_tournaments = self.counts.in_tournaments.saturating_sub(deleted);
        !self.is_empty()
    }

    /// Stores the changes and the time, and tells the listeners. If that fails, it undoes them.
    pub fn commit(self) -> Result<(), ApiError> {
        let kept = self.before.keys().filter(|id| !self.deleted.contains(id));
        let written = kept.filter_map(|id| Some((id, Some(&self.rooms.get(id)?.stored))));
        let tournaments = self.tournaments_before.iter().filter_map(|(id, before)| {
            let stored = &*self.halls.by_id.get(id)?.stored;
            Some((stored, changed_pairings(before.as_deref(), stored)))
        });
        let writes = Writes {
            games: written.chain(self.deleted.iter().map(|id| (id, None))).collect(),
            tournaments: tournaments.collect(),
            deleted_tournament: self.deleted_tournament.as_ref(),
        };
        let result = self.database.commit(&writes, self.now);
        match result {
            Ok(()) => self.publish(),
            Err(_) => self.undo(),
        }
        result
    }

    /// Ends a batch that has nothing to store, or has stored it.
    pub fn publish(mut self) {
        self.publish_tournaments();
        for (id, snapshot) in self.news {
            if let Some(room) = self.rooms.get(&id) {
                room.publish(snapshot);
            }
        }
        for (id, before) in &self.before {
            if let Some(room) = self.rooms.get(id) {
                log_progress(id, before.as_ref(), &room.stored);
            }
        }
        for id in &self.deleted {
            self.rooms.remove(id, self.now);
            log::game(id, "was deleted");
        }
        self.database.counts = self.counts;
    }

    fn undo(mut self) {
        self.undo_tournaments();
        for (id, before) in self.before {
            match (before, self.rooms.get_mut(&id)) {
                (Some(stored), Some(room)) => room.restore(stored, self.now),
                _ => self.rooms.remove(&id, self.now),
            }
        }
    }

    fn add(&mut self, id: &GameId, stored: StoredGame) -> &mut Room {
        *self.counts.of_game(id) += 1;
        self.before.insert(id.clone(), None);
        self.touched.games.push(id.clone());
        self.rooms.add(id.clone(), stored, self.now)
    }

    fn delete(&mut self, id: GameId) {
        let count = self.counts.of_game(&id);
        *count = count.saturating_sub(1);
        self.deleted.insert(id);
    }

    /// The game's room. Its tournament is opened with it, so that that goes on after a restart.
    fn open(&mut self, id: &GameId) -> Result<&mut Room, ApiError> {
        if let Some((tournament, _)) = id.in_tournament() {
            match self.open_hall(&tournament) {
                Ok(_) | Err(ApiError::NoTournament) => {}
                Err(failure) => return Err(failure),
            }
        }
        if self.deleted.contains(id) {
            return Err(ApiError::NoGame);
        }
        self.touched.games.push(id.clone());
        self.rooms.open(id, self.database, self.now)
    }

    /// Ends the game if its time has run out, and runs `edit` on it. If the game is then over, its
    /// tournament hears of that in the same commit.
    fn edit(
        &mut self,
        id: &GameId,
        edit: impl FnOnce(&mut Room) -> Result<(), ApiError>,
    ) -> Result<Arc<Snapshot>, ApiError> {
        let now = self.now;
        let result = self.edit_room(id, |room| {
            room.stored.game.check_time(now);
            edit(room)
        });
        self.report_any_result(id);
        result
    }

    /// Runs `edit` on the game, and notes any change for the commit.
    fn edit_room(
        &mut self,
        id: &GameId,
        edit: impl FnOnce(&mut Room) -> Result<(), ApiError>,
    ) -> Result<Arc<Snapshot>, ApiError> {
        let now = self.now;
        let room = self.open(id)?;
        let before = room.stored.clone();
        let result = edit(room);
        let snapshot = room.snapshot(now);
        if room.stored != before {
            self.before.entry(id.clone()).or_insert(Some(before));
            self.news.push((id.clone(), snapshot.clone()));
        }
        result.map(|()| snapshot)
    }
}

/// The indexes of the pairings that are new, or are not as they were `before`.
fn changed_pairings(before: Option<&StoredTournament>, after: &StoredTournament) -> Vec<usize> {
    let before = before.map_or(&[][..], |stored| stored.tournament.pairings());
    let after = after.tournament.pairings();
    (0..after.len()).filter(|&index| before.get(index) != after.get(index)).collect()
}

fn log_progress(id: &GameId, before: Option<&StoredGame>, after: &StoredGame) {
    let status = after.game.status();
    if before.map(|before| before.game.status()) != Some(status) {
        let event = match status {
            Status::Waiting if before.is_some() => "has a free seat again",
            Status::Waiting => "was made",
            Status::Playing => "began",
            Status::Won | Status::Tied => "ended",
        };
        log::game(id, event);
    }
}
