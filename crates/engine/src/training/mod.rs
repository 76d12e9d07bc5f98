//! Learns the move order from the solver's own searches of random 7×6 positions.
//!
//! [`collect`] samples the nodes at which one move was enough, and measures what
//! each move would have cost there. [`fit`] teaches the order to try the cheapest
//! first. A better order changes the costs, so the two are run in rounds.

mod collect;
mod fit;
mod loss;
mod models;
mod sample;

pub use collect::collect;
pub use fit::fit;
