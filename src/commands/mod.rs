//! A file for each command.

pub mod analyze;
pub mod arena;
pub mod bench;
pub mod book;
pub mod choose;
pub mod completions;
pub mod dataset;
pub mod engine;
pub mod join;
pub mod lesson;
pub mod manual;
pub mod play;
pub mod puzzle;
pub mod random;
pub mod review;
pub mod serve;
pub mod show;
pub mod solve;
pub mod window;
