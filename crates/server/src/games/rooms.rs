//! The games that are in memory, and when each next needs attention.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use connect4_online::{GameId, Uptime};

use super::database::{Database, StoredGame};
use super::deadlines::Deadlines;
use super::room::Room;
use crate::error::ApiError;

pub(super) struct Rooms {
    by_id: HashMap<GameId, Room>,
    pub deadlines: Deadlines<GameId>,
    with_running_clock: HashSet<GameId>,
    /// When this run of the server began.
    started: Uptime,
}

impl Rooms {
    pub fn new(started: Uptime) -> Self {
        Self {
            by_id: HashMap::new(),
            deadlines: Deadlines::new(),
            with_running_clock: HashSet::new(),
            started,
        }
    }

    pub fn get(&self, id: &GameId) -> Option<&Room> {
        self.by_id.get(id)
    }

    pub fn get_mut(&mut self, id: &GameId) -> Option<&mut Room> {
        self.by_id.get_mut(id)
    }

    /// The game's room, which is read from the `database` if it is not in memory.
    pub fn open(
        &mut self,
        id: &GameId,
        database: &Database,
        now: Uptime,
    ) -> Result<&mut Room, ApiError> {
        let room = match self.by_id.entry(id.clone()) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(Room::new(database.load(id)?, self.started, now)),
        };
        room.last_used = now;
        Ok(room)
    }

    pub fn add(&mut self, id: GameId, stored: StoredGame, now: Uptime) -> &mut Room {
        self.by_id.entry(id).or_insert(Room::new(stored, self.started, now))
    }

    /// Its listeners hear that it is gone.
    pub fn remove(&mut self, id: &GameId, now: Uptime) {
        self.by_id.remove(id);
        self.schedule(id, now);
    }

    pub fn remove_idle(&mut self, now: Uptime) {
        let idle = self.by_id.iter().filter(|(_, room)| room.is_idle(now));
        for id in idle.map(|(id, _)| id.clone()).collect::<Vec<_>>() {
            self.remove(&id, now);
        }
    }

    /// Notes when the game next needs attention. It runs after every change to one.
    pub fn schedule(&mut self, id: &GameId, now: Uptime) {
        let room = self.by_id.get(id);
        self.deadlines.set(id, room.and_then(|room| room.deadline(now)));
        if room.is_some_and(|room| room.stored.game.loss_time().is_some()) {
            self.with_running_clock.insert(id.clone());
        } else {
            self.with_running_clock.remove(id);
        }
    }

    pub fn has_running_clock(&self) -> bool {
        !self.with_running_clock.is_empty()
    }

    pub fn publish_running_clocks(&self, now: Uptime) {
        for room in self.with_running_clock.iter().filter_map(|id| self.by_id.get(id)) {
            room.publish(room.snapshot(now));
        }
    }
}
