//! Internal to `connect4`, with no stable interface: what the game stores and reads.
//!
//! It turns bytes into saved games, settings, progress, bookmarks and positions, and turns those
//! back into text. It opens no file itself. Its errors are typed values, and `connect4-words` has
//! their sentences.

#![forbid(unsafe_code)]

mod bookmark;
mod colour;
mod import;
mod json_file;
mod link;
mod names;
mod opening_misses;
mod progress;
mod progress_file;
mod progress_merge;
mod record;
mod record_file;
mod seats;
mod settings;
mod settings_file;
mod system_error;
mod tally;
pub mod text;

pub use bookmark::{Bookmark, read_bookmark, write_bookmark};
pub use colour::Colour;
pub use connect4_online::MAX_NAME_LENGTH;
pub use import::{
    Assumption, Claim, Entry, Form, ImportError, ImportHints, Imported, read_game, read_link_query,
    read_positions,
};
pub use json_file::JsonFileError;
pub use link::{link_query, message_query};
pub use names::{PlayerError, checked_name, checked_players};
pub use opening_misses::{OpeningMisses, Practice};
pub use progress::{GameResult, Mistake, Progress, ProgressChange, Results, Rival};
pub use progress_file::{read_progress, write_progress};
pub use progress_merge::{ResultSource, SourcedProgress};
pub use record::{ByMessage, EarlyEnd, Leg, Record, game_as_text};
pub use record_file::{
    FieldError, RECORD_END, RECORD_HEADING, RECORD_KEYS, RecordError, read_saved_game,
    rewrite_record, write_record,
};
pub use seats::{Controller, Participant, Seat, UnknownController};
pub use settings::{BoardSize, DiscSet, InvalidSettings, Settings, TextSize, Theme};
pub use settings_file::{read_settings, write_changed_settings};
pub use system_error::SystemError;
pub use tally::{Tallies, Tally};
