//! The settings file.

use std::io;
use std::path::PathBuf;

use connect4_formats::{Settings, read_settings, write_changed_settings};
use connect4_session::Problem;

use crate::{Folders, files};

/// The remembered settings, or the defaults if there are none. A file that can't be read
/// is left as it is.
pub fn load_settings(folders: &Folders) -> Result<Settings, Problem> {
    let path = path_in(folders);
    files::read_or_default(&path, read_settings)
        .map_err(|error| Problem::SettingsUnreadable(Some(path), error))
}

/// Stores what differs between `before` and `after`.
pub(crate) fn store_changes(
    folders: &Folders,
    before: &Settings,
    after: &Settings,
) -> io::Result<()> {
    let path = path_in(folders);
    let stored = files::read_to_replace(&path, read_settings)?;
    files::create_folder(&folders.config)?;
    files::replace_file(&path, write_changed_settings(&stored, before, after))
}

fn path_in(folders: &Folders) -> PathBuf {
    folders.config.join("settings.json")
}
