//! Reads positions in any form that people have them in: moves, a FEN, a link, a grid, JSON, a
//! table or a saved game. Every line is used, or refused by its number, or said to be passed over.
//!
//! `reader` takes a text through four steps:
//!
//! 1. `batch` gathers the lines that must be read together. That is usually all of a file, and one
//!    line of a *stream*, whose writer may wait for each answer.
//! 2. `splitter` cuts a batch into *items*, each of which is the text of one position.
//! 3. `conventions` works out what holds for the whole text, such as which symbol moves first.
//! 4. Each `item` is read, by `one_line`, `grids` or `values`.
//!
//! These terms are used throughout:
//!
//! - A *grid* is a board drawn in rows. A *list of cells* is a board with no breaks between rows.
//! - *Words* are text that holds no position, such as a title. They are passed over, and the
//!   reader is told so. A *comment* starts with `#`, and is dropped in silence.
//! - A *numbered turn* is a move of each side as a book prints it: `2. e1 c1`.
//! - A *claim* is a score or a result that comes with a position: the `-2` in `4453 -2`.

mod batch;
mod conventions;
mod error;
mod grids;
mod hints;
mod imported;
mod item;
mod joining;
mod json;
mod line_kinds;
mod link;
mod names;
mod one_line;
mod reader;
mod splitter;
mod table;
mod values;

pub use error::ImportError;
pub use hints::{Form, ImportHints};
pub use imported::{Assumption, Claim, Entry, Imported};
pub use link::read_link_query;
pub use reader::{read_game, read_positions};
