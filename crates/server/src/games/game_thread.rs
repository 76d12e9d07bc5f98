//! The thread that owns the games: it waits for orders and deadlines, and runs them in batches.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use connect4_online::{TournamentId, Uptime};

use super::batch::{Batch, Touched};
use super::database::Database;
use super::hall::Hall;
use super::halls::Halls;
use super::order::{Answer, Order, TournamentOrder};
use super::rooms::Rooms;
use super::uptime::UptimeClock;
use crate::Limits;
use crate::error::ApiError;

/// While a game's clock runs, the uptime is stored this often. So if the server is killed, a player
/// gets back at most this much time.
const SAVE_CLOCKS_MS: u64 = 500;
/// If the thread wakes this much later than it meant to, the program was suspended or its disk
/// hung, and nobody could move.
const STALL_MS: u64 = 2000;
const SWEEP_MS: u64 = 60_000;
const MOST_ORDERS_IN_BATCH: usize = 1024;
/// A deadline that can't be stored comes again at once, and must not keep a core busy.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_millis(20);

pub(super) struct GameThread {
    database: Database,
    rooms: Rooms,
    halls: Halls,
    clock: UptimeClock,
    limits: Limits,
    next_sweep: Uptime,
    last_commit: Result<(), ApiError>,
    /// When every game was last told that its clock had been put back.
    clocks_published: Instant,
}

/// A change, and what it will be answered if its batch is committed.
struct Pending<Done, Answered> {
    answer: Answer<Answered>,
    result: Result<Done, ApiError>,
    needs_commit: bool,
}

impl<Done, Answered> Pending<Done, Answered> {
    fn answer(
        self,
        committed: &Result<(), ApiError>,
        finish: impl FnOnce(Done) -> Result<Answered, ApiError>,
    ) {
        let result =
            if self.needs_commit { committed.clone().and(self.result) } else { self.result };
        // A client that has gone needs no answer.
        let _ = self.answer.send(result.and_then(finish));
    }
}

impl GameThread {
    pub fn new(database: Database, limits: Limits) -> Self {
        Self {
            rooms: Rooms::new(database.uptime),
            halls: Halls::new(),
            clock: UptimeClock::resume(database.uptime),
            next_sweep: database.uptime,
            last_commit: Ok(()),
            clocks_published: Instant::now(),
            database,
            limits,
        }
    }

    pub fn run(mut self, queue: &Receiver<Order>) {
        let mut last_awake = self.clock.now();
        loop {
            let wake = self.next_wake();
            let mut orders = match queue.recv_timeout(self.clock.until(wake)) {
                Ok(order) => vec![order],
                Err(RecvTimeoutError::Timeout) => Vec::new(),
                Err(RecvTimeoutError::Disconnected) => vec![Order::Stop],
            };
            orders.extend(queue.try_iter().take(MOST_ORDERS_IN_BATCH));
            let is_last = orders.iter().any(|order| matches!(order, Order::Stop));
            if self.rooms.has_running_clock() && self.clock.now() > wake.max(last_awake) + STALL_MS
            {
                self.clock.rewind_to(last_awake);
                self.rooms.publish_running_clocks(last_awake);
            }
            last_awake = self.clock.now();
            self.run_batch(orders, last_awake, is_last);
            if is_last {
                return;
            }
        }
    }

    fn next_wake(&self) -> Uptime {
        let others = [self.rooms.deadlines.next(), self.halls.deadlines.next(), self.next_save()];
        others.into_iter().flatten().fold(self.next_sweep, Uptime::min)
    }

    /// When the time must be stored, or a disk that failed tried again, though nothing changes.
    fn next_save(&self) -> Option<Uptime> {
        let is_needed = self.rooms.has_running_clock() || self.last_commit.is_err();
        is_needed.then(|| self.clock.stored() + SAVE_CLOCKS_MS)
    }

    fn run_batch(&mut self, orders: Vec<Order>, now: Uptime, is_last: bool) {
        let is_sweep_due = now >= self.next_sweep;
        let counts = self.database.counts;
        let saves_time = is_last
            || self.next_save().is_some_and(|time| time <= now)
            || (is_sweep_due && counts.games + counts.in_tournaments > 0);
        if is_sweep_due {
            self.rooms.remove_idle(now);
            self.halls.remove_idle(now);
        }
        let due_games = self.rooms.deadlines.due(now);
        let due_tournaments = self.halls.deadlines.due(now);
        let most_stored = self.limits.stored_games;
        let mut batch =
            Batch::new(&mut self.rooms, &mut self.halls, &mut self.database, most_stored, now);
        if is_sweep_due {
            let may_have_more = batch.delete_expired();
            self.next_sweep = now + if may_have_more { SAVE_CLOCKS_MS } else { SWEEP_MS };
        }
        for id in &due_games {
            batch.attend_to(id);
        }
        for id in &due_tournaments {
            batch.attend_to_tournament(id);
        }

        let mut pending = Vec::new();
        let mut pending_in_tournaments = Vec::new();
        let mut after_commit = Vec::new();
        for order in orders {
            match order {
                Order::Change(id, change, answer) => {
                    let result = batch.change(&id, change);
                    pending.push(Pending { answer, result, needs_commit: batch.has_changed(&id) });
                }
                Order::Read(ref id, _) | Order::Subscribe(ref id, ..) => {
                    // If the game can't be opened, `finish_batch` finds that too, and says so.
                    let _ = batch.check_time(id);
                    after_commit.push(order);
                }
                Order::Tournament(id, TournamentOrder::Change(change, answer)) => {
                    let result = batch.change_tournament(&id, change);
                    let needs_commit = batch.has_changed_tournament(&id);
                    pending_in_tournaments.push((id, Pending { answer, result, needs_commit }));
                }
                Order::Tournament(id, order) => match (batch.open_hall(&id).map(drop), order) {
                    (Err(failure), TournamentOrder::Read(answer)) => {
                        drop(answer.send(Err(failure)))
                    }
                    (Err(failure), TournamentOrder::Subscribe(_, answer)) => {
                        drop(answer.send(Err(failure)));
                    }
                    (_, order) => after_commit.push(Order::Tournament(id, order)),
                },
                Order::StopClocks => self.clock.stop(),
                Order::Unsubscribe(..) | Order::CheckHealth(_) | Order::Stop => {
                    after_commit.push(order)
                }
            }
        }

        let touched = batch.take_touched();
        let mut committed = Ok(());
        if saves_time || !batch.is_empty() {
            committed = batch.commit();
            self.note_commit(committed.clone(), now);
        } else {
            batch.publish();
        }
        for change in pending {
            change.answer(&committed, Ok);
        }
        let now = now.min(self.clock.now());
        for (id, change) in pending_in_tournaments {
            change.answer(&committed, |()| Ok(self.hall(&id)?.snapshot(now)));
        }
        self.finish_batch(after_commit, touched, now);
        if is_sweep_due {
            self.database.copy_log();
        }
    }

    /// While no move can be stored, no clock runs.
    fn note_commit(&mut self, result: Result<(), ApiError>, now: Uptime) {
        if result.is_ok() {
            self.clock.note_stored(now);
        } else {
            thread::sleep(PAUSE_AFTER_FAILURE);
            self.clock.rewind_to(self.clock.stored());
            if self.clocks_published.elapsed() >= Duration::from_millis(SAVE_CLOCKS_MS) {
                self.clocks_published = Instant::now();
                self.rooms.publish_running_clocks(self.clock.now());
            }
        }
        self.last_commit = result;
    }

    /// Runs the orders that store nothing, such as reads. They come after the commit, so that they
    /// never show a change that was then undone.
    fn finish_batch(&mut self, orders: Vec<Order>, mut touched: Touched, now: Uptime) {
        for order in orders {
            match order {
                Order::Read(id, answer) => {
                    let room = self.rooms.open(&id, &self.database, now);
                    let _ = answer.send(room.map(|room| room.snapshot(now)));
                }
                Order::Subscribe(id, listener, answer) => {
                    let room = self.rooms.open(&id, &self.database, now);
                    let most = self.limits.watchers;
                    let _ = answer.send(room.and_then(|room| room.subscribe(listener, most, now)));
                }
                Order::Unsubscribe(id, listener) => {
                    if let Some(room) = self.rooms.get_mut(&id) {
                        room.unsubscribe(listener, now);
                    }
                    touched.games.push(id);
                }
                Order::Tournament(id, order) => {
                    if !matches!(order, TournamentOrder::Read(_)) {
                        touched.tournaments.insert(id.clone());
                    }
                    self.finish_tournament_order(&id, order, now);
                }
                Order::CheckHealth(answer) => {
                    let _ = answer.send(self.last_commit.clone());
                }
                Order::Change(..) | Order::StopClocks | Order::Stop => {}
            }
        }
        for id in &touched.games {
            self.rooms.schedule(id, now);
        }
        for id in &touched.tournaments {
            self.halls.schedule(id, now);
        }
    }

    fn finish_tournament_order(&mut self, id: &TournamentId, order: TournamentOrder, now: Uptime) {
        let most = self.limits.watchers;
        match (order, self.hall(id)) {
            (TournamentOrder::Read(answer), hall) => {
                let _ = answer.send(hall.map(|hall| hall.snapshot(now)));
            }
            (TournamentOrder::Subscribe(listener, answer), hall) => {
                let _ = answer.send(hall.and_then(|hall| hall.subscribe(listener, most, now)));
            }
            (TournamentOrder::Unsubscribe(listener), Ok(hall)) => hall.unsubscribe(listener, now),
            (TournamentOrder::Unsubscribe(_) | TournamentOrder::Change(..), _) => {}
        }
    }

    /// A hall that this batch has opened.
    fn hall(&mut self, id: &TournamentId) -> Result<&mut Hall, ApiError> {
        self.halls.by_id.get_mut(id).ok_or(ApiError::NoTournament)
    }
}
