//! The fields that need the desktop: entries, the clipboard and the file chooser.

use std::collections::HashMap;
use std::path::PathBuf;

use connect4_desktop::{entry_command, typed_path};
use connect4_session::{Command, FileCommand};
use connect4_view::{Action, ActionButton, Entry, EntryKind};
use eframe::egui::{Button, Context, TextEdit, Ui};

use super::chooser::{Chooser, Purpose};
use super::inputs::{line_of_text, was_entered};
use crate::double_clicks;

/// What has been typed in the entries, and the file chooser while it is open.
#[derive(Default)]
pub(super) struct Actions {
    typed: HashMap<EntryKind, String>,
    chooser: Option<Chooser>,
    was_no_file_chosen: bool,
}

impl Actions {
    /// Clears what belongs to one opening of a dialog. A path is kept for the next.
    pub fn forget_dialog(&mut self) {
        self.typed.retain(|kind, _| *kind == EntryKind::Path);
        self.was_no_file_chosen = false;
    }

    /// Whether the last chooser was cancelled, or the desktop has none.
    pub fn was_no_file_chosen(&self) -> bool {
        self.was_no_file_chosen
    }

    /// What to do with the chooser's file, once it has given one.
    pub fn take_chosen_file(&mut self) -> Option<Command> {
        let answer = self.chooser.as_ref()?.answer.try_recv().ok()?;
        let purpose = self.chooser.take()?.purpose;
        self.was_no_file_chosen = answer.is_none();
        let path = answer?;
        self.typed.insert(EntryKind::Path, path.display().to_string());
        Some(match purpose {
            Purpose::Save => FileCommand::SaveOver(path).into(),
            Purpose::Load => FileCommand::Load(path).into(),
        })
    }

    /// Draws an entry with its buttons, and returns what was asked for.
    pub fn show_entry(&mut self, ui: &mut Ui, entry: &Entry) -> Option<Command> {
        let suggested = match entry.kind {
            EntryKind::Path => usual_folder().join(&entry.placeholder).display().to_string(),
            EntryKind::Link | EntryKind::Position => String::new(),
        };
        let mut text = self.typed.remove(&entry.kind).unwrap_or_else(|| suggested.clone());
        let label = ui.label(&entry.label);
        let widget = match entry.kind {
            EntryKind::Path | EntryKind::Link => line_of_text(&mut text),
            EntryKind::Position => TextEdit::multiline(&mut text)
                .code_editor()
                .lock_focus(false)
                .desired_rows(2)
                .desired_width(f32::INFINITY),
        };
        let response = ui.add(widget.hint_text(&entry.placeholder)).labelled_by(label.id);
        double_clicks::allow(ui, response.rect);
        let mut command = self.show_buttons(ui, &entry.buttons, &text);
        // Where there are several buttons, Enter could be meant for any of them.
        if let [only] = &entry.buttons[..]
            && was_entered(ui, &response)
        {
            command = self.perform(ui.ctx(), &only.action, &text);
        }
        // A path that nobody has changed follows the game.
        if text != suggested {
            self.typed.insert(entry.kind, text);
        }
        command
    }

    /// Draws a row of buttons, which are under any entry that holds `text`.
    pub fn show_buttons(
        &mut self,
        ui: &mut Ui,
        buttons: &[ActionButton],
        text: &str,
    ) -> Option<Command> {
        ui.horizontal_wrapped(|ui| self.show_each_button(ui, buttons, text)).inner
    }

    /// The same, in whatever layout `ui` has.
    pub fn show_each_button(
        &mut self,
        ui: &mut Ui,
        buttons: &[ActionButton],
        text: &str,
    ) -> Option<Command> {
        let mut command = None;
        for ActionButton { label, action, .. } in buttons {
            let is_enabled = match action {
                Action::UseEntry(_) => !text.trim().is_empty(),
                Action::ChooseFileToLoad | Action::ChooseFileToSave => self.chooser.is_none(),
                _ => true,
            };
            if ui.add_enabled(is_enabled, Button::new(label)).clicked() {
                command = self.perform(ui.ctx(), action, text);
            }
        }
        command
    }

    fn perform(&mut self, context: &Context, action: &Action, text: &str) -> Option<Command> {
        self.was_no_file_chosen = false;
        let purpose = match action {
            Action::Send(command) => return Some(command.clone()),
            Action::UseEntry(purpose) => return entry_command(*purpose, text, &usual_folder()),
            Action::Copy(text, command) => {
                context.copy_text(text.clone());
                return Some(command.clone());
            }
            Action::ChooseFileToLoad => Purpose::Load,
            Action::ChooseFileToSave => Purpose::Save,
            // Only a browser is offered these.
            Action::Share(_) | Action::SaveBackup | Action::LoadBackup => return None,
        };
        self.chooser = Chooser::open(context, purpose, usual_folder().join(typed_path(text))).ok();
        self.was_no_file_chosen = self.chooser.is_none();
        None
    }
}

/// Where a file is offered, and where one goes that is typed with no folder. A window's working
/// folder may be anywhere, such as beside the program, which the next version replaces.
fn usual_folder() -> PathBuf {
    std::env::home_dir().unwrap_or_default()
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
        let mut actions = Actions { chooser, ..Actions::default() };
        actions.forget_dialog();
        assert_eq!(actions.take_chosen_file(), None);
        choose.send(Some(PathBuf::from("late.c4"))).unwrap();
        let save = FileCommand::SaveOver("late.c4".into());
        assert_eq!(actions.take_chosen_file(), Some(save.into()));
    }
}
