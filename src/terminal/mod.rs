//! The two ways to play in a terminal.

mod board;
pub mod full_screen;
pub mod line_mode;
mod players_menu;
mod screen;
mod view;
