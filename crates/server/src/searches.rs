//! The searches of all visitors, which share a bounded number of threads.
//!
//! An exact job first gets a moment in the quick lane, which is all that most need. One that needs
//! more then waits for the long lane. A job that works to a time, as on a large board, has a lane of
//! its own, and gets less time the more of those are waiting. One address may have only half of each
//! lane. A page has one job at a time, and places are given out in order, so each page gets its turn.

mod queue;

use std::pin::pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use connect4_coach::EngineContext;
use connect4_engine::{Options, Watch};
use connect4_session::{Answer, EngineFailure, JobId, WantedJob};
use tokio::sync::Semaphore;
use tokio::sync::mpsc::UnboundedSender;
use tokio::task::AbortHandle;
use tokio::time::{self, Instant};

use crate::admission::AddressShare;
use crate::limits;
use crate::threads::{self, WorkError};
use queue::Queue;

/// Where a visitor's answers go.
pub(crate) type Answers = UnboundedSender<(JobId, Found)>;

/// The engines that no search is using. The last to be used is last, since its table knows the most.
type IdleEngines = Arc<Mutex<Vec<EngineContext>>>;

pub(crate) struct SearchPool {
    quick: Lane,
    long: Lane,
    timed: Lane,
    waiting_for_timed: Queue,
}

/// Places for so many searches, which are given out in order, and for so long.
struct Lane {
    places: Arc<Semaphore>,
    time: Duration,
    idle_engines: IdleEngines,
}

impl Lane {
    fn new(places: usize, time: Duration, idle_engines: IdleEngines) -> Self {
        Self { places: Arc::new(Semaphore::new(places)), time, idle_engines }
    }
}

/// A job that is waiting or running. Dropping it stops that.
pub(crate) struct Search {
    pub id: JobId,
    task: AbortHandle,
}

impl Drop for Search {
    fn drop(&mut self) {
        self.task.abort();
    }
}

/// An answer, and whether it had all the time that it wanted.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Found {
    InFull(Answer),
    /// It was stopped, or was given less time than usual and used all of that.
    CutShort(Answer),
}

struct CancelOnDrop(Watch);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl SearchPool {
    pub fn new() -> Self {
        let places = 2 * limits::threads_per_address();
        // A table is emptied for each other board, so the timed jobs must not borrow the exact ones'.
        let exact_engines = IdleEngines::default();
        Self {
            quick: Lane::new(places, limits::QUICK_SEARCH, exact_engines.clone()),
            long: Lane::new(places, limits::LONG_SEARCH, exact_engines),
            timed: Lane::new(places, limits::LONG_SEARCH, IdleEngines::default()),
            waiting_for_timed: Queue::default(),
        }
    }

    /// Starts `wanted` for a visitor who has this `share`.
    pub fn start(
        self: Arc<Self>,
        wanted: WantedJob,
        share: Arc<AddressShare>,
        answers: Answers,
    ) -> Search {
        let id = wanted.id;
        let task = tokio::spawn(async move {
            let began = Instant::now();
            let found = if wanted.job.works_to_a_time() {
                self.answer_in_time(&wanted, &share, &answers).await
            } else {
                self.answer_exactly(&wanted, &share, &answers).await
            };
            let (Found::InFull(answer) | Found::CutShort(answer)) = &found;
            if answer.drops_disc() {
                time::sleep_until(began + Answer::WATCHABLE_PACE).await;
            }
            // The visitor may have left.
            let _ = answers.send((id, found));
        });
        Search { id, task: task.abort_handle() }
    }

    async fn answer_exactly(
        &self,
        wanted: &WantedJob,
        share: &AddressShare,
        answers: &Answers,
    ) -> Found {
        let place_at_address = share.quick_searches.acquire().await;
        if let found @ Found::InFull(_) = self.quick.take_turn(wanted, || None, answers).await {
            return found;
        }
        drop(place_at_address);
        let _place_at_address = share.long_searches.acquire().await;
        self.long.take_turn(wanted, || None, answers).await
    }

    async fn answer_in_time(
        &self,
        wanted: &WantedJob,
        share: &AddressShare,
        answers: &Answers,
    ) -> Found {
        let ticket = self.waiting_for_timed.enter(Instant::now());
        let _place_at_address = share.timed_searches.acquire().await;
        let time = || ticket.leave(Instant::now(), limits::threads_per_address());
        self.timed.take_turn(wanted, time, answers).await
    }
}

impl Lane {
    /// Runs `wanted` once it has a place. `shortened_time` is then asked whether it gets less time
    /// than usual.
    async fn take_turn(
        &self,
        wanted: &WantedJob,
        shortened_time: impl FnOnce() -> Option<Duration>,
        answers: &Answers,
    ) -> Found {
        let place = self.places.clone().acquire_owned().await;
        let (time, began) = (shortened_time(), Instant::now());
        let watch = Watch::default();
        let canceller = CancelOnDrop(watch.clone());
        let (engines, wanted, answers) =
            (self.idle_engines.clone(), wanted.clone(), answers.clone());
        let mut work = pin!(threads::run(move || {
            // The place is held until the thread is free, even if nobody waits for it any more.
            let _place = place;
            let idle = lock(&engines).pop();
            let mut engine = idle.unwrap_or_else(|| {
                EngineContext::new(
                    Options::default().threads(1).memory_mib(limits::TABLE_MIB),
                    None,
                )
            });
            (engine.watch, engine.time) = (watch, time);
            let answer = wanted.job.run(&mut engine, &mut |partial| {
                let _ = answers.send((wanted.id, Found::InFull(partial)));
            });
            lock(&engines).push(engine);
            answer
        }));
        let answer_for = |error| match error {
            WorkError::NoThread => Answer::Failed(EngineFailure::ServerBusy),
            WorkError::Panicked => Answer::Failed(EngineFailure::Crashed),
        };
        match time::timeout(self.time, &mut work).await.map(|it| it.unwrap_or_else(answer_for)) {
            Ok(answer) if time.is_some_and(|time| began.elapsed() >= time) => {
                Found::CutShort(answer)
            }
            Ok(answer) => Found::InFull(answer),
            Err(_) => {
                drop(canceller);
                Found::CutShort(work.await.unwrap_or_else(answer_for))
            }
        }
    }
}

fn lock(engines: &IdleEngines) -> MutexGuard<'_, Vec<EngineContext>> {
    engines.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests;
