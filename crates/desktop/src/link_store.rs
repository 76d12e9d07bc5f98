//! What is kept of games by link: a bookmark for each, and each round in the history.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use connect4_formats::{Bookmark, read_bookmark, write_bookmark, write_record};
use connect4_online::GameLink;
use connect4_session::{LinkUpdate, StoredBookmark};

use crate::{Folders, files, game_store};

const EXTENSION: &str = "json";

pub(crate) fn folder(folders: &Folders) -> PathBuf {
    folders.data.join("links")
}

/// If the history can't take a round, its bookmark stays as it was, and the next look tries again.
pub(crate) fn update(folders: &Folders, update: LinkUpdate) -> io::Result<()> {
    if let Some((round, record)) = &update.for_history {
        let history = game_store::history_folder(folders);
        files::create_folder(&history)?;
        // Named for the round, so that it is there once, however many copies saw it end.
        let name = format!("link-{}-{round}.{}", update.link.id, game_store::EXTENSION);
        match files::create(&history.join(name), &write_record(record)) {
            Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error),
            _ => {}
        }
    }
    let path = path_for(&folder(folders), &update.link);
    let Some(bookmark) = &update.bookmark else {
        return files::allow_missing(fs::remove_file(path));
    };
    files::create_folder(&folder(folders))?;
    files::replace_file(&path, write_bookmark(bookmark))
}

/// Up to `count`, the newest first.
pub(crate) fn list(folders: &Folders, count: usize) -> Vec<StoredBookmark> {
    let paths = files::newest_first(&folder(folders), EXTENSION).into_iter().take(count);
    paths
        .map(|(modified, path)| StoredBookmark {
            bookmark: read(&path),
            age: modified.elapsed().unwrap_or_default(),
        })
        .collect()
}

/// The file that has the bookmark for `link`, or else a name that is free. The usual name may be
/// taken by a game with the same id at another address, or by a file that can't be read.
fn path_for(folder: &Path, link: &GameLink) -> PathBuf {
    let id = link.id.as_str();
    let mut paths = files::newest_first(folder, EXTENSION).into_iter().map(|(_, path)| path);
    let own = paths.find(|path| {
        let has_id = path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(id));
        has_id && read(path).is_some_and(|bookmark| bookmark.link == *link)
    });
    own.unwrap_or_else(|| {
        let stems = [id.to_owned()].into_iter().chain((2..).map(|number| format!("{id}-{number}")));
        let mut paths = stems.map(|stem| folder.join(stem).with_extension(EXTENSION));
        paths.find(|path| !path.exists()).expect("the numbers never end")
    })
}

fn read(path: &Path) -> Option<Bookmark> {
    read_bookmark(&files::read_small(path).ok()?)
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, SystemTime};

    use connect4_online::Role;

    use super::*;

    fn folders_in(home: &Path) -> Folders {
        Folders { config: home.into(), data: home.into() }
    }

    fn store(folders: &Folders, link: &str, role: Option<Role>) {
        let link: GameLink = link.parse().unwrap();
        let bookmark = role.map(|role| Bookmark {
            link: link.clone(),
            role,
            opponent: None,
            finished_round: None,
            seat_changes: 0,
            is_result_unseen: false,
        });
        update(folders, LinkUpdate { link, for_history: None, bookmark }).unwrap();
    }

    #[test]
    fn two_servers_with_one_id_keep_a_bookmark_each() {
        let home = tempfile::tempdir().unwrap();
        let folders = folders_in(home.path());
        store(&folders, "example.org/a/?game=abc", Some(Role::Host));
        store(&folders, "example.org/b/?game=abc", Some(Role::Host));
        assert_eq!(list(&folders, 9).len(), 2);

        store(&folders, "example.org/a/?game=abc", None);
        store(&folders, "example.org/b/?game=abc", Some(Role::Guest));
        let [StoredBookmark { bookmark: Some(kept), .. }] = &list(&folders, 9)[..] else {
            panic!()
        };
        assert_eq!((kept.link.server.path(), kept.role), ("/b/", Role::Guest));
    }

    #[test]
    fn a_file_that_cannot_be_read_is_listed_with_its_age_and_never_replaced() {
        let home = tempfile::tempdir().unwrap();
        let folders = folders_in(home.path());
        let path = folder(&folders).join("abc.json");
        fs::create_dir(folder(&folders)).unwrap();
        fs::write(&path, r#"{"version":9}"#).unwrap();
        let day = Duration::from_hours(24);
        let file = fs::File::options().write(true).open(&path).unwrap();
        file.set_modified(SystemTime::now() - 2 * day).unwrap();

        store(&folders, "example.org/?game=abc", Some(Role::Host));
        let listed = list(&folders, 9);
        let found: Vec<_> = listed.iter().map(|it| (it.bookmark.is_some(), it.age > day)).collect();
        assert_eq!(found, [(true, false), (false, true)]);
        store(&folders, "example.org/?game=abc", None);
        assert_eq!(fs::read_to_string(&path).unwrap(), r#"{"version":9}"#);
    }
}
