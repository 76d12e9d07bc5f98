//! The game on the whole screen.

mod board;
mod board_scale;
mod cell_look;
mod form;
mod form_lines;
mod input;
mod layout;
mod overlay;
mod palette;
mod panel;
mod run;
mod screen;
mod scroll;
#[cfg(test)]
mod tests;

pub use run::run;
