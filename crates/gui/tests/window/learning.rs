use connect4_session::LESSONS;
use connect4_view::{ColumnView, Mark};
use connect4_words::coach::puzzles::{TaskWords, lesson_title};
use eframe::egui::{Key, Rect, Vec2, vec2};
use egui_kittest::kittest::Queryable;

use crate::{Window, at_home};

const SMALLEST_WINDOW: Vec2 = vec2(360.0, 440.0);

impl Window {
    /// Plays what the hints say, until the lesson's task is solved.
    fn solve_task(&mut self, moral: &str) {
        for _ in 0..21 {
            if self.shows(moral) {
                return;
            }
            for _ in 0..2 {
                self.ui.key_press(Key::H);
                self.ui.run_steps(2);
                self.settle();
            }
            let view = self.ui.state_mut().host().view();
            let is_best = |column: &&ColumnView| {
                column.cells.iter().any(|cell| cell.marks.contains(&Mark::Best))
            };
            let best = view.board.columns.iter().find(is_best).expect("a hint marks its move");
            self.ask(&best.button_name);
        }
        panic!("the hints did not lead to \"{moral}\"");
    }

    fn is_in_smallest_window(&self, label: &str) -> bool {
        let window = Rect::from_min_size(Default::default(), SMALLEST_WINDOW);
        window.contains_rect(self.ui.get_by_label(label).rect())
    }
}

#[test]
fn a_lesson_is_played_on_the_board_and_remembered() {
    let home = tempfile::tempdir().unwrap();
    let mut window = Window::open(at_home(&home));
    window.press(&[Key::L, Key::Enter]);
    for index in 0..LESSONS[0].tasks.len() {
        let task = TaskWords::of(LESSONS[0].id, index);
        assert!(window.shows("Lesson 1: ") && window.shows(&task.question.to_string()));
        window.solve_task(&task.moral.to_string());
        window.ask(if window.shows("Next lesson") { "Next lesson" } else { "Next" });
    }
    assert!(window.shows("Lesson 2: "));
    drop(window);

    let mut window = Window::open(at_home(&home));
    window.press(&[Key::L]);
    assert_eq!(window.count("(done)"), 1);
    window.press(&[Key::Enter]);
    assert!(window.shows("Lesson 2: "));
}

#[test]
fn the_last_lesson_can_be_reached_in_the_smallest_window() {
    let mut window = Window::after("");
    window.ui.set_size(SMALLEST_WINDOW);
    window.press(&[Key::L]);
    let last = format!("{}. {}", LESSONS.len(), lesson_title(LESSONS[LESSONS.len() - 1].id));
    window.ui.get_by_label(&last).scroll_to_me();
    window.ui.run();
    assert!(window.is_in_smallest_window(&last) && window.is_in_smallest_window("Close"));
    window.ask(&last);
    assert!(window.shows(&format!("Lesson {}: ", LESSONS.len())));
}

#[test]
fn a_puzzle_is_chosen_by_its_theme() {
    let mut window = Window::after("");
    window.press(&[Key::X]);
    assert!(!window.enabled("Your own mistakes (none to solve)"));
    window.ask("Two threats at once");
    assert!(window.shows(" to play") && window.enabled("Themes"));
}

#[test]
fn progress_lists_each_names_results() {
    let mut window = Window::after("");
    window.ui.set_size(SMALLEST_WINDOW);
    window.press(&[Key::K]);
    assert!(window.shows("Lessons done") && !window.shows("won 1"));
    window.press(&[Key::Escape]);
    window.press(&[Key::Num1, Key::Num2, Key::Num1, Key::Num2, Key::Num1, Key::Num2, Key::Num1]);
    window.press(&[Key::K]);
    for label in ["won 1, tied 0, lost 0", "won 0, tied 0, lost 1", "Close"] {
        assert!(window.is_in_smallest_window(label), "{label}");
    }
}
