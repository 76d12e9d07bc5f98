//! The file of progress.

use std::io;
use std::path::PathBuf;

use connect4_formats::{Progress, ProgressChange, read_progress, write_progress};
use connect4_session::Problem;

use crate::{Folders, files};

/// The stored progress, or none if there is no file. One that can't be read is left as it is.
pub(crate) fn load(folders: &Folders) -> Result<Progress, Problem> {
    let path = path_in(folders);
    files::read_or_default(&path, read_progress)
        .map_err(|error| Problem::ProgressUnreadable(Some(path), error))
}

/// Makes `change` to the file as it is now, which another copy of the game may have changed.
pub(crate) fn store_change(folders: &Folders, change: &ProgressChange) -> io::Result<()> {
    let path = path_in(folders);
    let mut progress = files::read_to_replace(&path, read_progress)?;
    progress.apply(change);
    files::create_folder(&folders.data)?;
    files::replace_file(&path, write_progress(&progress))
}

fn path_in(folders: &Folders) -> PathBuf {
    folders.data.join("progress.json")
}
