//! Reads positions in any form that people have them in.
//!
//! `whole_text` is the way in. `shape` tells whether a text is a saved game, grids, or a
//! position on each line. `line_reader` reads the last kind a line at a time, so it can be of
//! any length, with `one_line`, `link`, `json` and `table`. `grids` is the way to the rules' one grid reader.

mod error;
mod grids;
mod hints;
mod imported;
mod joining;
mod json;
mod line_reader;
mod link;
mod one_line;
mod shape;
mod table;
mod table_header;
mod whole_text;

pub use error::ImportError;
pub use hints::{Form, ImportHints};
pub use imported::{Assumption, Claim, Entry, Imported};
pub use line_reader::LineReader;
pub use link::{link_query, message_query, read_link_query};
pub use whole_text::{
    read_game, read_many_positions, read_positions, reader_for_stream, stands_alone,
};
