//! Numbers and names from Python, checked.

use std::ops::RangeInclusive;
use std::time::Duration;

use connect4_engine::{Level, Options};
use connect4_formats::BoardSize;
use connect4_rules::Rules;
use pyo3::exceptions::{PyOSError, PyOverflowError};
use pyo3::prelude::*;

use crate::errors::{bad_value, no_such_column, reworded, wrong_type};

/// The most threads that can be asked for.
const MAX_THREADS: u64 = 1024;
/// The most memory that can be asked for, which is a TiB.
const MAX_MEMORY_MIB: u64 = 1 << 20;

/// An argument that may be left out, or be `None`.
pub type Optional<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// The argument called `name`, which must be a whole number in `range`.
pub fn whole(name: &str, value: &Bound<'_, PyAny>, range: RangeInclusive<u64>) -> PyResult<u64> {
    let wanted = || format!("{name} is a whole number from {} to {}", range.start(), range.end());
    match value.extract() {
        Ok(number) if range.contains(&number) => Ok(number),
        Err(error) if !is_overflow(value.py(), &error) => {
            Err(reworded(value.py(), error, |_| wrong_type(&wanted(), value)))
        }
        _ => Err(bad_value(format_args!("{}, not {value}", wanted()))),
    }
}

/// A column. The game checks that it has one so far to the right.
pub fn column(value: &Bound<'_, PyAny>, rules: Rules) -> PyResult<usize> {
    value.extract().map_err(|error| {
        if is_overflow(value.py(), &error) {
            bad_value(no_such_column(value, rules))
        } else {
            reworded(value.py(), error, |_| wrong_type("a column is a whole number", value))
        }
    })
}

fn is_overflow(py: Python<'_>, error: &PyErr) -> bool {
    error.is_instance_of::<PyOverflowError>(py)
}

/// The parts of a board's size that were given.
#[derive(Clone, Copy, Default)]
pub struct Size {
    /// The height.
    pub rows: Option<usize>,
    /// The width.
    pub columns: Option<usize>,
    /// The length of a winning line.
    pub connect: Option<usize>,
}

impl Size {
    /// Checks each part on its own.
    pub fn new(rows: Optional, columns: Optional, connect: Optional) -> PyResult<Self> {
        let part = |name: &str, value: Optional, least: usize| -> PyResult<Option<usize>> {
            let Some(value) = value else { return Ok(None) };
            Ok(Some(whole(name, value, least as u64..=Rules::MAX_SIDE as u64)? as usize))
        };
        Ok(Self {
            rows: part("rows", rows, 1)?,
            columns: part("columns", columns, 1)?,
            connect: part("connect", connect, Rules::MIN_CONNECT)?,
        })
    }

    /// The size of `rules`, with the given parts laid over it.
    pub fn laid_over(self, rules: Rules) -> BoardSize {
        BoardSize {
            rows: self.rows.unwrap_or(rules.rows()),
            columns: self.columns.unwrap_or(rules.columns()),
            connect: self.connect.unwrap_or(rules.connect()),
        }
    }

    /// The board, which is the classic one where nothing was given.
    pub fn rules(self) -> PyResult<Rules> {
        self.laid_over(Rules::CLASSIC).rules().map_err(bad_value)
    }
}

/// What a search may use.
pub fn options(threads: Optional, memory_mib: &Bound<'_, PyAny>, book: bool) -> PyResult<Options> {
    let memory_mib = whole("memory_mib", memory_mib, 1..=MAX_MEMORY_MIB)?;
    let mut options = Options::default().memory_mib(memory_mib as usize);
    if let Some(threads) = threads {
        options = options.threads(whole("threads", threads, 1..=MAX_THREADS)? as usize);
    }
    Ok(if book { options } else { options.book(None) })
}

/// A time limit, from seconds.
pub fn time_limit(value: Optional) -> PyResult<Option<Duration>> {
    const WANTED: &str = "time_limit is a number of seconds above 0";
    let Some(value) = value else { return Ok(None) };
    let seconds: f64 = value
        .extract()
        .map_err(|error| reworded(value.py(), error, |_| wrong_type(WANTED, value)))?;
    if seconds > 0.0 {
        Ok(Some(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)))
    } else {
        Err(bad_value(format_args!("{WANTED}, not {value}")))
    }
}

/// The level with this name.
pub fn level(value: &Bound<'_, PyAny>) -> PyResult<Level> {
    let name: String = value.extract().map_err(|error| {
        reworded(value.py(), error, |_| wrong_type("a level is a name or a function", value))
    })?;
    name.parse().map_err(|levels| bad_value(format_args!("there is no level {name:?}; {levels}")))
}

/// The name of a level, as LEVELS spells it.
#[pyfunction]
pub fn checked_level(name: &Bound<'_, PyAny>) -> PyResult<&'static str> {
    Ok(level(name)?.name())
}

/// Raises an error unless `seconds` is a time limit.
#[pyfunction]
pub fn check_time_limit(seconds: Optional) -> PyResult<()> {
    time_limit(seconds)?;
    Ok(())
}

/// The seed or, for None, a new one.
#[pyfunction]
pub fn checked_seed(seed: Optional) -> PyResult<u64> {
    match seed {
        Some(seed) => whole("seed", seed, 0..=u64::MAX),
        None => getrandom::u64().map_err(|error| PyOSError::new_err(error.to_string())),
    }
}
