use connect4_desktop::{HostSetup, load_settings};
use connect4_formats::{DiscSet, Theme};
use connect4_session::Problem;
use eframe::egui::{
    Event, Key, Modifiers, PointerButton, Pos2, RawInput, Role, ViewportCommand, ViewportEvent,
    ViewportId,
};
use egui_kittest::kittest::Queryable;

use crate::{Window, at_home, folders};

#[test]
fn settings_apply_on_save_and_are_remembered() {
    let home = tempfile::tempdir().unwrap();
    let mut window = Window::open(at_home(&home));
    window.click("Settings");
    window.ui.get_by_role_and_label(Role::TextInput, "Player 1's name").focus();
    window.ui.run();
    window.ui.get_by_role_and_label(Role::TextInput, "Player 1's name").type_text("7");
    window.press(&[Key::Num7]);
    for label in
        ["Red and yellow", "Dark", "Reduced motion", crate::BOARD_FOLD, "Increase columns", "Save"]
    {
        window.click(label);
    }
    window.settle();

    assert!(window.shows("7's turn") && window.shows("Drop in column 8"));
    assert_eq!(window.moves(), "-");
    let stored = load_settings(&folders(&home)).unwrap();
    assert_eq!((stored.board.columns, stored.theme, stored.reduced_motion), (8, Theme::Dark, true));
    assert_eq!(stored.discs, DiscSet::RedYellow);
}

#[test]
fn letters_go_to_the_field_that_had_the_focus_when_they_were_typed_however_slow_the_frame() {
    let click = |pos: Pos2| {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        let press = |pressed| Event::PointerButton { pos, button, pressed, modifiers };
        vec![Event::PointerMoved(pos), press(true), press(false)]
    };
    let letters = |text: &str| vec![Event::Text(text.to_owned())];
    let tab = [true, false].map(|pressed| Event::Key {
        key: Key::Tab,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    });
    for uses_tab in [false, true] {
        let mut window = Window::after("");
        window.click("Settings");
        let [first, second] = ["Player 1's name", "Player 2's name"]
            .map(|name| window.ui.get_by_role_and_label(Role::TextInput, name).rect().center());
        let to_second = if uses_tab { tab.to_vec() } else { click(second) };
        let events =
            [click(first), letters("ab"), to_second, letters("cd"), click(window.centre("Save"))];
        window.ui.input_mut().events.extend(events.concat());
        window.ui.run();

        let view = window.ui.state_mut().host().view();
        let [first, second] = view.players.each_ref().map(|player| &player.name);
        assert!(first.ends_with("ab") && second.ends_with("cd"), "{first}, {second}");
    }
}

#[test]
fn an_impossible_board_cannot_be_saved() {
    let mut window = Window::after("44");
    window.press(&[Key::S]);
    window.click(crate::BOARD_FOLD);
    for _ in 0..4 {
        window.click("Increase line length");
    }
    assert!(window.shows("A line of 8 does not fit") && !window.enabled("Save"));
    window.press(&[Key::Escape]);
    assert!(!window.shows("Line length") && window.moves() == "44");
}

#[test]
fn nothing_is_played_behind_a_dialog() {
    let mut window = Window::after("");
    // Large enough that the help leaves the first column uncovered.
    window.ui.set_size([900.0, 1000.0].into());
    window.press(&[Key::F1, Key::Num4]);
    assert!(window.shows("line up 4"));
    window.click("Drop in column 1");
    assert!(!window.shows("line up 4") && window.moves() == "-");
    window.press(&[Key::F1, Key::Enter, Key::Enter]);
    assert_eq!(window.moves(), "4");
}

impl Window {
    /// Presses the desktop's close button, and says whether the window refused at first.
    fn request_close(&mut self) -> bool {
        let viewport = self.ui.input_mut().viewports.entry(ViewportId::ROOT).or_default();
        viewport.events.push(ViewportEvent::Close);
        self.ui.step();
        self.has_sent(&ViewportCommand::CancelClose)
    }

    fn has_sent(&self, command: &ViewportCommand) -> bool {
        self.ui.output().viewport_output[&ViewportId::ROOT].commands.contains(command)
    }
}

#[test]
fn closing_asks_only_when_a_game_would_be_lost() {
    for (moves, asks) in [("", false), ("4", true), ("1212121", false)] {
        let mut window = Window::after(moves);
        assert_eq!(window.request_close(), asks, "{moves}");
        window.ui.run_steps(3);
        assert_eq!(window.shows("Keep playing"), asks, "{moves}");
    }
}

#[test]
fn the_window_closes_by_itself_once_the_game_is_stored() {
    let home = tempfile::tempdir().unwrap();
    let mut setup = at_home(&home);
    setup.session.first_game.game = "44".parse().unwrap();
    let mut window = Window::open(setup);
    assert!(window.request_close());
    window.ui.state_mut().host().wait_until_idle();
    window.ui.step();
    assert!(window.has_sent(&ViewportCommand::Close));
}

#[test]
fn a_problem_is_shown_at_the_start() {
    let mut setup = HostSetup::default();
    setup.session.problems.push(Problem::NoPuzzle);
    assert!(Window::open(setup).shows("No puzzle could be found"));
}

#[test]
fn enter_in_a_name_field_saves() {
    let mut window = Window::after("");
    window.click("Settings");
    window.ui.get_by_role_and_label(Role::TextInput, "Player 1's name").focus();
    window.ui.run();
    window.ui.get_by_role_and_label(Role::TextInput, "Player 1's name").type_text("0");
    window.press(&[Key::Enter]);
    assert!(window.shows("0's turn") && !window.shows("Line length"));
    assert_eq!(window.moves(), "-");
}

#[test]
fn a_minimised_window_comes_back_to_ask_before_it_loses_a_game() {
    let mut window = Window::after("4");
    // While the window is hidden, the toolkit runs only its logic.
    let mut input = RawInput::default();
    input.viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
    let context = window.ui.ctx.clone();
    let mut output = context.run_ui(input, |ui| {
        eframe::App::logic(window.ui.state_mut(), ui.ctx(), &mut eframe::Frame::_new_kittest());
    });
    output.textures_delta.clear();
    let sent = &output.viewport_output[&ViewportId::ROOT].commands;
    assert!(
        sent.contains(&ViewportCommand::CancelClose)
            && sent.contains(&ViewportCommand::Minimized(false))
    );
    window.ui.run();
    assert!(window.shows("Keep playing"));
}

#[test]
fn the_help_fits_the_smallest_window() {
    let mut window = Window::after("");
    window.ui.set_size([360.0, 440.0].into());
    window.press(&[Key::F1]);
    for label in ["Pause or resume", "Y, Ctrl+Y, Ctrl+Shift+Z", "Close"] {
        let rect = window.ui.get_by_label(label).rect();
        assert!(rect.left() >= 0.0 && rect.right() <= 360.0, "{label}: {rect}");
    }
    assert!(window.ui.get_by_label("Close").rect().bottom() <= 440.0);
}

#[test]
fn games_and_puzzles_are_under_more() {
    let mut window = Window::after("");
    window.click("Games");
    assert!(window.shows("Saved games"));
    window.press(&[Key::Escape]);
    window.click("Puzzles");
    window.settle();
    assert!(window.shows(" to play"));
}
