//! The engine behind `analyze_many`, which hands it one part of the batch at a time.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use connect4_engine::batch::Workers;
use connect4_engine::{Bounds, Error, Limits, Opponent, Options, Solver, Watch};
use connect4_rules::{Game, Rules};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::arguments::Size;
use crate::arrays::{Discs, read_if_array};
use crate::errors::{about, bad_value, no_answer};
use crate::interrupt::interruptible;
use crate::reading::Reader;

/// In place of the score of a full column.
pub const FULL: i8 = i8::MIN;
/// In place of a score that was not proven in time.
pub const UNPROVEN: i8 = FULL + 1;

/// One call of `analyze_many`.
#[pyclass(module = "connect4_engine._native")]
pub struct Batch {
    workers: Workers,
    time: Option<Duration>,
    /// The board of the first game, which all must share.
    rules: Option<Rules>,
}

/// An item of the batch, as far as the interpreter is needed to read it.
enum Item {
    Game(Game),
    Discs(Discs),
}

#[pymethods]
impl Batch {
    #[getter]
    fn columns(&self) -> usize {
        self.rules.unwrap_or_default().columns()
    }

    /// Raises what `analyze` would for `items`, of which the first has the index `start`.
    fn check(
        &mut self,
        py: Python<'_>,
        items: Vec<Bound<'_, PyAny>>,
        start: usize,
    ) -> PyResult<()> {
        self.read_all(py, &items, start)?;
        Ok(())
    }

    /// A byte for each column of each item. `progress` hears how many of the batch are done.
    fn analyze<'py>(
        &mut self,
        py: Python<'py>,
        items: Vec<Bound<'py, PyAny>>,
        start: usize,
        progress: Py<PyAny>,
    ) -> PyResult<Bound<'py, PyBytes>> {
        let games = self.read_all(py, &items, start)?;
        let watch = Watch::default();
        let mut limits = Limits::default().watch(watch.clone());
        if let Some(time) = self.time {
            limits = limits.time(time);
        }
        let done = AtomicUsize::new(start);
        let analyze = |engine: &mut Opponent, game: &Game| -> Result<Vec<i8>, Error> {
            let columns = engine.solver()?.analyze_within(game, &limits)?;
            done.fetch_add(1, Relaxed);
            Ok(columns.into_iter().map(score_or_mark).collect())
        };
        let tick = |py: Python<'_>| progress.call1(py, (done.load(Relaxed),)).map(drop);
        let rows = interruptible(py, &watch, tick, || self.workers.map(&games, analyze))?;
        let rows: Vec<Vec<i8>> = rows.into_iter().collect::<Result<_, _>>().map_err(no_answer)?;
        Ok(PyBytes::new(py, bytemuck::cast_slice(&rows.concat())))
    }
}

impl Batch {
    /// Starts a thread for each that `options` allow. `time` is for each position.
    pub fn new(options: Options, time: Option<Duration>) -> PyResult<Self> {
        Ok(Self { workers: Workers::new(options).map_err(no_answer)?, time, rules: None })
    }

    fn read_all(
        &mut self,
        py: Python<'_>,
        items: &[Bound<'_, PyAny>],
        start: usize,
    ) -> PyResult<Vec<Game>> {
        let at = |index: usize| move |error| about(py, format_args!("games[{index}]"), error);
        let reader = Reader::default();
        let numbered = items.iter().zip(start..);
        let items = numbered.map(|(item, index)| {
            py.check_signals()?;
            read(&reader, item).map_err(at(index))
        });
        let items: Vec<Item> = items.collect::<PyResult<_>>()?;
        let watch = Watch::default();
        let game_of = |_: &mut Opponent, item: &Item| match item {
            _ if watch.is_cancelled() => None,
            Item::Game(game) => Some(Ok(game.clone())),
            Item::Discs(discs) => Some(discs.game()),
        };
        let games = interruptible(py, &watch, |_| Ok(()), || self.workers.map(&items, game_of))?;
        let games = games.into_iter().flatten().zip(start..);
        games.map(|(game, index)| game.and_then(|it| self.accept(it)).map_err(at(index))).collect()
    }

    /// `game`, if it can be scored along with the others.
    fn accept(&mut self, game: Game) -> PyResult<Game> {
        let rules = game.rules();
        let first_rules = *self.rules.get_or_insert(rules);
        if game.is_over() {
            Err(no_answer(Error::GameOver(game.status())))
        } else if !Solver::can_solve(rules) {
            Err(no_answer(Error::BoardTooLarge(rules)))
        } else if rules != first_rules {
            Err(bad_value(format_args!(
                "its board is {rules}, and the first game's is {first_rules}; give each board a \
                 batch of its own"
            )))
        } else {
            Ok(game)
        }
    }
}

fn read(reader: &Reader, item: &Bound<'_, PyAny>) -> PyResult<Item> {
    match read_if_array(item, Size::default())? {
        Some(discs) => Ok(Item::Discs(discs)),
        None => reader.read(item).map(Item::Game),
    }
}

fn score_or_mark(bounds: Option<Bounds>) -> i8 {
    match bounds.map(Bounds::exact) {
        // No board that can be solved has a score past 63.
        Some(Some(score)) => score.value() as i8,
        Some(None) => UNPROVEN,
        None => FULL,
    }
}
