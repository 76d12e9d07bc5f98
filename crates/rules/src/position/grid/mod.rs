//! A position as rows of cells, in any frame and any symbols.
//!
//! What is public here is for the project's own importer, and has no stable interface. `cells`
//! finds the row on a line, `sorting` tells rows from words and frames, `finding` puts the rows
//! together, and `reading` works out what the symbols mean.

mod cells;
mod finding;
mod options;
mod reading;
mod sorting;
mod symbols;
mod text;
mod turn;
mod unread;

pub use cells::{could_be_row, has_word, is_date_or_time, list_in};
pub use finding::find_grids;
pub use options::{Caption, GridOptions, Layout, Reading, Start};
pub use unread::{Grid, names_its_line};
