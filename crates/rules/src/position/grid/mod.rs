//! Reads a position that is drawn as rows of cells, in any frame and any symbols.
//!
//! This module is public with the `grid-internals` feature, and may change in any release.
//! [`Game::from_grid`](crate::Game::from_grid) is the stable way to read a grid.
//!
//! ```text
//! Game 12               a caption: words that go with the grid
//!   1 2 3 4             labels
//! +---------+           a frame, which is drawn with ornaments
//! | . . . . |           a row of four cells, between bars
//! | . x o . |  x to go  a row with a remark, which is a caption too
//! +---------+
//! ```
//!
//! A *symbol* is the text of a cell, such as `x`, `2`, `red` or `:red_circle:`. A *blank* cell has
//! no text at all, like the middle one of `|x| |o|`.
//!
//! Reading has two steps. `find_grids` finds the rows in a text and puts them together, without
//! knowing what their symbols mean. `Grid::read` then works that out, and gives the position.

// The first step runs through `cells` (the row on one line), `sorting` (which lines are rows) and
// `finding` (which rows belong together), and gives the type in `unread`. The second is `reading`,
// which asks `turn` what the captions say. Both use `symbols`.

mod cells;
mod finding;
mod options;
mod reading;
#[cfg(feature = "grid-internals")]
mod single_line;
mod sorting;
mod symbols;
mod text;
mod turn;
mod unread;

#[cfg(feature = "grid-internals")]
pub use self::{
    cells::{has_word, is_date_or_time},
    finding::find_grids,
    options::{Caption, GridOptions, Layout, Reading, Start},
    single_line::{could_be_row, list_in},
    unread::Grid,
};
