//! How much time a search may have, so that those who wait behind it are answered in time too.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

use crate::limits;

/// The searches that wait for a place, with the time by which each should be answered.
#[derive(Default)]
pub(super) struct Queue(Mutex<BTreeMap<u64, Instant>>);

/// A search's spot in the queue. Dropping it leaves that.
pub(super) struct Ticket<'a> {
    queue: &'a Queue,
    number: u64,
}

impl Queue {
    pub fn enter(&self, now: Instant) -> Ticket<'_> {
        let mut waiting = self.waiting();
        let number = waiting.last_key_value().map_or(0, |(last, _)| last + 1);
        waiting.insert(number, now + limits::TIMED_SEARCH_WAIT);
        Ticket { queue: self, number }
    }

    fn waiting(&self) -> MutexGuard<'_, BTreeMap<u64, Instant>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Ticket<'_> {
    /// Leaves the queue to start searching, and returns the time to take, if that is less than usual.
    /// It is the most that every search in the queue could have, with so many `places` for them.
    pub fn leave(self, now: Instant, places: usize) -> Option<Duration> {
        let waiting = self.queue.waiting();
        let shares = waiting.values().enumerate().map(|(ahead, deadline)| {
            let turns_until_done = (ahead / places + 1) as u32;
            deadline.saturating_duration_since(now) / turns_until_done
        });
        let time = shares.min()?.max(limits::SHORTEST_SEARCH);
        (time < limits::USUAL_TIMED_SEARCH).then_some(time)
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        self.queue.waiting().remove(&self.number);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_has_its_usual_time_alone_and_a_share_in_a_crowd() {
        let (queue, now) = (Queue::default(), Instant::now());
        assert_eq!(queue.enter(now).leave(now, 2), None);

        let mut crowd = Vec::from_iter((0..30).map(|_| queue.enter(now)));
        assert_eq!(crowd.remove(0).leave(now, 2), Some(limits::TIMED_SEARCH_WAIT / 15));
        let too_late = now + 2 * limits::TIMED_SEARCH_WAIT;
        assert_eq!(crowd.remove(0).leave(too_late, 2), Some(limits::SHORTEST_SEARCH));
        drop(crowd);
        assert_eq!(queue.enter(now).leave(now, 2), None);
    }
}
