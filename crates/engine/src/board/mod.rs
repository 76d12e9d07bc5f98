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
//!
//! A *step* is the shift that leads from a cell to its neighbour in one direction. Here it is 1 for
//! up, 4 for across, and 5 and 3 for the diagonals. *Sideways* means any direction but up. A line
//! is named by its step and its *first cell*, which is the one with the lowest bit. So one word
//! can hold any number of lines that have the same step.

mod geometry;
mod long_word;
mod position;
pub(crate) mod shape;
mod word;

pub(crate) use geometry::{AnyLine, Classic, Four, Geometry, ThirteenByFour};
pub(crate) use long_word::{Huge, Wide};
pub(crate) use position::{Discs, Position};
pub(crate) use shape::{MAX_BOARD_BITS, MAX_WORD_BITS, MOST_SCORE, Shape, board_bits};
pub(crate) use word::Word;
