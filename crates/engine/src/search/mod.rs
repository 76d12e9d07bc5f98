//! The exact search: null windows over a shared table, on any number of threads.

mod children;
mod cpu;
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
mod sharing;
mod static_bounds;
mod threads;

#[cfg(target_arch = "x86_64")]
pub(crate) use cpu::{Avx2, Avx512};
pub(crate) use cpu::{Cpu, Portable};
pub(crate) use goal::Goal;
pub(crate) use prover::{NODES_ALONE, Prover};
pub(crate) use question::Question;
