//! Internal to `connect4`, with no stable interface: one sitting at a game.
//!
//! The window and the terminal are two views of a [`Session`]. They send it
//! [`Command`]s and draw what it holds. Nothing here touches a screen.

#![forbid(unsafe_code)]

mod cursor;
mod dice;
mod files;
mod players;
mod rounds;
mod session;
mod settings;
pub mod text;
pub mod words;

pub use cursor::{Cursor, CursorKey};
pub use dice::Dice;
pub use files::Folders;
pub use players::{MAX_NAME_LENGTH, PlayerError, Seat, checked_name, checked_players};
pub use session::{Command, Refusal, Session, Setup};
pub use settings::{BoardSize, Settings, SettingsFile, Theme};
