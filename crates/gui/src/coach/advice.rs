//! What the coach says, and the buttons that go with it.

use connect4_session::Command;
use connect4_view::CoachPanel;
use eframe::egui::{RichText, Ui};

use crate::theme::Palette;
use crate::widgets::{label, plain_button, speak_changes};

/// Draws the heading and the text.
pub(super) fn show_words(ui: &mut Ui, coach: &CoachPanel) {
    let accent = Palette::of(ui).accent;
    speak_changes(&label(ui, &coach.heading, |text| text.size(18.0).color(accent)));
    speak_changes(&label(ui, &coach.text, |text| text.size(16.0)));
}

/// Draws what the terms and the marks mean.
pub(super) fn show_small_print(ui: &mut Ui, coach: &CoachPanel) {
    for paragraph in &coach.instructions {
        ui.label(RichText::new(paragraph).size(13.0).weak());
    }
}

/// Draws the buttons, and returns what was pressed.
pub(super) fn show_buttons(ui: &mut Ui, coach: &CoachPanel) -> Option<Command> {
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        for button in &coach.buttons {
            if plain_button(ui, button) {
                chosen = Some(button.command.clone());
            }
        }
    });
    chosen
}
