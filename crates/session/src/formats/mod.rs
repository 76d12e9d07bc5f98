//! Positions, saved games, bookmarks and settings, from bytes and to text. A host does the storing.

mod bookmark;
mod import;
mod record;
mod record_file;
mod settings_file;

pub use bookmark::{Bookmark, read_bookmark, write_bookmark};
pub use import::{
    Assumption, Claim, Entry, Form, ImportError, ImportHints, Imported, LineReader, link_query,
    message_query, read_game, read_link_query, read_positions, reader_for_stream, stands_alone,
};
pub use record::{EarlyEnd, Record, game_as_text};
pub use record_file::{FieldError, RecordError, write_record};
pub(crate) use record_file::{RECORD_END, RECORD_HEADING, RECORD_KEYS, RECORD_VERSION};
pub(crate) use settings_file::SETTINGS_VERSION;
pub use settings_file::{SettingsError, read_settings, write_changed_settings};
