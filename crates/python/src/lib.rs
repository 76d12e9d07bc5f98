//! Internal to `connect4`, with no stable interface: the module `connect4_engine._native`.
//!
//! `Game`, `VectorEnv` and `read_games` are public in Python, and their doc comments are their
//! docstrings. The Python half wraps the rest. `_native.pyi` has the types of all of it.

#![forbid(unsafe_code)]

mod arguments;
mod arrays;
mod batch;
mod engine;
mod errors;
mod game;
mod game_class;
mod interrupt;
mod picture;
mod reading;
mod review;
mod vector;

use connect4_engine::Level;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

/// The native half of connect4_engine.
#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    let levels = PyTuple::new(module.py(), Level::ALL.iter().map(|level| level.name()))?;
    module.add("LEVELS", levels)?;
    module.add("FULL", batch::FULL)?;
    module.add("UNPROVEN", batch::UNPROVEN)?;
    module.add("COLOURS", picture::COLOURS)?;
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<batch::Batch>()?;
    module.add_class::<engine::Engine>()?;
    module.add_class::<game_class::PyGame>()?;
    module.add_class::<vector::VectorEnv>()?;
    module.add_function(wrap_pyfunction!(arguments::check_time_limit, module)?)?;
    module.add_function(wrap_pyfunction!(arguments::checked_level, module)?)?;
    module.add_function(wrap_pyfunction!(arguments::checked_seed, module)?)?;
    module.add_function(wrap_pyfunction!(reading::read_games, module)?)
}
