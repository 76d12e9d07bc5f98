//! The thread that runs the engine's jobs, one at a time.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use connect4_coach::EngineContext;
use connect4_engine::Watch;
use connect4_session::{Answer, JobId, WantedJob};

/// A job, and the watch that cancels it.
struct QueuedJob {
    wanted: WantedJob,
    watch: Watch,
}

/// Runs whichever job is wanted. Dropping it cancels that, and waits for nothing.
pub(crate) struct EngineThread {
    jobs: Sender<QueuedJob>,
    running: Option<JobId>,
    watch: Watch,
}

impl EngineThread {
    /// An answer that drops a disc is sent no sooner than `pace` after its job began.
    pub fn start(
        engine: EngineContext,
        pace: Duration,
        send: impl Fn(JobId, Answer) + Send + 'static,
    ) -> Self {
        let (jobs, queue) = mpsc::channel();
        thread::spawn(move || serve(engine, pace, &queue, &send));
        Self { jobs, running: None, watch: Watch::default() }
    }

    /// Runs `wanted` in place of any other job. If it is running already, it runs on.
    pub fn run(&mut self, wanted: Option<&WantedJob>) {
        let id = wanted.map(|wanted| wanted.id);
        if id == self.running {
            return;
        }
        self.watch.cancel();
        self.watch = Watch::default();
        self.running = id;
        if let Some(wanted) = wanted {
            let job = QueuedJob { wanted: wanted.clone(), watch: self.watch.clone() };
            self.jobs.send(job).expect("the engine thread runs for as long as its sender lives");
        }
    }
}

impl Drop for EngineThread {
    fn drop(&mut self) {
        self.watch.cancel();
    }
}

fn serve(
    mut engine: EngineContext,
    pace: Duration,
    queue: &Receiver<QueuedJob>,
    send: &dyn Fn(JobId, Answer),
) {
    let mut next_job = None;
    while let Some(QueuedJob { wanted, watch }) = next_job.take().or_else(|| queue.recv().ok()) {
        if watch.is_cancelled() {
            continue;
        }
        let began = Instant::now();
        engine.watch = watch;
        let run = || wanted.job.run(&mut engine, &mut |partial| send(wanted.id, partial));
        let answer = catch_unwind(AssertUnwindSafe(run)).unwrap_or(Answer::Crashed);
        if answer.drops_disc() {
            // Another job ends the wait, since it means that this answer is not wanted.
            next_job = queue.recv_timeout(pace.saturating_sub(began.elapsed())).ok();
        }
        send(wanted.id, answer);
    }
}
