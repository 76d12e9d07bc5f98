//! The history, files, and the clipboard.

use connect4_desktop::typed_path;
use connect4_session::view::{self, GamesView};
use connect4_session::words::{online, window as text};
use connect4_session::{Command, FileCommand};
use eframe::egui::{Button, RichText, Role, ScrollArea, TextEdit, Ui, WidgetInfo, vec2};

use super::chooser::{Chooser, Purpose};
use crate::bidi::in_drawing_order;
use crate::widgets::warning;

pub(super) struct GamesForm {
    /// Typed, because a desktop may have no file chooser to offer.
    path: String,
    position: String,
    chooser: Option<Chooser>,
    was_nothing_chosen: bool,
}

impl Default for GamesForm {
    fn default() -> Self {
        let path = std::env::home_dir().unwrap_or_default().join(text::USUAL_FILE_NAME);
        Self {
            path: path.display().to_string(),
            position: String::new(),
            chooser: None,
            was_nothing_chosen: false,
        }
    }
}

impl GamesForm {
    /// Clears what belongs to one opening of the dialog.
    pub fn forget_visit(&mut self) {
        self.position.clear();
        self.was_nothing_chosen = false;
    }

    /// What to do with the chooser's file, once it has given one.
    pub fn take_chosen_file(&mut self) -> Option<Command> {
        let answer = self.chooser.as_ref()?.answer.try_recv().ok()?;
        let purpose = self.chooser.take()?.purpose;
        self.was_nothing_chosen = answer.is_none();
        let path = answer?;
        self.path = path.display().to_string();
        Some(match purpose {
            Purpose::Save => FileCommand::SaveOver(path).into(),
            Purpose::Load => FileCommand::Load(path).into(),
        })
    }

    /// Draws the form, and returns what was asked for in it.
    pub fn show(&mut self, ui: &mut Ui, view: &GamesView) -> Option<Command> {
        let from_history = show_history(ui, view);
        ui.separator();
        let from_file = self.show_file(ui);
        ui.separator();
        let from_clipboard = self.show_clipboard(ui);

        let command = from_history.or(from_file).or(from_clipboard);
        if command.is_some() {
            self.was_nothing_chosen = false;
        }
        if self.was_nothing_chosen {
            warning(ui, text::NO_FILE_CHOSEN);
        } else if let Some(problem) = &view.problem {
            warning(ui, problem);
        }
        command
    }

    fn show_file(&mut self, ui: &mut Ui) -> Option<Command> {
        let label = ui.label(text::FILE);
        let field = TextEdit::singleline(&mut self.path)
            .margin(vec2(8.0, 4.0))
            .desired_width(f32::INFINITY);
        ui.add(field).labelled_by(label.id);

        let mut command = None;
        ui.horizontal_wrapped(|ui| {
            if ui.button(text::SAVE).clicked() {
                command = Some(FileCommand::Save(typed_path(&self.path)).into());
            }
            if ui.button(text::LOAD).clicked() {
                command = Some(FileCommand::Load(typed_path(&self.path)).into());
            }
            for (label, purpose) in [(text::SAVE_AS, Purpose::Save), (text::OPEN, Purpose::Load)] {
                if ui.add_enabled(self.chooser.is_none(), Button::new(label)).clicked() {
                    self.chooser = Chooser::open(ui.ctx(), purpose).ok();
                    self.was_nothing_chosen = self.chooser.is_none();
                }
            }
        });
        command
    }

    fn show_clipboard(&mut self, ui: &mut Ui) -> Option<Command> {
        let label = ui.label(text::POSITION);
        let field = TextEdit::multiline(&mut self.position)
            .code_editor()
            .lock_focus(false)
            .desired_rows(2)
            .desired_width(f32::INFINITY)
            .hint_text(text::POSITION_EXAMPLE);
        ui.add(field).labelled_by(label.id);

        let mut command = None;
        ui.horizontal_wrapped(|ui| {
            let has_position = !self.position.trim().is_empty();
            if ui.add_enabled(has_position, Button::new(text::START_FROM_POSITION)).clicked() {
                command = Some(FileCommand::Paste(self.position.clone()).into());
            }
            if ui.button(text::COPY_MOVES).clicked() {
                command = Some(FileCommand::CopyMoves.into());
            }
        });
        command
    }
}

fn show_history(ui: &mut Ui, view: &GamesView) -> Option<Command> {
    let mut by_link = None;
    if !view.by_link.is_empty() {
        ui.label(online::IN_PROGRESS);
        by_link = show_list(ui, "by link", &view.by_link);
    }
    ui.label(text::HISTORY);
    if let Some(placeholder) = &view.placeholder {
        ui.weak(placeholder);
    }
    by_link.or(show_list(ui, "history", &view.games))
}

fn show_list(ui: &mut Ui, name: &str, games: &[view::Button]) -> Option<Command> {
    let mut chosen = None;
    let list = ScrollArea::vertical().id_salt(name).max_height(170.0).auto_shrink([false, true]);
    list.show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for game in games {
            let label = RichText::new(in_drawing_order(&game.label)).size(13.5);
            let button = Button::new(label).wrap().min_size(vec2(ui.available_width(), 0.0));
            let response = ui.add(button);
            response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &game.label));
            if response.clicked() {
                chosen = Some(game.command.clone());
            }
        }
    });
    chosen
}

#[cfg(test)]
mod tests {
    use std::path::PathBuf;
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn a_file_that_is_chosen_after_the_dialog_has_closed_is_saved_without_another_question() {
        let (choose, answer) = mpsc::channel();
        let chooser = Some(Chooser { purpose: Purpose::Save, answer });
        let mut form = GamesForm { chooser, ..GamesForm::default() };
        form.forget_visit();
        assert_eq!(form.take_chosen_file(), None);
        choose.send(Some(PathBuf::from("late.c4"))).unwrap();
        assert_eq!(form.take_chosen_file(), Some(FileCommand::SaveOver("late.c4".into()).into()));
    }
}
