//! The fields of a dialog: which widget draws each kind, and those that hold no value.

use connect4_session::Command;
use connect4_view::{Button, Field, Tone};
use eframe::egui::{
    self, Align, CollapsingHeader, Grid, Label, Layout, RichText, Role, ScrollArea, Ui, WidgetInfo,
    vec2,
};

use super::actions::Actions;
use super::inputs::Inputs;
use super::{history, qr_code};
use crate::bidi::in_drawing_order;
use crate::theme::Palette;
use crate::widgets::{focus_if_free, label, styled_button, warning};

const MENU_BUTTON_HEIGHT: f32 = 32.0;
const LIST_HEIGHT: f32 = 170.0;
const COLUMN_GAP: f32 = 14.0;

/// Draws `fields`, and returns what was done in them.
pub(super) fn show(
    ui: &mut Ui,
    fields: &[Field],
    actions: &mut Actions,
    has_just_opened: bool,
) -> Vec<Command> {
    let mut inputs = Inputs::new(ui, fields);
    let mut commands = Vec::new();
    let shown = fields.iter().enumerate().filter(|(_, field)| !field.is_empty());
    for (count, (place, field)) in shown.enumerate() {
        if count > 0 && matches!(field, Field::Heading(_) | Field::Entry(_)) {
            ui.separator();
        }
        ui.push_id(place, |ui| {
            if let Field::Fold { summary, is_open, fields } = field {
                let fold = CollapsingHeader::new(summary).id_salt("fold").default_open(*is_open);
                fold.show(ui, |ui| commands.extend(show(ui, fields, actions, has_just_opened)));
            }
            inputs.show(ui, field, has_just_opened);
            commands.extend(show_plain(ui, field, actions, has_just_opened));
        });
    }
    commands.extend(inputs.commands);
    commands
}

/// Draws `field`, unless it is one of the [`Inputs`].
fn show_plain(
    ui: &mut Ui,
    field: &Field,
    actions: &mut Actions,
    has_just_opened: bool,
) -> Option<Command> {
    match field {
        Field::Heading(text) => drop(label(ui, text, |text| text)),
        Field::Paragraph(text, Tone::Plain) => drop(label(ui, text, |text| text)),
        Field::Paragraph(text, Tone::Faint) => drop(label(ui, text, |it| it.size(14.0).weak())),
        Field::Paragraph(text, Tone::Warning) => warning(ui, text),
        Field::List { buttons, is_menu: true } => return show_menu(ui, buttons, has_just_opened),
        Field::List { buttons, is_menu: false } => return show_list(ui, buttons),
        Field::Games(rows) => return history::show(ui, rows, actions),
        Field::Table { rows, keys_heading: Some(_) } => show_keys(ui, rows),
        Field::Table { rows, keys_heading: None } => show_table(ui, rows),
        Field::Entry(entry) => return actions.show_entry(ui, entry),
        Field::Actions(buttons) => return actions.show_buttons(ui, buttons, ""),
        Field::Link { url, buttons, qr_label, .. } => {
            ui.vertical_centered(|ui| {
                if let Some(name) = qr_label {
                    qr_code::show(ui, url, name);
                }
                ui.add(Label::new(RichText::new(url).size(13.0)).selectable(true));
            });
            return actions.show_buttons(ui, buttons, "");
        }
        _ => {}
    }
    None
}

/// Enter presses the button that is suggested, which is scrolled into view when the menu opens.
fn show_menu(ui: &mut Ui, buttons: &[Button], has_just_opened: bool) -> Option<Command> {
    ui.spacing_mut().item_spacing.y = 4.0;
    let mut chosen = None;
    for button in buttons {
        let size = vec2(ui.available_width(), MENU_BUTTON_HEIGHT);
        let widget = styled_button(ui, &button.label, button.is_suggested).min_size(size);
        let response = ui.add_enabled(button.is_enabled, widget);
        if button.is_suggested {
            focus_if_free(&response);
            if has_just_opened {
                response.scroll_to_me(Some(Align::Center));
            }
        }
        if response.clicked() {
            chosen = Some(button.command.clone());
        }
        // The buttons that have icons are those of the toolbar, whose labels say enough.
        if button.icon.is_some() {
            response.on_hover_text(&button.tip);
        } else if !button.tip.is_empty() {
            ui.small(&button.tip);
            ui.add_space(6.0);
        }
    }
    chosen
}

fn show_list(ui: &mut Ui, rows: &[Button]) -> Option<Command> {
    let mut chosen = None;
    ScrollArea::vertical().max_height(LIST_HEIGHT).auto_shrink([false, true]).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for row in rows {
            let text = RichText::new(in_drawing_order(&row.label)).size(13.5);
            let response =
                ui.add(egui::Button::new(text).wrap().min_size(vec2(ui.available_width(), 0.0)));
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &row.label));
            if response.clicked() {
                chosen = Some(row.command.clone());
            }
        }
    });
    chosen
}

fn show_keys(ui: &mut Ui, rows: &[[String; 2]]) {
    ui.separator();
    // In a narrow window both columns wrap.
    let column_width = (ui.available_width() - COLUMN_GAP) / 2.0;
    let grid = Grid::new("keys").spacing([COLUMN_GAP, 3.0]).min_row_height(18.0);
    grid.max_col_width(column_width).show(ui, |ui| {
        for [keys, meaning] in rows {
            ui.label(RichText::new(keys).size(14.0).color(Palette::of(ui).accent));
            ui.label(RichText::new(meaning).size(14.0));
            ui.end_row();
        }
    });
}

/// The second column is at the right, and a long name wraps before it reaches that.
fn show_table(ui: &mut Ui, rows: &[[String; 2]]) {
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.spacing_mut().interact_size.y = 18.0;
    for [subject, count] in rows {
        ui.columns_const(|[left, right]| {
            label(left, subject, |text| text);
            right.with_layout(Layout::top_down(Align::Max), |ui| ui.label(count));
        });
    }
}
