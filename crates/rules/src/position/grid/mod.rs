//! A position as rows of cells, in any frame and any symbols.
//!
//! What is public here is for the project's own importer, and has no stable interface.
//! `cells` cuts a line into cells, `sorting` tells rows from words, `finding` puts the rows
//! together, `margins` takes off their labels and frames, and `reading` works out what the
//! symbols mean.

mod beside_words;
mod cells;
mod finding;
mod guess;
mod margins;
mod options;
mod reading;
mod sorting;
mod symbols;
mod text;
mod turn;
mod unread;

pub use cells::{is_date_or_time, list_cells};
pub use finding::find_grids;
pub use options::{Caption, GridOptions, Layout, Reading, Start};
pub use sorting::could_be_row;
pub use unread::{Grid, names_its_line};
