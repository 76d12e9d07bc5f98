//! Positions, saved games, bookmarks, settings and progress, from bytes and to text. A host does the storing.

mod bookmark;
mod import;
mod json_file;
mod link;
mod progress_file;
mod record;
mod record_file;
mod settings_file;

pub use bookmark::{Bookmark, read_bookmark, write_bookmark};
pub use import::{
    Assumption, Claim, Entry, Form, ImportError, ImportHints, Imported, read_game, read_link_query,
    read_positions,
};
pub(crate) use json_file::FIRST_VERSION;
pub use json_file::JsonFileError;
pub use link::{link_query, message_query};
pub use progress_file::{read_progress, write_progress};
pub use record::{EarlyEnd, KeptGame, Record, game_as_text};
pub use record_file::{FieldError, RecordError, rewrite_record, write_record};
pub(crate) use record_file::{RECORD_END, RECORD_HEADING, RECORD_KEYS, RECORD_VERSION};
pub use settings_file::{read_settings, write_changed_settings};
