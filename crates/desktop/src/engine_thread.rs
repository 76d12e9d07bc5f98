//! The thread that runs the engine's jobs, one at a time.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use connect4_coach::EngineContext;
use connect4_engine::Watch;
use connect4_session::{Answer, EngineFailure, Job, JobId, WantedJob};

use crate::{SeatedBot, spawn};

/// By the seat that each began in.
type Bots = [Option<SeatedBot>; 2];

/// A job, and the watch that cancels it.
struct QueuedJob {
    wanted: WantedJob,
    watch: Watch,
}

/// Runs whichever job is wanted. Dropping it cancels that, and waits only for any bots to end.
pub(crate) struct EngineThread {
    jobs: Sender<QueuedJob>,
    running: Option<JobId>,
    bots: Bots,
    watch: Watch,
}

impl EngineThread {
    /// An answer that drops a disc is sent no sooner than `pace` after its job began.
    pub fn start(
        engine: EngineContext,
        bots: Bots,
        pace: Duration,
        send: impl Fn(JobId, Answer) + Send + 'static,
    ) -> io::Result<Self> {
        let (jobs, queue) = mpsc::channel();
        let threads_bots = bots.clone();
        spawn(move || serve(engine, &threads_bots, pace, &queue, &send))?;
        Ok(Self { jobs, running: None, bots, watch: Watch::default() })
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
        for bot in self.bots.iter().flatten() {
            bot.stop();
        }
    }
}

fn serve(
    mut engine: EngineContext,
    bots: &Bots,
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
        let run = || match &wanted.job {
            Job::BotMove { game, bot } if let Some(bot) = &bots[bot.index()] => {
                bot.answer(game, engine.time, &engine.watch)
            }
            job => job.run(&mut engine, &mut |partial| send(wanted.id, partial)),
        };
        let crash = Answer::Failed(EngineFailure::Crashed);
        let answer = catch_unwind(AssertUnwindSafe(run)).unwrap_or(crash);
        if answer.drops_disc() {
            // Another job ends the wait, since it means that this answer is not wanted.
            next_job = queue.recv_timeout(pace.saturating_sub(began.elapsed())).ok();
        }
        send(wanted.id, answer);
    }
}
