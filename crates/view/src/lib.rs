//! Internal to `connect4`, with no stable interface: what a session looks like.
//!
//! A [`View`] is everything that a front end draws, as plain data with its words filled in. Text
//! in it is only for showing: whatever a front end needs to know, it learns from a typed field.
//!
//! ```
//! use connect4_session::{BoardCommand, Session, Setup};
//! use connect4_view::Presentation;
//!
//! let mut session = Session::new(Setup::default());
//! session.apply(BoardCommand::Drop(3).into()).unwrap();
//! assert_eq!(connect4_view::view(&session, &Presentation::default()).status.text, "Player 2's turn");
//! ```

#![forbid(unsafe_code)]

mod advice;
mod board;
mod data;
mod dialogs;
mod keys;
mod listed_games;
mod markup;
mod modes;
mod notices;
mod presentation;
mod problems;
mod review;
mod scene;
mod screen;
mod toolbar;
#[cfg(feature = "typescript")]
mod typescript;

pub use data::*;
pub use presentation::{Addresses, Capabilities, Presentation};
pub use review::printed_review;
pub use screen::{key_bindings, view};
