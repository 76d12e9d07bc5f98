//! Learns the evaluation of large boards from games that it plays against itself.
//!
//! [`play()`] adds games to a file, with the value and the best move that a short search found in
//! each position. Late positions have the solver's exact outcome instead. [`fit()`] teaches the
//! network to foresee those. A better network plays better games, so the two are run in rounds.

mod fit;
mod play;
mod record;
mod tape;
mod units;

pub use fit::fit;
pub use play::play;
