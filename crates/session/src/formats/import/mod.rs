//! Reads positions in any form that people have them in.
//!
//! `reader` is the way in. It takes as many lines as belong together, which on a stream
//! `stream` decides. `splitter` cuts those lines into positions, and accounts for the words between
//! them. `findings` settles, once for the whole text, what its positions leave open. Each
//! position is then read by `one_line`, `values`, `table` or `grids`.

mod error;
mod findings;
mod grids;
mod hints;
mod imported;
mod item;
mod joining;
mod json;
mod lines;
mod link;
mod names;
mod one_line;
mod reader;
mod splitter;
mod stream;
mod table;
mod values;

pub use error::ImportError;
pub use hints::{Form, ImportHints};
pub use imported::{Assumption, Claim, Entry, Imported};
pub use link::read_link_query;
pub use reader::{read_game, read_positions};
