use std::fs;

use connect4_desktop::{Host, HostSetup, load_settings};
use connect4_formats::Settings;
use connect4_session::Command;

use crate::{assert_problem, at_home, folders};

fn muted() -> Settings {
    Settings { sound: false, ..Settings::default() }
}

#[test]
fn a_change_is_remembered_beside_what_another_copy_stored() {
    let home = tempfile::tempdir().unwrap();
    assert_eq!(load_settings(&folders(&home)), Ok(Settings::default()));
    let mut host = at_home(&home);
    fs::create_dir(home.path().join("config")).unwrap();
    fs::write(home.path().join("config/settings.json"), r#"{"version": 1, "name1": "Ann"}"#)
        .unwrap();
    host.apply(Command::ToggleSound).unwrap();
    drop(host);
    assert_eq!(load_settings(&folders(&home)), Ok(Settings { name1: "Ann".to_owned(), ..muted() }));
}

#[test]
fn a_damaged_file_is_named_and_kept() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("config")).unwrap();
    for (text, kept_as) in
        [("{", "settings.json.kept-1"), (r#"{"version": 4}"#, "settings.json.kept-2")]
    {
        fs::write(home.path().join("config/settings.json"), text).unwrap();
        let mut setup = HostSetup::default();
        setup.session.problems.push(load_settings(&folders(&home)).unwrap_err());
        assert_problem(&mut Host::new(setup, || ()).unwrap(), "settings.json can't be read");

        at_home(&home).apply(Command::ToggleSound).unwrap();
        assert_eq!(load_settings(&folders(&home)), Ok(muted()));
        assert_eq!(fs::read_to_string(home.path().join("config").join(kept_as)).unwrap(), text);
    }
}

#[test]
fn settings_that_cannot_be_saved_still_apply() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("config"), "a file where the folder should be").unwrap();
    let mut host = at_home(&home);
    host.apply(Command::ToggleSound).unwrap();
    assert_problem(&mut host, "can't be saved");
    assert!(!host.view().has_sound);
}
