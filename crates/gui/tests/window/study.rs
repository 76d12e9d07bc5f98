use connect4_desktop::Host;
use connect4_session::BoardCommand;
use eframe::egui::{Event, Key, OutputCommand, Role};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::{Window, at_home};

impl Window {
    /// Clicks something that starts the engine or the disk, and waits for it.
    fn ask(&mut self, label: &str) {
        self.ui.get_by_label(label).click();
        self.ui.run_steps(4);
        self.settle();
    }
}

#[test]
fn study_is_off_until_asked_for_and_a_hint_stays() {
    let mut window = Window::after("4455");
    assert!(!window.shows("threat") && !window.shows("Graph"));
    window.click("Study");
    window.ask("Hint");
    window.ui.run_steps(200);
    assert!(
        window.shows("Column 3 wins in 2") && window.shows("Column 3, row 1: empty, best move")
    );
    window.click("Drop in column 3");
    assert!(!window.shows("wins in 2") && !window.shows("best move"));
}

#[test]
fn one_step_after_a_game_reviews_it() {
    let mut window = Window::after("4455362");
    window.ask("Review");
    assert!(
        window.shows("Graph: from move 1, Player 1 winning")
            && window.shows("Player 2: 2 of 3 moves kept the result")
    );
    window.ask("Move 4: red in column 5, blunder");
    assert!(
        window.shows("It allowed two threats at once") && window.count("marked by the coach") == 2
    );
    assert_eq!(
        window.ui.get_by_label("Drop in column 3").accesskit_node().description().as_deref(),
        Some("wins in 2")
    );
    window.ask("Show why");
    assert_eq!(window.count("black threat"), 2);
    window.ask("Try again");
    window.ask("Drop in column 3");
    assert!(window.shows("You found it"));
    window.press(&[Key::Escape]);
    assert!(window.moves() == "4455362" && window.shows("Player 1 wins!"));
}

#[test]
fn a_puzzle_is_set_and_left() {
    let mut window = Window::after("4");
    window.ask("Puzzles");
    assert!(window.shows(" to play"));
    window.click("Leave");
    assert_eq!(window.moves(), "4");
}

#[test]
fn a_pasted_game_sets_the_label_buttons_and_highlights_and_a_bad_one_changes_nothing() {
    let mut window = Window::after("");
    for text in ["d1 d2 e1 e2 f1 f2 g1", "4444444"] {
        window.ui.event(Event::Paste(text.into()));
        window.ui.run();
        assert!(
            window.shows("Player 1 wins!")
                && window.count(", winning") == 4
                && !window.enabled("Drop in column 1")
        );
    }
    assert!(window.shows("column 4 is full") && window.clicks.get() == 0);
    window.press(&[Key::Escape]);
    window.ui.event(Event::Copy);
    window.ui.step();
    assert_eq!(
        window.ui.output().platform_output.commands,
        [OutputCommand::CopyText("4455667".into())]
    );
}

#[test]
fn saving_asks_before_it_replaces_a_file() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("taken");
    let mut window = Window::after("4453");
    std::fs::write(&path, "12").unwrap();
    window.press(&[Key::G]);
    window
        .ui
        .get_by_role_and_label(Role::TextInput, "File")
        .set_text_value_accesskit(path.to_str().unwrap());
    window.ui.run();
    window.ask("Save");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "12");
    window.ask("Replace it");
    assert!(std::fs::read_to_string(&path).unwrap().contains("moves: 4453"));
}

#[test]
fn the_last_game_is_offered_again() {
    let home = tempfile::tempdir().unwrap();
    Host::new(at_home(&home), || ()).apply(BoardCommand::Drop(3)).unwrap();
    let mut window = Window::open(at_home(&home));
    window.click("Your last game is unfinished, after 1 move. Continue it");
    assert!(window.moves() == "4" && window.shows("Player 2's turn"));
}
