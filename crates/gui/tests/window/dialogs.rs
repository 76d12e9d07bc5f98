use connect4_session::{Folders, SettingsFile, Setup, Theme};
use eframe::egui::{Key, Role, ViewportEvent, ViewportId};
use egui_kittest::kittest::Queryable;

use crate::Window;

#[test]
fn settings_apply_on_save_and_are_remembered() {
    let home = tempfile::tempdir().unwrap();
    let folders = Folders { config: home.path().into(), data: home.path().into() };
    let mut window = Window::open(Setup { folders: Some(folders.clone()), ..Setup::default() });
    window.click("Settings");
    window.ui.get_by_role_and_label(Role::TextInput, "Player 1's name").focus();
    window.ui.run();
    window.ui.get_by_role_and_label(Role::TextInput, "Player 1's name").type_text("7");
    window.press(&[Key::Num7]);
    ["Increase columns", "Dark", "Reduced motion", "Save"]
        .into_iter()
        .for_each(|label| window.click(label));

    assert!(window.shows("Player 17's turn") && window.shows("Drop in column 8"));
    assert_eq!(window.moves(), "-");
    let (stored, _) = SettingsFile::new(&folders).load();
    assert_eq!((stored.board.columns, stored.theme, stored.reduced_motion), (8, Theme::Dark, true));
}

#[test]
fn an_impossible_board_cannot_be_saved() {
    let mut window = Window::after("44");
    window.press(&[Key::S]);
    (0..4).for_each(|_| window.click("Increase line length"));
    assert!(window.shows("A line of 8 does not fit") && !window.enabled("Save"));
    window.press(&[Key::Escape]);
    assert!(!window.shows("Line length") && window.moves() == "44");
}

#[test]
fn nothing_is_played_behind_a_dialog() {
    let mut window = Window::after("");
    window.press(&[Key::F1, Key::Num4]);
    assert!(window.shows("line up 4"));
    window.click("Drop in column 1");
    assert!(!window.shows("line up 4") && window.moves() == "-");
    window.press(&[Key::F1, Key::Enter, Key::Enter]);
    assert_eq!(window.moves(), "4");
}

#[test]
fn closing_asks_only_when_a_game_would_be_lost() {
    for (moves, asks) in [("", false), ("4", true), ("1212121", false)] {
        let mut window = Window::after(moves);
        window
            .ui
            .input_mut()
            .viewports
            .entry(ViewportId::ROOT)
            .or_default()
            .events
            .push(ViewportEvent::Close);
        window.ui.run();
        assert_eq!(window.shows("Keep playing"), asks, "{moves}");
    }
}

#[test]
fn a_warning_is_shown_at_the_start() {
    let window = Window::open(Setup {
        warning: Some("The settings can't be read".into()),
        ..Setup::default()
    });
    assert!(window.shows("The settings can't be read"));
}
