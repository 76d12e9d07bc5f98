//! Changes that are made in memory, and that nobody hears of until they are committed together.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use connect4_online::api::{Action, ErrorCode, Status};
use connect4_online::{GameId, Uptime};

use super::database::{Database, StoredGame};
use super::order::Change;
use super::room::Room;
use super::rooms::Rooms;
use super::snapshot::Snapshot;
use crate::error::ApiError;
use crate::log;

pub(super) struct Batch<'a> {
    rooms: &'a mut Rooms,
    database: &'a mut Database,
    now: Uptime,
    /// Each game that has changed, as it was before this batch. A new game has `None`.
    before: HashMap<GameId, Option<StoredGame>>,
    created: usize,
    deleted: HashSet<GameId>,
    /// What the listeners will hear, in order.
    news: Vec<(GameId, Arc<Snapshot>)>,
}

impl<'a> Batch<'a> {
    pub fn new(rooms: &'a mut Rooms, database: &'a mut Database, now: Uptime) -> Self {
        let (before, deleted, news) = Default::default();
        Self { rooms, database, now, before, created: 0, deleted, news }
    }

    pub fn is_empty(&self) -> bool {
        self.before.is_empty() && self.deleted.is_empty()
    }

    /// Whether this batch has changed the game, so that an answer about it holds only if the commit
    /// works.
    pub fn has_changed(&self, id: &GameId) -> bool {
        self.before.contains_key(id) || self.deleted.contains(id)
    }

    /// Makes `change`, and returns the game after it. A new game is refused once `most_games` are
    /// stored.
    pub fn change(
        &mut self,
        id: &GameId,
        change: Change,
        most_games: usize,
    ) -> Result<Arc<Snapshot>, ApiError> {
        let now = self.now;
        match change {
            Change::Create(_) if self.database.games + self.created >= most_games => {
                let failure = ApiError::TooMany(ErrorCode::TooManyGames, "games on this server");
                log::paced(format_args!("Refused a new game: {failure}"));
                Err(failure)
            }
            Change::Create(stored) => {
                self.created += 1;
                self.before.insert(id.clone(), None);
                Ok(self.rooms.add(id.clone(), *stored, now).snapshot(now))
            }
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
                    self.deleted.insert(id.clone());
                }
                Ok(snapshot)
            }
        }
    }

    /// Ends the game if its time has run out, so that a read after the commit sees that.
    pub fn check_time(&mut self, id: &GameId) -> Result<(), ApiError> {
        let room = self.rooms.open(id, self.database, self.now)?;
        if room.stored.game.flag_time().is_some_and(|flag| flag <= self.now) {
            self.edit(id, |_| Ok(()))?;
        }
        Ok(())
    }

    /// Has the listeners hear of a game whose deadline has come.
    pub fn attend_to(&mut self, id: &GameId) {
        if let Ok(snapshot) = self.edit(id, |_| Ok(()))
            && !self.before.contains_key(id)
        {
            self.news.push((id.clone(), snapshot));
        }
    }

    /// Deletes some of the games that have expired, and says whether there were any.
    pub fn delete_expired(&mut self) -> bool {
        let expired = self.database.expired().unwrap_or_default();
        self.deleted.extend(expired.iter().cloned());
        !expired.is_empty()
    }

    /// Stores the changes and the time, and tells the listeners. If that fails, it undoes them.
    pub fn commit(self) -> Result<(), ApiError> {
        let kept = self.before.keys().filter(|id| !self.deleted.contains(id));
        let written = kept.filter_map(|id| Some((id, Some(&self.rooms.get(id)?.stored))));
        let deleted = self.deleted.iter().map(|id| (id, None));
        let result = self.database.commit(&Vec::from_iter(written.chain(deleted)), self.now);
        match result {
            Ok(()) => self.publish(),
            Err(_) => self.undo(),
        }
        result
    }

    /// Ends a batch that has nothing to store, or has stored it.
    pub fn publish(self) {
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
        self.database.games =
            (self.database.games + self.created).saturating_sub(self.deleted.len());
    }

    fn undo(self) {
        for (id, before) in self.before {
            match (before, self.rooms.get_mut(&id)) {
                (Some(stored), Some(room)) => room.restore(stored, self.now),
                _ => self.rooms.remove(&id, self.now),
            }
        }
    }

    /// Ends the game if its time has run out, runs `edit` on it, and notes any change for the
    /// commit.
    fn edit(
        &mut self,
        id: &GameId,
        edit: impl FnOnce(&mut Room) -> Result<(), ApiError>,
    ) -> Result<Arc<Snapshot>, ApiError> {
        if self.deleted.contains(id) {
            return Err(ApiError::NoGame);
        }
        let room = self.rooms.open(id, self.database, self.now)?;
        let before = room.stored.clone();
        room.stored.game.check_time(self.now);
        let result = edit(room);
        let snapshot = room.snapshot(self.now);
        if room.stored != before {
            self.before.entry(id.clone()).or_insert(Some(before));
            self.news.push((id.clone(), snapshot.clone()));
        }
        result.map(|()| snapshot)
    }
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
