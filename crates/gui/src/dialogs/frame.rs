//! What every dialog has around its fields: a title, a warning and the buttons at its foot.

use connect4_session::{Command, DialogCommand};
use connect4_view::{Button, DialogView, EntryKind, Field};
use connect4_words::{Catalogue, msg};
use eframe::egui::{
    Align, Align2, Context, Frame, Id, Layout, Modal, RichText, Role, ScrollArea, Ui,
};

use super::actions::Actions;
use super::fields;
use crate::widgets::{focus_if_free, label, plain_button, styled_button, warning};

const USUAL_WIDTH: f32 = 410.0;
const WIDTH_FOR_PATHS: f32 = 500.0;
/// The room over a dialog that is as tall as it may be.
const LEAST_TOP: f32 = 20.0;

/// Draws the view's dialog, and holds what is typed in its entries.
#[derive(Default)]
pub(crate) struct DialogWidget {
    actions: Actions,
    /// The serial number of the dialog that was drawn last.
    shown: Option<usize>,
    /// Where its top has been since it was first clicked. If it gains a line after that, it grows
    /// downwards, so that nothing moves under the pointer.
    fixed_top: Option<f32>,
}

impl DialogWidget {
    /// What to do with the file that the desktop's chooser has just given, whether or not
    /// its dialog is still open.
    pub fn take_chosen_file(&mut self) -> Option<Command> {
        self.actions.take_chosen_file()
    }

    /// Draws `dialog`, and returns what was done in it.
    pub fn show(
        &mut self,
        context: &Context,
        dialog: Option<&DialogView>,
        catalogue: Catalogue,
    ) -> Vec<Command> {
        let Some(dialog) = dialog else {
            self.actions.forget_dialog();
            self.shown = None;
            return Vec::new();
        };
        let screen = context.content_rect().size();
        let is_path =
            |field: &Field| matches!(field, Field::Entry(it) if it.kind == EntryKind::Path);
        let width =
            if dialog.unfolded_fields().any(is_path) { WIDTH_FOR_PATHS } else { USUAL_WIDTH };
        let frame = Frame::popup(&context.global_style()).inner_margin(18).corner_radius(12);

        let mut commands = Vec::new();
        let has_just_opened = self.shown != Some(dialog.serial);
        self.fixed_top = self.fixed_top.filter(|_| !has_just_opened);
        let id = Id::unique(("dialog", dialog.serial));
        let mut modal = Modal::new(id).frame(frame);
        if let Some(top) = self.fixed_top {
            modal = modal.area(Modal::default_area(id).anchor(Align2::CENTER_TOP, [0.0, top]));
        }
        let modal = modal.show(context, |ui| {
            ui.set_width(width.min(screen.x - 56.0));
            ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
                node.set_role(Role::Dialog);
                node.set_label(dialog.title.clone());
            });
            label(ui, &dialog.title, RichText::heading);
            ui.add_space(4.0);
            let no_file = self.actions.was_no_file_chosen().then(|| msg!("no-file-chosen"));
            let problem = no_file.map(|it| catalogue.say(&it)).or_else(|| dialog.warning.clone());
            let room = screen.y - self.fixed_top.map_or(0.0, |top| (top - LEAST_TOP).max(0.0));
            let height = room - if problem.is_some() { 200.0 } else { 150.0 };
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                commands = fields::show(ui, &dialog.fields, &mut self.actions, has_just_opened);
            });
            // The toolkit measures a new dialog before it shows it.
            if !ui.is_sizing_pass() {
                self.shown = Some(dialog.serial);
            }
            if let Some(problem) = problem {
                warning(ui, &problem);
            }
            ui.add_space(8.0);
            ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    commands.extend(show_buttons(ui, &dialog.buttons));
                });
            });
        });
        if !has_just_opened && context.input(|input| input.pointer.any_pressed()) {
            self.fixed_top.get_or_insert(modal.response.rect.top());
        }
        let is_stray_click = dialog.has_changes && modal.backdrop_response.clicked();
        if commands.is_empty() && !is_stray_click && modal.should_close() {
            commands.push(DialogCommand::Close.into());
        }
        commands
    }
}

fn show_buttons(ui: &mut Ui, buttons: &[Button]) -> Option<Command> {
    let mut chosen = None;
    for (index, button) in buttons.iter().enumerate() {
        let is_pressed =
            if index == 0 { main_button(ui, button) } else { plain_button(ui, button) };
        if is_pressed {
            chosen = Some(button.command.clone());
        }
    }
    chosen
}

/// The button that Enter presses, unless the focus is on another widget.
fn main_button(ui: &mut Ui, button: &Button) -> bool {
    let response = ui.add_enabled(button.is_enabled, styled_button(ui, &button.label, true));
    focus_if_free(&response);
    response.clicked()
}
