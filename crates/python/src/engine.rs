//! The engine behind Python's `Solver` and `Opponent`.

use std::sync::{Mutex, MutexGuard, PoisonError};

use connect4_coach::{EngineContext, judge_every_move};
use connect4_engine::{Bounds, Error, Level, Limits, Options, Prospect, Solver, Watch};
use connect4_rules::Game;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arguments::{self, Optional};
use crate::batch::Batch;
use crate::errors::{OutOfTime, no_answer};
use crate::interrupt::interruptible;
use crate::reading::Reader;
use crate::review;

/// A search of this many nodes takes a few milliseconds, so Ctrl-C can wait for it. Most
/// questions need no more, and so cost no thread.
const QUICK_NODES: u64 = 20_000;

/// Answers questions from any number of threads at once.
#[pyclass(frozen, module = "connect4_engine._native")]
pub struct Engine {
    options: Options,
    /// A question takes one, or makes one, and puts it back. The lock is held only with the
    /// interpreter's, so a fork never copies it locked.
    idle: Mutex<Vec<EngineContext>>,
}

#[pymethods]
impl Engine {
    #[new]
    fn new(threads: Optional, memory_mib: &Bound<'_, PyAny>, book: bool) -> PyResult<Self> {
        Ok(Self { options: arguments::options(threads, memory_mib, book)?, idle: Mutex::default() })
    }

    fn clear(&self) {
        self.idle().clear();
    }

    fn batch(&self, time_limit: Optional) -> PyResult<Batch> {
        Batch::new(self.options.clone(), arguments::time_limit(time_limit)?)
    }

    fn solve(&self, position: &Bound<'_, PyAny>, time_limit: Optional) -> PyResult<i32> {
        let is_answer = |_: &_| true;
        Ok(self.ask_soon(position, time_limit, Solver::solve_within, is_answer)?.value())
    }

    fn outcome(&self, position: &Bound<'_, PyAny>, time_limit: Optional) -> PyResult<i32> {
        Ok(self.ask(position, time_limit, Solver::solve_weak)? as i32)
    }

    fn analyze(
        &self,
        position: &Bound<'_, PyAny>,
        time_limit: Optional,
    ) -> PyResult<Vec<Option<i32>>> {
        let is_exact = |columns: &Vec<Option<Bounds>>| {
            columns.iter().flatten().all(|bounds| bounds.exact().is_some())
        };
        let columns = self.ask_soon(position, time_limit, Solver::analyze_within, is_exact)?;
        let ends = |end: fn(Bounds) -> connect4_engine::Score| -> Vec<Option<i32>> {
            columns.iter().map(|bounds| Some(end((*bounds)?).value())).collect()
        };
        if !is_exact(&columns) {
            return Err(OutOfTime::new_err((ends(Bounds::low), ends(Bounds::high))));
        }
        Ok(ends(Bounds::low))
    }

    /// The column, chances and whether they are proven, of each legal column, the best first.
    fn chances(
        &self,
        position: &Bound<'_, PyAny>,
        time_limit: Optional,
    ) -> PyResult<Vec<(usize, f64, bool)>> {
        let game = Reader::default().read(position)?;
        let prospects = self.with_context(time_limit, |context| {
            search(position.py(), context, |context| {
                let limits = context.limits();
                context.opponent().prospects(&game, &limits)
            })
        })?;
        let fields = |it: &Prospect| (it.column, it.chances(), it.estimate.is_none());
        Ok(prospects.columns.iter().map(fields).collect())
    }

    fn best_move(&self, position: &Bound<'_, PyAny>, time_limit: Optional) -> PyResult<usize> {
        self.ask(position, time_limit, Solver::best_move)
    }

    fn best_line(&self, position: &Bound<'_, PyAny>, time_limit: Optional) -> PyResult<Vec<usize>> {
        self.ask(position, time_limit, Solver::best_line)
    }

    fn review<'py>(
        &self,
        position: &Bound<'py, PyAny>,
        time_limit: Optional,
    ) -> PyResult<Vec<Bound<'py, PyDict>>> {
        let py = position.py();
        let game = Reader::default().read(position)?;
        let judgements = self.with_context(time_limit, |context| {
            search(py, context, |context| judge_every_move(context, &game, &mut || ()))
        })?;
        judgements.iter().map(|judgement| review::fields(py, judgement)).collect()
    }

    fn choose(
        &self,
        position: &Bound<'_, PyAny>,
        level: &Bound<'_, PyAny>,
        seed: u64,
        time_limit: Optional,
    ) -> PyResult<usize> {
        let py = position.py();
        let game = Reader::default().read(position)?;
        let level = arguments::level(level)?;
        let choose = |context: &mut EngineContext| context.choose(&game, level, seed);
        self.with_context(time_limit, |context| {
            if level == Level::Perfect {
                search(py, context, choose)
            } else {
                // These have a small budget of nodes.
                py.detach(|| choose(context)).map_err(no_answer)
            }
        })
    }
}

impl Engine {
    fn idle(&self) -> MutexGuard<'_, Vec<EngineContext>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Lends `work` a context that no other thread is using.
    fn with_context<T>(
        &self,
        time_limit: Optional,
        work: impl FnOnce(&mut EngineContext) -> PyResult<T>,
    ) -> PyResult<T> {
        let time = arguments::time_limit(time_limit)?;
        let idle = self.idle().pop();
        let mut context = idle.unwrap_or_else(|| EngineContext::new(self.options.clone(), None));
        context.time = time;
        context.watch = Watch::default();
        let result = work(&mut context);
        self.idle().push(context);
        result
    }

    fn ask<T: Send>(
        &self,
        position: &Bound<'_, PyAny>,
        time_limit: Optional,
        question: fn(&mut Solver, &Game) -> Result<T, Error>,
    ) -> PyResult<T> {
        let game = Reader::default().read(position)?;
        self.with_context(time_limit, |context| {
            search(position.py(), context, |context| question(context.solver()?, &game))
        })
    }

    /// As [`ask`](Self::ask), after a short try on this thread, whose result may not be an answer.
    fn ask_soon<T: Send>(
        &self,
        position: &Bound<'_, PyAny>,
        time_limit: Optional,
        question: fn(&mut Solver, &Game, &Limits) -> Result<T, Error>,
        is_answer: impl Fn(&T) -> bool,
    ) -> PyResult<T> {
        let py = position.py();
        let game = Reader::default().read(position)?;
        self.with_context(time_limit, |context| {
            let limits = context.limits();
            let quick = limits.clone().nodes(QUICK_NODES);
            match py.detach(|| question(context.solver()?, &game, &quick)) {
                Ok(answer) if is_answer(&answer) => Ok(answer),
                _ => search(py, context, |context| question(context.solver()?, &game, &limits)),
            }
        })
    }
}

fn search<T: Send>(
    py: Python<'_>,
    context: &mut EngineContext,
    work: impl FnOnce(&mut EngineContext) -> Result<T, Error> + Send,
) -> PyResult<T> {
    let watch = context.watch.clone();
    interruptible(py, &watch, |_| Ok(()), || work(context))?.map_err(no_answer)
}
