//! The positions that a command is given, in any form and any number.

mod answering;
mod sequence;

pub use answering::{Answered, answer_each, for_each, result_name};
pub use sequence::{Position, Positions};
