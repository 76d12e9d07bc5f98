use std::fs;

use connect4_session::{
    BoardSize, Controller, Folders, Session, Settings, SettingsFile, Setup, Theme,
};

use crate::folders;

const VERSION_1: &str = include_str!("../samples/settings-v1.json");

fn store(folders: &Folders, bytes: impl AsRef<[u8]>) -> SettingsFile {
    fs::create_dir_all(&folders.config).unwrap();
    fs::write(folders.config.join("settings.json"), bytes).unwrap();
    SettingsFile::new(folders)
}

fn choose_dark(folders: &Folders, settings: Settings) -> Session {
    let setup = Setup { settings, folders: Some(folders.clone()), ..Setup::default() };
    let mut session = Session::new(setup);
    session.change_settings(Settings { theme: Theme::Dark, ..session.settings().clone() }).unwrap();
    session
}

#[test]
fn version_1_opens_whole_even_from_a_windows_editor() {
    let home = tempfile::tempdir().unwrap();
    let windows = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = Settings {
        name1: "Zoë".into(),
        name2: "Clive".into(),
        player1: "hard".parse().unwrap(),
        player2: Controller::Human,
        board: BoardSize { rows: 7, columns: 9, connect: 5 },
        sound: false,
        theme: Theme::Dark,
        reduced_motion: true,
        puzzle_difficulty: 4,
    };
    for bytes in [VERSION_1.as_bytes(), windows.as_bytes(), &utf16] {
        assert_eq!(store(&folders(&home), bytes).load(), (expected.clone(), None));
    }
}

#[test]
fn a_change_is_remembered_and_a_flag_is_not() {
    let home = tempfile::tempdir().unwrap();
    choose_dark(&folders(&home), Settings { sound: false, ..Settings::default() });
    let expected = Settings { theme: Theme::Dark, ..Settings::default() };
    assert_eq!(SettingsFile::new(&folders(&home)).load(), (expected, None));
}

#[test]
fn a_damaged_file_gives_the_defaults_and_a_message_and_is_kept() {
    for (text, cause) in [
        (VERSION_1[..40].to_owned(), "line 5"),
        (VERSION_1.replace("\"version\": 1", "\"version\": 2"), "newer"),
        (VERSION_1.replace("\"rows\": 7", "\"rows\": 700"), "1 to 64 rows"),
        (VERSION_1.replace("Clive", "\\u001b[2J"), "control character"),
        (VERSION_1.replace("sound", "suond"), "suond"),
        (" ".repeat(200_000), "limit"),
    ] {
        let home = tempfile::tempdir().unwrap();
        let file = store(&folders(&home), &text);
        let (settings, message) = file.load();
        assert_eq!(settings, Settings::default());
        assert!(message.as_ref().unwrap().contains(cause), "{message:?}");

        choose_dark(&folders(&home), settings);
        assert_eq!(file.load().0.theme, Theme::Dark);
        assert_eq!(
            fs::read_to_string(home.path().join("config/settings.json.kept-1")).unwrap(),
            text
        );
    }
}

#[test]
fn settings_that_cannot_be_saved_still_apply() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("config"), "a file where the folder should be").unwrap();
    let mut session = choose_dark(&folders(&home), Settings::default());
    assert_eq!(session.settings().theme, Theme::Dark);
    assert!(session.take_warning().unwrap().contains("can't be saved"));
}
