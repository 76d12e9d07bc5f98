//! Positions with their scores, to train on.

mod depths;
mod file;
mod format;
mod sampler;

pub use depths::Depths;
pub use file::DatasetFile;
pub use format::{Format, Rows};
pub use sampler::{Play, Sampler};
