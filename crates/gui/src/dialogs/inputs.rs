//! The fields whose values the session holds.

use connect4_session::{Command, DialogCommand, FieldId, Value};
use connect4_view::{Choice, Field};
use eframe::egui::{
    Align, Button, Color32, DragValue, Id, Key, Layout, Modifiers, Response, Role, TextEdit,
    TextStyle, Ui, WidgetInfo, vec2,
};

use crate::bidi::in_drawing_order;
use crate::double_clicks;

/// How many options of a long choice stand side by side.
const OPTIONS_IN_ROW: usize = 3;

/// Draws those fields, and gathers their changes.
pub(super) struct Inputs {
    pub commands: Vec<Command>,
    /// Every label gets the width of the longest, so that the values stand in one column.
    label_width: f32,
}

impl Inputs {
    pub fn new(ui: &Ui, fields: &[Field]) -> Self {
        let labels = fields.iter().filter_map(|field| match field {
            Field::Text { label, .. } | Field::Number { label, .. } => Some(label),
            Field::Choice(choice) => Some(&choice.label),
            _ => None,
        });
        let font = TextStyle::Body.resolve(ui.style());
        let width = |label: &String| {
            ui.painter().layout_no_wrap(label.clone(), font.clone(), Color32::PLACEHOLDER).size().x
        };
        let longest = labels.map(width).fold(0.0, f32::max);
        Self { commands: Vec::new(), label_width: (longest + 6.0).min(ui.available_width() / 2.0) }
    }

    /// Draws `field`, if it is of a kind that holds a value.
    pub fn show(&mut self, ui: &mut Ui, field: &Field, has_just_opened: bool) {
        match field {
            Field::Text { id, label, value, placeholder } => {
                let mut text = value.clone();
                let response = self.row(ui, label, |ui, label| {
                    ui.add(line_of_text(&mut text).hint_text(placeholder)).labelled_by(label)
                });
                double_clicks::allow(ui, response.rect);
                if has_just_opened && *id == FieldId::OwnName && value.is_empty() {
                    response.request_focus();
                }
                if text != *value {
                    self.edit(*id, Value::Text(text));
                }
                if was_entered(ui, &response) {
                    self.commands.push(DialogCommand::Confirm.into());
                }
            }
            Field::Number { id, label, value, range, step_labels } => {
                let number = self
                    .row(ui, label, |ui, label| stepper(ui, label, *value, *range, step_labels));
                if number != *value {
                    self.edit(*id, Value::Number(number));
                }
            }
            Field::Switch { id, label, is_on } => {
                let mut is_ticked = *is_on;
                if ui.checkbox(&mut is_ticked, label).changed() {
                    self.edit(*id, Value::Switch(is_ticked));
                }
            }
            Field::Choice(choice) => {
                let clicked = if choice.is_long() {
                    options_in_grid(ui, choice)
                } else {
                    self.row(ui, &choice.label, |ui, _| options_in_row(ui, choice))
                };
                if !choice.tips[choice.chosen].is_empty() {
                    ui.small(&choice.tips[choice.chosen]);
                }
                if let Some(place) = clicked {
                    self.edit(choice.id, Value::Choice(place));
                }
            }
            _ => {}
        }
    }

    fn edit(&mut self, id: FieldId, value: Value) {
        self.commands.push(DialogCommand::Edit(vec![(id, value)]).into());
    }

    /// Draws `label`, and beside it what `add` adds, which is given the label's id.
    fn row<T>(&self, ui: &mut Ui, label: &str, add: impl FnOnce(&mut Ui, Id) -> T) -> T {
        let row = ui.horizontal(|ui| {
            let size = vec2(self.label_width, ui.spacing().interact_size.y);
            let layout = Layout::left_to_right(Align::Center).with_main_wrap(true);
            let label = ui.allocate_ui_with_layout(size, layout, |ui| {
                ui.set_min_size(size);
                ui.label(label).id
            });
            add(ui, label.inner)
        });
        row.inner
    }
}

/// A box for one line of text, as wide as there is room.
pub(super) fn line_of_text(text: &mut String) -> TextEdit<'_> {
    TextEdit::singleline(text).margin(vec2(8.0, 4.0)).desired_width(f32::INFINITY)
}

/// Whether Enter was pressed in a line of text.
pub(super) fn was_entered(ui: &Ui, line: &Response) -> bool {
    line.lost_focus() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
}

/// Draws a number that can be typed or stepped, and returns what it is afterwards.
fn stepper(
    ui: &mut Ui,
    label: Id,
    mut number: usize,
    [least, most]: [usize; 2],
    [less, more]: &[String; 2],
) -> usize {
    if step_button(ui, "−", less, number > least) {
        number -= 1;
    }
    ui.add(DragValue::new(&mut number).range(least..=most).speed(0.05)).labelled_by(label);
    if step_button(ui, "+", more, number < most) {
        number += 1;
    }
    number
}

fn step_button(ui: &mut Ui, sign: &str, name: &str, is_enabled: bool) -> bool {
    let response = ui.add_enabled(is_enabled, Button::new(sign).min_size(vec2(32.0, 0.0)));
    response.widget_info(|| WidgetInfo::labeled(Role::Button, is_enabled, name));
    double_clicks::allow(ui, response.rect);
    response.clicked()
}

/// Returns the place of the option that was clicked.
fn options_in_row(ui: &mut Ui, choice: &Choice) -> Option<usize> {
    let mut clicked = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        for (place, title) in choice.options.iter().enumerate() {
            if ui.selectable_label(place == choice.chosen, in_drawing_order(title)).clicked() {
                clicked = Some(place);
            }
        }
    });
    clicked
}

/// Returns the place of the option that was clicked.
fn options_in_grid(ui: &mut Ui, choice: &Choice) -> Option<usize> {
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.label(&choice.label);
    ui.add_space(3.0);
    let mut clicked = None;
    let options = Vec::from_iter(choice.options.iter().enumerate());
    for row in options.chunks(OPTIONS_IN_ROW) {
        ui.columns(OPTIONS_IN_ROW, |columns| {
            for (ui, &(place, title)) in columns.iter_mut().zip(row) {
                let is_chosen = place == choice.chosen;
                let size = vec2(ui.available_width(), 28.0);
                let response = ui
                    .add(Button::new(title).selected(is_chosen).min_size(size))
                    .on_hover_text(&choice.tips[place]);
                let name = format!("{}: {title}", choice.label);
                response.widget_info(|| {
                    WidgetInfo::selected(Role::RadioButton, true, is_chosen, &name)
                });
                if response.clicked() {
                    clicked = Some(place);
                }
            }
        });
    }
    ui.add_space(3.0);
    clicked
}
