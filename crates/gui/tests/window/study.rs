use connect4_desktop::Host;
use connect4_session::BoardCommand;
use eframe::egui::{Event, Key, OutputCommand, Role};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::{Window, at_home};

/// A game whose last move is a mistake that a plan explains.
const PLAN_GAME: &str = "264322332333";

impl Window {
    /// What the coach has written over the column with this number.
    fn label_over(&self, number: usize) -> String {
        let name = format!("Drop in column {number}");
        self.ui.get_by_label(&name).accesskit_node().description().unwrap_or_default()
    }
}

#[test]
fn study_is_off_until_asked_for_and_a_hint_comes_in_steps() {
    let mut window = Window::after("44332");
    assert!(!window.shows("threat") && !window.shows("Graph"));
    window.click("Study");
    window.ask("Hint");
    window.ui.run_steps(200);
    assert!(window.shows("two threats") && !window.shows("best move"));
    assert_eq!(window.count("marked by the coach"), 2);
    window.ask("The move");
    assert_eq!(window.count("best move"), 1);
    window.ask("Why?");
    assert_eq!(window.count("black threat"), 2);
    window.click("Drop in column 1");
    assert!(!window.shows("threat") && !window.shows("best move"));
}

#[test]
fn one_step_after_a_game_reviews_it() {
    let mut window = Window::after("4455362");
    window.ask("Review");
    let summary = window.ui.get_by_label_contains("Player 2 gave away").rect();
    let graph = window.ui.get_by_label_contains("Graph: from move 1, Player 1 winning").rect();
    assert!(summary.bottom() <= graph.top());

    window.ask("Move 4: red in column 5, blunder");
    assert!(window.shows("numbered move 1, black") && window.count("black threat") == 2);
    window.press(&[Key::V]);
    window.settle();
    assert_eq!(window.label_over(3), "wins in 2");
    window.press(&[Key::V]);
    window.ask("Try again");
    window.ask("Drop in column 3");
    assert!(window.shows("You found it"));
    window.press(&[Key::Escape]);
    assert!(window.moves() == "4455362" && window.shows("Player 1 wins!"));
}

#[test]
fn a_tactic_is_shown_and_then_tried_out() {
    let mut window = Window::after("4455362");
    window.ask("Review");
    window.ask("Move 4: red in column 5, blunder");
    window.ask("Show how");
    window.ask("Try it");
    assert!(window.shows("Try it: win for") && window.moves() == "4455");
    window.ask("Drop in column 3");
    let open_end = if window.shows("Column 2, row 1: empty") { 2 } else { 6 };
    window.ask(&format!("Drop in column {open_end}"));
    assert!(window.shows("You did it"));
    window.ask("Back to the review");
    assert!(window.shows("Graph"));
}

#[test]
fn a_plan_is_drawn_and_can_be_followed_or_defended_against() {
    let mut window = Window::after(PLAN_GAME);
    window.press(&[Key::A]);
    window.settle();
    window.press(&[Key::J]);
    window.settle();
    assert!(window.shows("aims at") && !window.shows("of the plan"));
    window.ask("How exactly?");
    assert!((1..=7).any(|column| window.label_over(column).ends_with(" rows")));
    window.ask("Show why");
    for (key, heading) in [(Key::D, "Try it: defend for"), (Key::X, "Try it: win for")] {
        window.press(&[key]);
        window.settle();
        assert!(window.shows(heading) && window.shows("of the plan"), "{heading}");
        window.ask("Back to the review");
    }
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
    window.click("Save, load or enter a position");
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
    Host::new(at_home(&home), || ()).unwrap().apply(BoardCommand::Drop(3)).unwrap();
    let mut window = Window::open(at_home(&home));
    assert!(window.shows("Your last game is unfinished, after 1 move"));
    window.click("Continue it");
    assert!(window.moves() == "4" && window.shows("Player 2's turn"));
}
