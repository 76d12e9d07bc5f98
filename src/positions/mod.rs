//! The positions that a command is given, in any form and any number.

mod answering;
mod feed;
mod remarks;
mod sequence;
mod stream;

pub use answering::{Answered, answer_each, for_each, result_name};
pub use feed::LineFeed;
pub use sequence::{Position, Positions};
