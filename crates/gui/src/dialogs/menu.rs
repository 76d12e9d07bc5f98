//! A list of buttons: the ways to study, the lessons or the themes of puzzles.

use connect4_session::Command;
use connect4_session::view::Button;
use eframe::egui::{Align, Ui, vec2};

use crate::widgets::{focus_if_free, styled_button};

const BUTTON_HEIGHT: f32 = 32.0;

/// Draws the buttons, and returns what was chosen. Enter presses the one that is suggested,
/// which is scrolled into view if the menu `has_just_opened`.
pub(super) fn show(ui: &mut Ui, buttons: &[Button], has_just_opened: bool) -> Option<Command> {
    ui.spacing_mut().item_spacing.y = 4.0;
    let mut chosen = None;
    for button in buttons {
        let size = vec2(ui.available_width(), BUTTON_HEIGHT);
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
        if !button.tip.is_empty() {
            ui.small(&button.tip);
            ui.add_space(6.0);
        }
    }
    chosen
}
