//! The parts of forms. A row is for a grid of two columns.

use connect4_rules::Rules;
use connect4_session::BoardSize;
use connect4_session::words::window as text;
use eframe::egui::{Button, DragValue, Key, Modifiers, Role, TextEdit, Ui, WidgetInfo, vec2};

/// A label and its field. Says whether Enter was pressed in the field.
pub(super) fn text_field(ui: &mut Ui, name: &str, hint: &str, value: &mut String) -> bool {
    let label = ui.label(name);
    let field = TextEdit::singleline(value)
        .hint_text(hint)
        .margin(vec2(8.0, 4.0))
        .desired_width(f32::INFINITY);
    let response = ui.add(field).labelled_by(label.id);
    response.lost_focus() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
}

/// Says whether Enter was pressed in the field.
pub(super) fn text_row(ui: &mut Ui, name: &str, hint: &str, value: &mut String) -> bool {
    let is_entered = text_field(ui, name, hint, value);
    ui.end_row();
    is_entered
}

pub(super) fn board_rows(ui: &mut Ui, board: &mut BoardSize) {
    number_row(ui, text::COLUMNS, &mut board.columns, 1);
    number_row(ui, text::ROWS, &mut board.rows, 1);
    number_row(ui, text::LINE_LENGTH, &mut board.connect, Rules::MIN_CONNECT);
}

/// A row with a number that can be typed or stepped.
fn number_row(ui: &mut Ui, name: &str, value: &mut usize, least: usize) {
    let label = ui.label(name);
    ui.horizontal(|ui| {
        if step_button(ui, "−", &text::decrease(name), *value > least) {
            *value -= 1;
        }
        ui.add(DragValue::new(value).range(least..=Rules::MAX_SIDE).speed(0.05))
            .labelled_by(label.id);
        if step_button(ui, "+", &text::increase(name), *value < Rules::MAX_SIDE) {
            *value += 1;
        }
    });
    ui.end_row();
}

fn step_button(ui: &mut Ui, sign: &str, name: &str, is_enabled: bool) -> bool {
    let response = ui.add_enabled(is_enabled, Button::new(sign).min_size(vec2(32.0, 0.0)));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, is_enabled, name));
    response.clicked()
}

pub(super) fn choice_row<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    choices: &[(T, impl AsRef<str>)],
    chosen: &mut T,
) {
    ui.label(name);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (choice, title) in choices {
            ui.selectable_value(chosen, *choice, title.as_ref());
        }
    });
    ui.end_row();
}
