//! A position as rows of cells, in any frame and any symbols.
//!
//! What is public here is for the project's own importer, and has no stable interface.
//! `cells` cuts a line into cells, `finding` finds the grids among the lines, `margins`
//! takes off their labels and frames, and `reading` works out what the symbols mean.

mod cells;
mod finding;
mod guess;
mod margins;
mod options;
mod reading;
mod symbols;
mod text;

pub use cells::list_cells;
pub use finding::{Grid, could_start_grid, find_grids};
pub use options::{GridOptions, Layout, Reading};
