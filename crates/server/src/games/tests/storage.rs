//! The files on disk: who may read them, and what happens when they are damaged.

use std::fs::{self, File};
use std::io::{Seek, SeekFrom, Write};
use std::path::Path;

use super::*;

const PAGE_BYTES: usize = 4096;

fn zero_page(folder: &Path, page: usize) {
    let mut file = File::options().write(true).open(folder.join("games.db")).unwrap();
    file.seek(SeekFrom::Start((page * PAGE_BYTES) as u64)).unwrap();
    file.write_all(&[0; PAGE_BYTES]).unwrap();
}

/// A folder with games on several pages, one of which is too long for a page.
async fn folder_with_games() -> TempDir {
    let fixture = Fixture::new();
    for _ in 0..30 {
        fixture.invitation(None).await.unwrap();
    }
    let lengthen = "UPDATE games SET game = printf('%6000s', '') || game WHERE rowid = 1";
    fixture.restart(lengthen).stop()
}

async fn wait_for_damage(fixture: &Fixture) {
    for _ in 0..6000 {
        if fixture.games.check_health().await == Err(ApiError::Damaged) {
            return;
        }
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    panic!("it stays healthy");
}

#[test]
fn a_newer_or_damaged_database_is_refused_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("games.db");
    Connection::open(&path).unwrap().pragma_update(None, "user_version", 3).unwrap();
    let newer = fs::read(&path).unwrap();
    for (contents, cause) in [(newer, "version 3"), (vec![b'x'; 5000], "not a database")] {
        fs::write(&path, &contents).unwrap();
        let error = Database::open(folder.path()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        assert_eq!(fs::read(&path).unwrap(), contents);
    }
}

#[tokio::test]
async fn an_emptied_database_is_refused_until_it_is_deleted() {
    let folder = folder_with_games().await;
    fs::write(folder.path().join("games.db"), "").unwrap();
    assert!(matches!(Database::open(folder.path()), Err(OpenError::Emptied(_))));
    fs::remove_file(folder.path().join("games.db")).unwrap();
    assert_eq!(Database::open(folder.path()).unwrap().counts.games, 0);
}

#[tokio::test]
async fn the_log_of_a_later_database_is_not_copied_into_an_earlier_one() {
    let earlier = Fixture::new().stop();
    let later = Fixture::in_folder(folder_with_games().await, |_| {});
    later.invitation(None).await.unwrap();
    fs::copy(later.folder.path().join("games.db-wal"), earlier.path().join("games.db-wal"))
        .unwrap();
    let files =
        || ["games.db", "games.db-wal"].map(|it| fs::read(earlier.path().join(it)).unwrap());
    let before = files();
    assert!(matches!(Database::open(earlier.path()), Err(OpenError::Damaged(..))));
    assert!(files() == before);
}

#[tokio::test]
async fn any_page_that_is_zeroed_is_refused_at_the_start_or_shows_in_the_health() {
    let sound = fs::read(folder_with_games().await.path().join("games.db")).unwrap();
    let mut pages_served_with = 0;
    for page in 0..sound.len() / PAGE_BYTES {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("games.db"), &sound).unwrap();
        zero_page(folder.path(), page);
        if let Err(error) = Database::open(folder.path()) {
            assert!(matches!(error, OpenError::Damaged(..)), "{error}");
            continue;
        }
        wait_for_damage(&Fixture::in_folder(folder, |_| {})).await;
        pages_served_with += 1;
    }
    assert!(pages_served_with >= 5, "{pages_served_with}");
}

#[tokio::test]
async fn damage_while_it_runs_shows_in_the_health() {
    let harms: [fn(&Path); _] = [
        |folder| zero_page(folder, 1),
        // Windows lets nobody delete or empty a file that is in use.
        #[cfg(unix)]
        |folder| fs::remove_file(folder.join("games.db")).unwrap(),
        #[cfg(unix)]
        |folder| fs::write(folder.join("games.db"), "").unwrap(),
    ];
    for harm in harms {
        let fixture = Fixture::in_folder(folder_with_games().await, |_| {});
        assert_eq!(fixture.games.check_health().await, Ok(()));
        harm(fixture.folder.path());
        wait_for_damage(&fixture).await;
        assert!(fixture.folder.path().join("games.db-wal").exists());
        if fs::read(fixture.folder.path().join("games.db")).unwrap_or_default().is_empty() {
            assert_eq!(fixture.invitation(None).await.err(), Some(ApiError::Damaged));
        }
    }
}

#[tokio::test]
async fn a_game_that_cannot_be_read_shows_in_the_health_and_spares_the_others() {
    let fixture = Fixture::new();
    let ids = [fixture.game(None).await, fixture.game(None).await];
    let fixture = fixture.restart(&format!("UPDATE games SET game = '[]' WHERE id = '{}'", ids[0]));
    assert_eq!(fixture.state(&ids[0]).await, Err(ApiError::Damaged));
    assert_eq!(fixture.games.check_health().await, Err(ApiError::Damaged));
    assert_eq!(fixture.drop_disc(&ids[1], 2).await, Ok(()));
}

#[cfg(unix)]
#[test]
fn the_folder_is_private_unless_it_is_shared_with_other_files() {
    use std::os::unix::fs::PermissionsExt;

    let top = tempfile::tempdir().unwrap();
    let mode =
        |path: &str| fs::metadata(top.path().join(path)).unwrap().permissions().mode() & 0o777;
    let _database = Database::open(&top.path().join("new/server")).unwrap();
    assert_eq!(["new", "new/server"].map(mode), [0o700; 2]);
    assert_eq!(["new/server/games.db", "new/server/games.db-wal"].map(mode), [0o600; 2]);

    for (name, file, before, after) in [
        ("own", "games.db", 0o755, 0o700),
        ("for-a-group", "games.db", 0o750, 0o750),
        ("shared", "notes.txt", 0o755, 0o755),
    ] {
        let folder = top.path().join(name);
        fs::create_dir(&folder).unwrap();
        fs::write(folder.join(file), "").unwrap();
        fs::set_permissions(&folder, fs::Permissions::from_mode(before)).unwrap();
        Database::open(&folder).unwrap();
        assert_eq!(mode(name), after, "{name}");
    }
}
