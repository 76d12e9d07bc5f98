//! The two ways to play in a terminal.

mod board;
pub mod full_screen;
mod games_menu;
pub mod graph;
pub mod line_mode;
mod overlay;
mod panel;
mod players_menu;
mod screen;
mod view;
