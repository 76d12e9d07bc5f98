//! The dialogs that open over the board.
//!
//! Every dialog that a player can open is a [`Form`]: some [`Values`](crate::Values), which may be
//! none, and the command that confirming it sends. A form with fields has a file here that says
//! what they start as, and what command they stand for.

mod form;
pub mod friend;
pub mod players;
pub mod settings;
mod stack;
mod surroundings;

pub use form::Form;
pub use stack::{Dialog, Dialogs, QuitRisk};
pub use surroundings::Surroundings;
