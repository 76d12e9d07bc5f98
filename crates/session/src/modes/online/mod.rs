//! Playing or watching a game by link.

mod client;
mod link_game;

pub use client::{Connection, Online};
pub use link_game::LinkGame;
