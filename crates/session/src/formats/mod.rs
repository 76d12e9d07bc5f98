//! The saved game and the settings file, from bytes and to text. A host does the storing.

mod import;
mod record;
mod record_file;
mod settings_file;

pub use import::{ImportError, ImportHints, Imported, read_game};
pub use record::Record;
pub use record_file::{FieldError, RecordError, write_record};
pub(crate) use record_file::{RECORD_END, RECORD_HEADING, RECORD_KEYS, RECORD_VERSION};
pub(crate) use settings_file::SETTINGS_VERSION;
pub use settings_file::{SettingsError, read_settings, write_changed_settings};
