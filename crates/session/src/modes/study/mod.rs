//! Studying a game: stepping through it, trying other lines, and looking at its mistakes.

mod cache;
mod moments;
mod review;
mod subject;

pub use review::{Focus, Study};
pub(crate) use subject::Subject;
