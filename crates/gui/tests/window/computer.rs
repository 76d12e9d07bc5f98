use std::time::Duration;

use connect4_desktop::HostSetup;
use eframe::egui::Key;

use crate::Window;

fn choose(window: &mut Window, choices: &[&str]) {
    window.click("Opponent");
    for choice in choices {
        window.click(choice);
    }
    window.click("Play");
}

#[test]
fn one_step_from_the_first_screen_the_computer_replies() {
    let mut window = Window::after("");
    choose(&mut window, &["Opponent: Easy"]);
    window.click("Drop in column 4");
    window.settle();
    assert!(window.shows("red, Computer (easy), last move") && window.shows("Player 1's turn"));
    assert!(window.shows("Computer played column "));
    assert_eq!(window.clicks.get(), 2);
    window.click("Undo");
    assert_eq!(window.moves(), "-");
}

#[test]
fn the_window_answers_while_the_computer_thinks() {
    let mut window =
        Window::open(HostSetup { pace: Duration::from_secs(1 << 20), ..HostSetup::default() });
    choose(&mut window, &["Opponent: Random", "Who plays for Player 1: person", "Player 1: Hard"]);
    assert!(window.shows("Thinking…") && !window.enabled("Drop in column 1"));
    window.press(&[Key::Num1]);
    assert!(window.shows("It is the computer's turn"));
    window.click("Pause");
    assert!(window.shows("Paused") && window.moves() == "-");
    window.click("Resume");
    assert!(window.shows("Thinking…"));
}

#[test]
fn the_computer_can_start_and_the_person_stays_black() {
    let mut window = Window::after("");
    choose(&mut window, &["Opponent: Auto", "The computer"]);
    window.settle();
    assert!(window.shows("red, Computer (auto), last move") && window.shows("Player 1's turn"));
}
