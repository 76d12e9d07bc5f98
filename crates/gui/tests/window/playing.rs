use eframe::egui::accesskit::Live;
use eframe::egui::{Event, Key, Modifiers, PointerButton};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::Window;

fn buttons(window: &Window) -> Vec<String> {
    let mut descriptions = Vec::new();
    for button in window.ui.get_all_by_label_contains("Drop in column") {
        let node = button.accesskit_node();
        let description = node.description().unwrap().to_string();
        assert_eq!(node.is_disabled(), description == "no disc");
        descriptions.push(description);
    }
    descriptions
}

#[test]
fn the_label_the_buttons_and_the_grid_stand_in_order() {
    let window = Window::after("");
    let label = window.ui.get_by_label("Player 1's turn");
    let button = window.ui.get_by_label("Drop in column 3").rect();
    let slot = window.ui.get_by_label("Column 3, row 6: empty").rect();
    assert_eq!(label.accesskit_node().live(), Live::Polite);
    assert!(label.rect().bottom() <= button.top() && button.bottom() <= slot.top());
    assert!((button.size() - slot.size()).length() < 0.1 && button.left() == slot.left());
    assert_eq!(window.count(": empty"), 42);
    assert_eq!(buttons(&window), ["black disc ready"; 7]);
}

#[test]
fn a_button_a_cell_and_a_screen_reader_all_drop_and_click() {
    let mut window = Window::after("");
    window.click("Drop in column 4");
    assert!(
        window.shows("Column 4, row 1: black, Player 1, last move")
            && window.shows("Player 2's turn")
    );
    assert_eq!(buttons(&window), ["red disc ready"; 7]);
    window.click("Column 2, row 5: empty");
    window.ui.get_by_label("Drop in column 7").click_accesskit();
    window.ui.run();
    assert_eq!((window.moves().as_str(), window.clicks.get()), ("427", 3));

    window.click("Mute");
    window.click("Close");
    window.click("Drop in column 1");
    assert_eq!((window.moves().as_str(), window.clicks.get()), ("4271", 3));
}

#[test]
fn a_full_column_loses_its_disc_and_costs_no_turn() {
    let mut window = Window::after("444444");
    assert_eq!(buttons(&window)[2..5], ["black disc ready", "no disc", "black disc ready"]);
    window.click("Drop in column 4");
    assert!(window.shows("Column 4 is full") && window.shows("Player 1's turn"));
    assert_eq!(window.clicks.get(), 0);
}

#[test]
fn a_win_marks_every_winning_disc_until_it_is_undone() {
    let mut window = Window::after("11224455");
    window.click("Drop in column 3");
    window.ui.run_steps(200);
    assert!(window.shows("Player 1 wins!") && window.shows("Player 1 (black) 1, Player 2 (red) 0"));
    assert_eq!((window.count(", winning"), buttons(&window)), (5, vec!["no disc".to_owned(); 7]));
    window.click("Undo");
    assert!(
        window.shows("Player 1's turn") && !window.shows(", winning") && window.enabled("Redo")
    );
    window.click("Redo");
    window.click("Rematch");
    assert!(
        window.shows("Player 2's turn") && window.shows("Player 1 (black) 1, Player 2 (red) 0")
    );
    assert_eq!(buttons(&window), ["red disc ready"; 7]);
    window.click("Names and tally");
    window.click("Reset the tally to 0 – 0");
    window.click("Save");
    assert!(window.shows("Player 1 (black) 0, Player 2 (red) 0"));
}

#[test]
fn a_tie_disables_every_button() {
    let window = Window::after("413343241175423173751556345146577766662222");
    assert!(window.shows("Tied game!") && !window.shows(", winning"));
    assert_eq!(buttons(&window), ["no disc"; 7]);
}

#[test]
fn clicks_in_one_frame_and_during_a_fall_all_count_once() {
    let mut window = Window::after("");
    for burst in [&[1, 2, 1][..], &[5], &[6, 7]] {
        for column in burst {
            let pos = window.centre(&format!("Drop in column {column}"));
            let button = |pressed| Event::PointerButton {
                pos,
                button: PointerButton::Primary,
                pressed,
                modifiers: Modifiers::NONE,
            };
            window.ui.input_mut().events.extend([
                Event::PointerMoved(pos),
                button(true),
                button(false),
            ]);
        }
        window.ui.step();
    }
    window.ui.run();
    assert_eq!(window.moves(), "121567");
}

#[test]
fn a_double_click_counts_once_except_on_undo() {
    let mut window = Window::after("12");
    window.click_quickly("Drop in column 4", 2);
    assert_eq!(window.moves(), "124");
    window.click_quickly("Undo", 2);
    assert_eq!(window.moves(), "1");
    window.click_quickly("More", 2);
    assert!(window.shows("Settings"));
}

#[test]
fn a_button_stays_under_the_pointer_while_its_dialog_gains_a_line() {
    let mut window = Window::after("4");
    window.click("Settings");
    window.click(crate::BOARD_FOLD);
    window.click_quickly("Increase columns", 3);
    window.click("Save");
    assert!(window.shows("Drop in column 10") && !window.shows("Drop in column 11"));
}

#[test]
fn a_held_key_drops_one_disc() {
    let mut window = Window::after("");
    window.press(&[Key::Home]);
    for key in [Key::Num4, Key::Enter, Key::Space] {
        for _ in 0..5 {
            window.ui.key_down(key);
            window.ui.step();
        }
        window.ui.key_up(key);
    }
    assert_eq!(window.moves(), "444");
}

#[test]
fn the_keyboard_reaches_every_column_and_undoes() {
    let mut window = Window::after("12x6: -");
    window.press(&[Key::End, Key::ArrowLeft, Key::Enter, Key::Home, Key::ArrowRight, Key::Space]);
    assert!(window.ui.get_by_label("Drop in column 2").is_focused());
    window.press(&[Key::Num1, Key::Num0, Key::Enter]);
    assert_eq!(window.moves(), "11,2,10");
    for (modifiers, moves) in
        [(Modifiers::COMMAND, "11,2"), (Modifiers::COMMAND | Modifiers::SHIFT, "11,2,10")]
    {
        window.ui.key_press_modifiers(modifiers, Key::Z);
        window.ui.run();
        assert_eq!(window.moves(), moves);
    }
}

#[test]
fn a_new_game_has_a_way_back() {
    let mut window = Window::after("4453");
    window.click("New game");
    assert!(window.moves() == "-" && window.shows("Undo brings back"));
    window.click("Undo");
    assert_eq!((window.moves().as_str(), window.clicks.get()), ("4453", 0));
}

#[test]
fn a_win_has_one_tune_unless_muted_and_holds_up_no_key() {
    for (first_keys, tunes) in [(&[][..], 1), (&[Key::M], 0)] {
        let mut window = Window::after("121212");
        window.press(first_keys);
        window.press(&[Key::Num1]);
        assert_eq!(window.tunes.get(), tunes);
        window.press(&[Key::U]);
        for key in [Key::Num1, Key::R, Key::Num4] {
            window.ui.key_press(key);
            window.ui.step();
        }
        assert_eq!(window.moves(), "4");
    }
}
