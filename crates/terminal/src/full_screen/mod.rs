//! The game on the whole screen.

mod board;
mod board_scale;
mod button_menu;
mod cell_look;
mod games_menu;
mod input;
mod layout;
mod link_menus;
mod overlay;
mod palette;
mod panel;
mod players_menu;
mod run;
mod screen;
mod scroll;
#[cfg(test)]
mod tests;

pub use run::run;
