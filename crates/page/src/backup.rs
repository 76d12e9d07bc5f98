//! Combining a backup's settings and progress with the browser's. The page adds the rest itself,
//! since it need not read a game or a bookmark to do that.

use connect4_formats::{
    JsonFileError, Progress, ResultSource, Settings, SourcedProgress, read_progress, read_settings,
    write_changed_settings, write_progress,
};
use connect4_session::BrowserFileError;

use crate::protocol::{Profile, StoredFile, StoredSource};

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

/// What the browser should have once `backup` is loaded.
pub(crate) fn merge(here: &Profile, backup: &Profile) -> Result<Profile, BrowserFileError> {
    let read = |profile: &Profile| match &profile.settings {
        Some(file) => read_settings(file.as_bytes()).map_err(BrowserFileError::Settings),
        None => Ok(Settings::default()),
    };
    // A setting that was changed in this browser stays, and the backup gives the others.
    let (mut backups, mut own) = (read(backup)?, read(here)?);
    // The two may have counted the same games, so their tallies are not added up.
    backups.tallies.keep_longer(&std::mem::take(&mut own.tallies));
    let settings = write_changed_settings(&backups, &Settings::default(), &own);
    let merged = with_merged_progress(here, backup).map_err(BrowserFileError::Progress)?;
    Ok(Profile { settings: Some(settings), ..merged })
}

fn with_merged_progress(here: &Profile, backup: &Profile) -> Result<Profile, JsonFileError> {
    let mut progress = progress_of(here)?;
    if here.progress.is_none() {
        // This browser may have lost its results. It takes a new name, so that its empty progress
        // does not replace the results that backups hold under the old one.
        progress.name.push('+');
    }
    progress.merge(progress_of(backup)?);
    // The sum of two files may be too long to read again.
    let total = write_progress(&progress.total);
    read_progress(total.as_bytes())?;
    let stored = |ResultSource { name, revision, results }| StoredSource {
        name,
        revision,
        results: write_progress(&results),
    };
    Ok(Profile {
        id: progress.name,
        progress: Some(total),
        sources: progress.others.into_iter().map(stored).collect(),
        ..here.clone()
    })
}

fn progress_of(profile: &Profile) -> Result<SourcedProgress, JsonFileError> {
    let mut others = Vec::new();
    for StoredSource { name, revision, results } in &profile.sources {
        let results = read_progress(results.as_bytes())?;
        others.push(ResultSource { name: name.clone(), revision: *revision, results });
    }
    let total = match &profile.progress {
        Some(file) => read_progress(file.as_bytes())?,
        None => Progress::default(),
    };
    Ok(SourcedProgress { name: profile.id.clone(), revision: profile.revision, total, others })
}
