//! The engine's thread. No front end ever waits for it.
//!
//! Each task carries a revision, and an answer to an old one is dropped. That one
//! rule is what keeps a stale move out of a new game.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, Thread};
use std::time::{Duration, Instant};

use connect4_engine::{Error, Limits, Opponent, Options, Watch};

/// Tells a front end that there is something new to draw. It is called from other threads.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// The engine, as a task sees it.
pub struct Desk {
    /// The computer player, with its solver.
    pub opponent: Opponent,
    /// Cancelled when the task is no longer wanted.
    pub watch: Watch,
    /// The time that the user allows for each position or move.
    pub time: Option<Duration>,
}

impl Desk {
    /// An engine that takes no table until it needs one.
    pub fn new(options: Options, time: Option<Duration>) -> Self {
        Self { opponent: Opponent::new(options), watch: Watch::default(), time }
    }

    /// The limits for a move.
    pub fn limits(&self) -> Limits {
        let limits = Limits::default().watch(self.watch.clone());
        if let Some(time) = self.time { limits.time(time) } else { limits }
    }

    /// Waits for `moment`, unless the task is cancelled.
    pub(crate) fn wait_until(&self, moment: Instant) {
        while !self.watch.is_cancelled()
            && let Some(time) = moment.checked_duration_since(Instant::now())
        {
            thread::park_timeout(time);
        }
    }
}

/// What a task sends back.
pub(crate) enum Report<A> {
    /// Part of the answer, with more to come.
    Partial(A),
    Finished(A),
    Failed(String),
}

/// A report, with the revision that it answers.
type Revised<A> = (u64, Report<A>);

type Job = Box<dyn FnOnce(&mut Desk) + Send>;

/// Runs one task at a time, with answers of type `A`.
pub(crate) struct Worker<A> {
    /// Until the first task, there is no thread.
    idle_desk: Option<Desk>,
    thread: Option<(Sender<Job>, Thread)>,
    reports: (Sender<Revised<A>>, Receiver<Revised<A>>),
    revision: u64,
    running: Option<Watch>,
    pub waker: Waker,
}

impl<A: Send + 'static> Worker<A> {
    pub fn new(desk: Desk) -> Self {
        let waker = Arc::new(|| ());
        Self {
            idle_desk: Some(desk),
            thread: None,
            reports: mpsc::channel(),
            revision: 0,
            running: None,
            waker,
        }
    }

    pub fn has_started(&self) -> bool {
        self.thread.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_some()
    }

    /// Starts `task` in place of any other. It may send parts of its answer on the way.
    pub fn start(
        &mut self,
        task: impl FnOnce(&mut Desk, &dyn Fn(A)) -> Result<A, Error> + Send + 'static,
    ) {
        self.cancel();
        let (revision, reports, waker) =
            (self.revision, self.reports.0.clone(), self.waker.clone());
        let watch = self.running.insert(Watch::default()).clone();
        let send = move |report| {
            // Nobody listens once the session is gone.
            let _ = reports.send((revision, report));
            waker();
        };
        let job = move |desk: &mut Desk| {
            if !watch.is_cancelled() {
                desk.watch = watch;
                let answer = catch_unwind(AssertUnwindSafe(|| {
                    task(desk, &|part| send(Report::Partial(part)))
                }));
                let answer = answer
                    .map(|answer| answer.map_err(|error| error.to_string()))
                    .unwrap_or_else(|_| Err("the engine failed; please report this".to_owned()));
                send(answer.map_or_else(Report::Failed, Report::Finished));
            }
        };
        if let Some(mut desk) = self.idle_desk.take() {
            let (jobs, queue) = mpsc::channel::<Job>();
            let thread = thread::spawn(move || queue.into_iter().for_each(|job| job(&mut desk)));
            self.thread = Some((jobs, thread.thread().clone()));
        }
        self.thread.as_ref().map(|(jobs, _)| jobs.send(Box::new(job)));
    }

    /// The running task's next report, waiting for it if `block`.
    pub fn next_report(&mut self, block: bool) -> Option<Report<A>> {
        while self.is_busy() {
            let (revision, report) =
                if block { self.reports.1.recv().ok()? } else { self.reports.1.try_recv().ok()? };
            if revision == self.revision {
                self.running.take_if(|_| !matches!(report, Report::Partial(_)));
                return Some(report);
            }
        }
        None
    }
}

impl<A> Worker<A> {
    /// Stops the running task. Nothing that it has sent, or will send, is ever seen.
    pub fn cancel(&mut self) {
        self.revision += 1;
        if let (Some(watch), Some((_, thread))) = (self.running.take(), &self.thread) {
            watch.cancel();
            thread.unpark();
        }
    }
}

impl<A> Drop for Worker<A> {
    fn drop(&mut self) {
        self.cancel();
    }
}
