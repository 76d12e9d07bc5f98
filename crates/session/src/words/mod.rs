//! Everything that a player reads, in every front end. To translate the game, translate
//! this folder, and the messages of the rules and the engine that it quotes.
//!
//! Nothing here decides anything. It turns typed values into text.

pub mod board;
pub(crate) mod buttons;
mod coach;
pub(crate) mod dialogs;
mod editor;
mod errors;
pub(crate) mod game;
mod grammar;
pub(crate) mod help;
pub mod import;
pub mod line_mode;
pub mod network;
mod notices;
pub mod online;
pub mod page;
pub(crate) mod panel;
pub mod review;
pub mod terminal;
mod voice;
pub mod window;

pub(crate) use game::player_by_colour;
pub use game::shown_player;
pub use grammar::count;
pub(crate) use grammar::sentence;
pub use voice::Voice;
