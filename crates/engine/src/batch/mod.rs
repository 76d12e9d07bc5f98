//! Many positions at once, for datasets and for the Python package.

mod boards;
mod workers;

pub use boards::{Boards, Ending};
pub use workers::Workers;
