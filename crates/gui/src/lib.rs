//! Internal to `connect4`, with no stable interface: the window and its sound.
//!
//! It draws what a [`connect4_session::Session`] holds and sends it commands.
//! Every picture is drawn as vectors, and the click is computed, so there are no
//! asset files.

mod app;
mod board;
mod coach;
mod dialogs;
mod fonts;
mod header;
mod icon;
mod keys;
mod launch;
mod sound;
mod theme;
mod toolbar;

pub use app::App;
pub use launch::{WindowError, run};
