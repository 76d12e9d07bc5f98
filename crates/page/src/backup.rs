//! Combining a backup's settings and progress with the browser's. The page adds the rest itself,
//! since it need not read a game or a bookmark to do that.

use connect4_session::Settings;
use connect4_session::formats::{read_progress, read_settings, write_changed_settings};
use connect4_session::words::page as text;

use crate::progress_merge::merge_progress;
use crate::protocol::{Profile, StoredFile};

/// The files of the browser's own that can't be read. They are taken out of `here`.
pub(crate) fn take_unreadable(here: &mut Profile) -> Vec<StoredFile> {
    let mut unreadable = Vec::new();
    if here.settings.take_if(|file| read_settings(file.as_bytes()).is_err()).is_some() {
        unreadable.push(StoredFile::Settings);
    }
    if here.progress.take_if(|file| read_progress(file.as_bytes()).is_err()).is_some() {
        unreadable.push(StoredFile::Progress);
    }
    unreadable
}

/// What the browser should have once `backup` is loaded, or why it can't be, in words.
pub(crate) fn merge(here: &Profile, backup: &Profile) -> Result<Profile, String> {
    let read = |profile: &Profile| match &profile.settings {
        Some(file) => read_settings(file.as_bytes()).map_err(text::bad_settings_in_backup),
        None => Ok(Settings::default()),
    };
    // A setting that was changed in this browser stays, and the backup gives the others.
    let settings = write_changed_settings(&read(backup)?, &Settings::default(), &read(here)?);
    let merged = merge_progress(here, backup).map_err(text::bad_progress_in_backup)?;
    Ok(Profile {
        id: here.id.clone(),
        settings: Some(settings),
        progress: Some(merged.progress),
        sources: merged.sources,
    })
}
