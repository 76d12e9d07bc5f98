//! The referee of a tournament: who takes part, who plays whom and when, and who is ahead.
//!
//! A [`Tournament`] plays no game itself. It lists [`Pairing`]s, makes a [`Match`](crate::Match) for
//! each, and is told how that ends. The table and the bracket are never stored: they follow from
//! the pairings.

mod actions;
mod arena;
mod data;
mod entries;
mod games;
mod knockout;
mod overview;
mod pairing;
mod plan;
mod round_robin;
mod table;
mod terms;

pub use data::{Attendance, Player, Tournament};
pub use knockout::{Bracket, Decider, Duel, Slot};
pub use overview::{Overview, Prospect};
pub use pairing::{Pairing, Verdict};
pub use table::Standing;
pub use terms::Terms;
