//! Games on disk and on the clipboard.

mod import;
mod keeper;
mod record;
mod shelf;

pub use import::{Imported, read_game, read_game_file};
pub(crate) use keeper::Keeper;
pub use record::Record;
pub(crate) use shelf::Shelf;
pub use shelf::StoredGame;
