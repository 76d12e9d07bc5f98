//! Stopping a search, and watching it.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use web_time::Instant;

use crate::Bounds;

/// How far the search for a position's score has come, as [`Watch::progress`] reports it.
///
/// The solver finds a score by a series of tests, each of the form "is the score at least this
/// target?". Each answer narrows the bounds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    /// What the tests so far have proven.
    pub bounds: Bounds,
    /// The target of the test that is under way.
    pub target: i32,
    /// The share of that test's lines of play that are settled, from 0 to 1. Some lines take far
    /// longer than others, so it grows unevenly.
    pub settled: f64,
}

/// A view of a search from another thread: its progress, and a way to cancel it.
/// Clones share the same search.
#[derive(Clone, Debug, Default)]
pub struct Watch(Arc<WatchState>);

#[derive(Debug, Default)]
struct WatchState {
    cancelled: AtomicBool,
    nodes: AtomicU64,
    progress: Mutex<Option<Progress>>,
}

impl Watch {
    /// Stops the search within a few milliseconds, and any later one that has this watch.
    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// Whether [`cancel`](Self::cancel) has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }

    /// How many positions have been searched under this watch.
    pub fn nodes(&self) -> u64 {
        self.0.nodes.load(Relaxed)
    }

    /// How far the search for a score or an outcome has come, or had come when it was stopped.
    /// It is `None` before a search, and after one that has found its answer.
    ///
    /// ```
    /// use connect4_engine::{Limits, Options, Solver, Watch};
    /// use connect4_rules::Game;
    ///
    /// let watch = Watch::default();
    /// let limits = Limits::default().watch(watch.clone()).nodes(10_000);
    /// let too_hard = Game::new("9x7".parse()?);
    /// assert!(Solver::new(Options::minimal())?.solve_within(&too_hard, &limits).is_err());
    ///
    /// let progress = watch.progress().expect("the search was stopped");
    /// assert!(progress.bounds.low().value() < progress.target);
    /// assert!(progress.target <= progress.bounds.high().value());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn progress(&self) -> Option<Progress> {
        *self.lock_progress()
    }

    pub(crate) fn lock_progress(&self) -> MutexGuard<'_, Option<Progress>> {
        self.0.progress.lock().expect("no thread panicked")
    }
}

/// What one move of an [`Opponent`](crate::Opponent), or one question to a
/// [`Solver`](crate::Solver), may spend. The default sets no limit.
///
/// ```
/// use connect4_engine::Limits;
///
/// let brisk = Limits::default().time(std::time::Duration::from_millis(100));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Limits {
    pub(crate) time: Option<Duration>,
    nodes: Option<u64>,
    pub(crate) depth: Option<u32>,
    watch: Watch,
}

impl Limits {
    /// At most this long.
    pub fn time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// At most about this many positions.
    pub fn nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Estimates at most this many discs ahead. A proof goes as deep as it must.
    pub fn depth(self, depth: u32) -> Self {
        Self { depth: Some(depth), ..self }
    }

    /// Until `watch` is cancelled, at the latest.
    pub fn watch(self, watch: Watch) -> Self {
        Self { watch, ..self }
    }

    /// Whether only the watch can stop a search.
    pub(crate) fn is_endless(&self) -> bool {
        self.time.is_none() && self.nodes.is_none() && self.depth.is_none()
    }

    /// Starts the clock, with `usual_time` if no limit is set.
    pub(crate) fn deadline(&self, usual_time: Option<Duration>) -> Deadline {
        let has_other_limit = self.nodes.is_some() || self.depth.is_some();
        let time = if has_other_limit { self.time } else { self.time.or(usual_time) };
        Deadline {
            at: time.and_then(|time| Instant::now().checked_add(time)),
            nodes: Arc::default(),
            last_node: self.nodes.unwrap_or(u64::MAX),
            called_off: None,
            watch: self.watch.clone(),
        }
    }
}

/// When a search must stop. Clones, and parts, count the same nodes.
#[derive(Clone, Debug)]
pub(crate) struct Deadline {
    at: Option<Instant>,
    /// Counted apart from the watch's, which other searches may add to.
    nodes: Arc<AtomicU64>,
    last_node: u64,
    called_off: Option<Arc<AtomicBool>>,
    pub watch: Watch,
}

impl Default for Deadline {
    fn default() -> Self {
        Limits::default().deadline(None)
    }
}

impl Deadline {
    /// The same, or `nodes` from now if that is sooner.
    pub fn within_nodes(self, nodes: u64) -> Self {
        let last_node = self.last_node.min(self.nodes().saturating_add(nodes));
        Self { last_node, ..self }
    }

    /// The same, or as soon as `flag` is set.
    pub fn until(self, flag: Arc<AtomicBool>) -> Self {
        Self { called_off: Some(flag), ..self }
    }

    /// The first `percent` of what is left.
    pub fn first_part(&self, percent: u32) -> Self {
        let mut part = self.clone();
        if let Some(at) = self.at {
            let now = Instant::now();
            part.at = Some(now + at.saturating_duration_since(now) / 100 * percent);
        }
        part.within_nodes(self.nodes_left() / 100 * u64::from(percent))
    }

    pub fn nodes_left(&self) -> u64 {
        self.last_node.saturating_sub(self.nodes())
    }

    pub fn add_nodes(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
        self.watch.0.nodes.fetch_add(nodes, Relaxed);
    }

    pub fn has_passed(&self) -> bool {
        let is_late = || self.at.is_some_and(|at| Instant::now() >= at);
        let is_called_off = self.called_off.as_ref().is_some_and(|flag| flag.load(Relaxed));
        self.watch.is_cancelled() || is_called_off || self.nodes() >= self.last_node || is_late()
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }
}
