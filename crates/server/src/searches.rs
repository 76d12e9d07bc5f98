//! The searches of all visitors, which share a bounded number of threads.
//!
//! Every job first gets a moment in the quick lane, which is all that most need. One that needs
//! more then waits for the long lane. One address may have only half of each.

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

/// Where a visitor's answers go.
pub(crate) type Answers = UnboundedSender<(JobId, Answer)>;

pub(crate) struct SearchPool {
    quick: Lane,
    long: Lane,
    /// The last to be used is last, since its table knows the most.
    idle_engines: Mutex<Vec<EngineContext>>,
}

/// Places for so many searches, which are given out in order, and for so long.
struct Lane {
    places: Arc<Semaphore>,
    time: Duration,
}

impl Lane {
    fn new(places: usize, time: Duration) -> Self {
        Self { places: Arc::new(Semaphore::new(places)), time }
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

/// How a job's turn in a lane ended.
enum Turn {
    Finished(Answer),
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
        Self {
            quick: Lane::new(places, limits::QUICK_SEARCH),
            long: Lane::new(places, limits::LONG_SEARCH),
            idle_engines: Mutex::default(),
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
            let answer = self.answer(&wanted, &share, &answers).await;
            if answer.drops_disc() {
                time::sleep_until(began + Answer::WATCHABLE_PACE).await;
            }
            // The visitor may have left.
            let _ = answers.send((id, answer));
        });
        Search { id, task: task.abort_handle() }
    }

    async fn answer(
        self: &Arc<Self>,
        wanted: &WantedJob,
        share: &AddressShare,
        answers: &Answers,
    ) -> Answer {
        let place_at_address = share.quick_searches.acquire().await;
        if let Turn::Finished(answer) = self.take_turn(&self.quick, wanted, answers).await {
            return answer;
        }
        drop(place_at_address);
        let _place_at_address = share.long_searches.acquire().await;
        match self.take_turn(&self.long, wanted, answers).await {
            Turn::Finished(answer) | Turn::CutShort(answer) => answer,
        }
    }

    async fn take_turn(
        self: &Arc<Self>,
        lane: &Lane,
        wanted: &WantedJob,
        answers: &Answers,
    ) -> Turn {
        let place = lane.places.clone().acquire_owned().await;
        let watch = Watch::default();
        let canceller = CancelOnDrop(watch.clone());
        let pool = self.clone();
        let wanted = wanted.clone();
        let answers = answers.clone();
        let mut work = pin!(threads::run(move || {
            // The place is held until the thread is free, even if nobody waits for it any more.
            let _place = place;
            pool.run(&wanted, watch, &answers)
        }));
        let answer_for = |error| match error {
            WorkError::NoThread => Answer::Failed(EngineFailure::ServerBusy),
            WorkError::Panicked => Answer::Failed(EngineFailure::Crashed),
        };
        if let Ok(result) = time::timeout(lane.time, &mut work).await {
            return Turn::Finished(result.unwrap_or_else(answer_for));
        }
        drop(canceller);
        Turn::CutShort(work.await.unwrap_or_else(answer_for))
    }

    fn run(&self, wanted: &WantedJob, watch: Watch, answers: &Answers) -> Answer {
        let idle = self.idle_engines().pop();
        let mut engine = idle.unwrap_or_else(|| {
            EngineContext::new(Options::default().threads(1).memory_mib(limits::TABLE_MIB), None)
        });
        engine.watch = watch;
        let answer = wanted.job.run(&mut engine, &mut |partial| {
            let _ = answers.send((wanted.id, partial));
        });
        self.idle_engines().push(engine);
        answer
    }

    fn idle_engines(&self) -> MutexGuard<'_, Vec<EngineContext>> {
        self.idle_engines.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests;
