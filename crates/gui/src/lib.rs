//! Internal to `connect4`, with no stable interface: the window and its sound.
//!
//! It draws a session's view. Each part of the window returns the commands that the
//! player gave in it, and `app` alone sends them. Every picture is drawn as vectors,
//! and the click is computed, so there are no asset files.

mod app;
mod art;
mod bidi;
mod board;
mod celebration;
mod coach;
#[cfg(target_os = "linux")]
mod desktop_theme;
mod dialogs;
mod double_clicks;
mod fonts;
mod header;
mod icon;
mod icons;
mod input_order;
mod keys;
mod launch;
mod sound;
mod theme;
mod toolbar;
mod widgets;
mod window_size;

pub use app::App;
pub use launch::{WindowError, run, show_failure};
pub use sound::Sound;
