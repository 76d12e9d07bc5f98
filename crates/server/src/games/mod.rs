//! Games by link, and tournaments. One thread owns them all and their database, so nothing here is locked.
//!
//! It takes every order that is waiting, carries them out, commits once, and only then answers
//! and tells the sockets. So nobody hears of a change that a crash could lose.

mod batch;
mod damage;
mod database;
mod deadlines;
mod folder;
mod game_thread;
mod hall;
mod halls;
mod handle;
mod order;
mod room;
mod rooms;
mod secrets;
mod snapshot;
mod subscription;
#[cfg(test)]
mod tests;
mod tournament_snapshot;
mod uptime;

pub use database::Database;
pub use folder::OpenError;
pub(crate) use handle::{Games, checked_terms};
pub(crate) use order::Via;
pub(crate) use secrets::Token;
pub(crate) use snapshot::Snapshot;
pub(crate) use subscription::{Subscription, TournamentSubscription};
pub(crate) use tournament_snapshot::TournamentSnapshot;
