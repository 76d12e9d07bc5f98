//! Many positions at once, for datasets and for the Python package.
//!
//! This module comes with the `batch` feature, and may change in any release.

mod boards;
mod workers;

pub use boards::{Boards, Ending};
pub use workers::Workers;
