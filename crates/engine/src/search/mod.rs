//! The exact search: null windows over a shared table, on any number of threads.

mod children;
mod follow_up;
mod goal;
mod hold_off;
mod interruption;
mod last_lines;
mod node;
mod prover;
mod question;
#[cfg(feature = "training")]
pub(crate) mod sampling;
mod searcher;
mod shared_search;
mod static_bounds;
mod threads;

pub(crate) use goal::Goal;
pub(crate) use prover::{NODES_ALONE, Prover};
pub(crate) use question::Question;
