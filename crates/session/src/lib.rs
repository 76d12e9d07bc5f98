//! Internal to `connect4`, with no stable interface: one sitting at a game.
//!
//! The window and the terminal are two views of a [`Session`]. They send it
//! [`Command`]s and draw what it holds. Nothing here touches a screen.

#![forbid(unsafe_code)]

pub mod coach;
mod cursor;
mod dice;
mod files;
mod keeping;
mod players;
mod position;
mod rounds;
mod seats;
mod session;
mod settings;
pub mod text;
pub mod words;
mod worker;

pub use cursor::{Cursor, CursorKey};
pub use dice::Dice;
pub use files::{Folders, typed_path};
pub use keeping::{Imported, Record, StoredGame, read_game, read_game_file};
pub use players::{MAX_NAME_LENGTH, PlayerError, checked_name, checked_players};
pub use position::read_fen;
pub use seats::{Controller, Seat, Sitter};
pub use session::{Coaching, Command, Mark, Refusal, SaveError, Session, Setup};
pub use settings::{BoardSize, Settings, SettingsFile, Theme};
pub use worker::{Desk, Waker};
