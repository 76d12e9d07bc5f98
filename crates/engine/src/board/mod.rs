//! Bitboards.
//!
//! A set of cells is a word with one bit a cell: column after column, each from
//! the bottom up, with one spare bit on top. The spare bit is never set, so a
//! line that is found by shifting can't wrap from one column to the next.
//!
//! ```text
//! 3  7  11    spare
//! 2  6  10
//! 1  5   9
//! 0  4   8
//! ```

mod geometry;
mod position;
mod shape;
mod word;

pub(crate) use geometry::{AnyLine, Classic, Four, Geometry};
pub(crate) use position::{Discs, Position};
pub(crate) use shape::{MAX_BOARD_BITS, Shape, board_bits};
pub(crate) use word::{Wide, Word};
