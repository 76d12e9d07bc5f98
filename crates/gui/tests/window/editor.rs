use eframe::egui::{Key, PointerButton};
use egui_kittest::kittest::Queryable;

use crate::Window;

#[test]
fn a_position_is_set_up_by_pointer_and_by_keys_and_opens_with_its_best_move() {
    let mut window = Window::after("");
    window.click("Study");
    window.click("Set up a position");
    window.ui.get_by_label("Column 4, row 2: empty").click_button(PointerButton::Secondary);
    window.ui.run();
    assert!(window.shows("column 4, row 2 is floating") && !window.enabled("Done"));
    window.click("Column 4, row 1: empty");
    window.press(&[Key::Num5, Key::B, Key::R]);
    assert!(window.shows("2 black and 2 red: ready"));
    window.click("Done");
    window.settle();
    assert!(
        window.shows("Column 3 wins: ")
            && window.shows("Column 3, row 1: empty, numbered move 1, black, best move")
    );
    window.click("Play from here");
    window.click("Drop in column 3");
    assert_eq!(window.moves(), "7/7/7/7/3oo2/3xx2 x moves 3");
}
