//! Everything that a player reads, in every front end. To translate the game, translate
//! this folder, the course of lessons, and the messages of the rules and the engine that it quotes.
//!
//! Nothing here decides anything. It turns typed values into text.

pub mod board;
pub(crate) mod buttons;
pub(crate) mod dialogs;
mod editor;
mod errors;
pub(crate) mod game;
mod grammar;
pub(crate) mod help;
mod hints;
pub mod import;
pub mod line_mode;
mod narration;
pub mod network;
mod notices;
pub mod online;
pub mod page;
pub(crate) mod panel;
mod plans;
pub(crate) mod progress;
pub(crate) mod puzzles;
mod reasons;
pub mod review;
pub mod terminal;
mod verdicts;
mod voice;
pub mod window;

pub(crate) use game::player_by_colour;
pub use game::shown_player;
pub use grammar::count;
pub(crate) use grammar::sentence;
pub use voice::Voice;
