//! Learns the move order from the solver's own searches of random positions.
//!
//! [`collect()`] samples the nodes at which one move was enough, and measures what
//! each move would have cost there. [`fit()`] teaches the order to try the cheapest
//! first. A better order changes the costs, so the two are run in rounds.
//!
//! The module [`evaluation`] trains the network that estimates large boards.
//!
//! This module comes with the `training` feature, and may change in any release.

mod classic;
mod collect;
mod descent;
pub mod evaluation;
mod features;
mod fit;
mod loss;
mod model;
mod network;
mod sample;

pub use collect::{Boards, collect};
pub use fit::fit;
