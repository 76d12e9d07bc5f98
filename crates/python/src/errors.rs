//! The exceptions that faults become.

use std::fmt::Display;

use connect4_engine::Error;
use connect4_rules::{MoveError, Rules};
use pyo3::exceptions::{PyMemoryError, PyOSError, PyOverflowError, PyTypeError, PyValueError};
use pyo3::import_exception;
use pyo3::prelude::*;

import_exception!(connect4_engine._errors, OutOfTime);
import_exception!(connect4_engine._errors, WrongType);

/// A `ValueError`.
pub fn bad_value(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// The error for a `value` that is not what is `wanted`, as in "a column is a whole number".
pub fn wrong_type(wanted: &str, value: &Bound<'_, PyAny>) -> PyErr {
    match value.get_type().name() {
        Ok(name) => WrongType::new_err(format!("{wanted}, not {name}")),
        Err(error) => error,
    }
}

/// `clearer`, if `error` says that a value could not be converted. Converting can run Python code,
/// so anything else may be raised too, such as Ctrl-C's `KeyboardInterrupt`. That is passed on.
pub fn reworded(py: Python<'_>, error: PyErr, clearer: impl FnOnce(&PyErr) -> PyErr) -> PyErr {
    let is_about_value = error.is_instance_of::<PyTypeError>(py)
        || error.is_instance_of::<PyValueError>(py)
        || error.is_instance_of::<PyOverflowError>(py);
    if is_about_value { clearer(&error) } else { error }
}

/// `error`, saying which `item` it is about if it is a `ValueError`.
pub fn about(py: Python<'_>, item: impl Display, error: PyErr) -> PyErr {
    let message = format!("{item}: {}", error.value(py));
    if error.is_instance_of::<WrongType>(py) {
        WrongType::new_err(message)
    } else if error.is_instance_of::<PyValueError>(py) {
        bad_value(message)
    } else {
        error
    }
}

/// Says that a board has no such `column`.
pub fn no_such_column(column: impl Display, rules: Rules) -> String {
    format!("there is no column {column}; the columns are 0 to {}", rules.columns() - 1)
}

/// Says why a move is illegal, with columns from 0.
pub fn illegal_move(error: MoveError, rules: Rules) -> String {
    match error {
        MoveError::NoSuchColumn(column) => no_such_column(column, rules),
        MoveError::ColumnFull(column) => format!("column {column} is full"),
        other => other.to_string(),
    }
}

/// The exception for a search that gave no answer.
pub fn no_answer(error: Error) -> PyErr {
    match error {
        Error::Stopped(bounds) => OutOfTime::new_err((bounds.low().value(), bounds.high().value())),
        Error::OutOfMemory(_) => PyMemoryError::new_err(format!("{error} with memory_mib")),
        Error::ThreadRefused => PyOSError::new_err(error.to_string()),
        _ => bad_value(error),
    }
}
