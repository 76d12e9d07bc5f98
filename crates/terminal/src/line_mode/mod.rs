//! A command a line, and plain text back: for pipes and screen readers.
//!
//! Scripts type and read these lines, so they are in English whatever the player's language.

mod console;
mod desk;
mod input;
mod link;
mod run;

pub use console::LineModeError;
pub use run::run;
