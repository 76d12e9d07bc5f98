//! What is kept of games by link: a bookmark for each, and each round in the history.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use connect4_session::LinkUpdate;
use connect4_session::formats::{Bookmark, read_bookmark, write_bookmark, write_record};

use crate::{Folders, files, game_store};

const EXTENSION: &str = "json";

pub(crate) fn folder(folders: &Folders) -> PathBuf {
    folders.data.join("links")
}

/// If the history can't take a round, its bookmark stays as it was, and the next look tries again.
pub(crate) fn update(folders: &Folders, update: LinkUpdate) -> io::Result<()> {
    if let Some((round, record)) = &update.for_history {
        let history = game_store::history_folder(folders);
        fs::create_dir_all(&history)?;
        // Named for the round, so that it is there once, however many copies saw it end.
        let path = history.join(format!("link-{}-{round}.{}", update.id, game_store::EXTENSION));
        match files::create(&path, &write_record(record)) {
            Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error),
            _ => {}
        }
    }
    let path = folder(folders).join(format!("{}.{EXTENSION}", update.id));
    let Some(bookmark) = &update.bookmark else {
        return files::allow_missing(fs::remove_file(path));
    };
    fs::create_dir_all(folder(folders))?;
    files::replace_file(&path, write_bookmark(bookmark))
}

/// Up to `count`, the newest first. A file that can't be read is passed over, and left as it is.
pub(crate) fn list(folders: &Folders, count: usize) -> Vec<Bookmark> {
    let paths = files::newest_first(&folder(folders), EXTENSION).into_iter();
    paths
        .filter_map(|(_, path)| read_bookmark(&files::read_small(&path).ok()?))
        .take(count)
        .collect()
}
