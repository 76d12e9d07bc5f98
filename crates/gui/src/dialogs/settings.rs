//! The settings form.

use connect4_rules::Rules;
use connect4_session::view::SettingsForm;
use connect4_session::words::window as text;
use connect4_session::{Command, DialogCommand, Seat};
use eframe::egui::{Button, DragValue, Grid, Key, Modifiers, Role, TextEdit, Ui, WidgetInfo, vec2};

use crate::widgets::{plain_button, warning};

/// Draws the form, and returns what was done in it.
pub(super) fn show(ui: &mut Ui, form: &SettingsForm) -> Vec<Command> {
    let mut draft = form.draft.clone();
    let mut is_entered = false;
    Grid::new("settings").num_columns(2).spacing([14.0, 8.0]).show(ui, |ui| {
        is_entered |= name_row(ui, Seat::One, &mut draft.name1);
        is_entered |= name_row(ui, Seat::Two, &mut draft.name2);
        number_row(ui, text::COLUMNS, &mut draft.board.columns, 1);
        number_row(ui, text::ROWS, &mut draft.board.rows, 1);
        number_row(ui, text::LINE_LENGTH, &mut draft.board.connect, Rules::MIN_CONNECT);
        choice_row(ui, text::DISCS, &text::DISC_SETS, &mut draft.discs);
        choice_row(ui, text::THEME, &text::THEMES, &mut draft.theme);
    });
    ui.checkbox(&mut draft.sound, text::SOUND);
    ui.checkbox(&mut draft.reduced_motion, text::REDUCED_MOTION);

    let mut commands = Vec::new();
    if draft != form.draft {
        commands.push(DialogCommand::EditSettings(draft).into());
    }
    if is_entered {
        commands.push(DialogCommand::Confirm.into());
    }
    if let Some(button) = &form.classic_board
        && plain_button(ui, button)
    {
        commands.push(button.command.clone());
    }
    if let Some(problem) = &form.problem {
        warning(ui, problem);
    }
    if let Some(remark) = &form.remark {
        ui.weak(remark);
    }
    commands
}

/// Says whether Enter was pressed in the field.
fn name_row(ui: &mut Ui, seat: Seat, name: &mut String) -> bool {
    let label = ui.label(text::name_field(seat));
    let field = TextEdit::singleline(name)
        .hint_text(seat.default_player().to_string())
        .margin(vec2(8.0, 4.0))
        .desired_width(f32::INFINITY);
    let response = ui.add(field).labelled_by(label.id);
    ui.end_row();
    response.lost_focus() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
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

fn choice_row<T: Copy + PartialEq>(ui: &mut Ui, name: &str, choices: &[(T, &str)], chosen: &mut T) {
    ui.label(name);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for &(choice, title) in choices {
            ui.selectable_value(chosen, choice, title);
        }
    });
    ui.end_row();
}
