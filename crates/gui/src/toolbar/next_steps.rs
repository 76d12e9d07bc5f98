//! The row of what the players may want to do next.

use connect4_session::Command;
use connect4_view::Button;
use eframe::egui::{Rect, RichText, Sense, Ui, vec2};

use crate::widgets::styled_button;

/// It keeps its height when it is empty, so the board never moves.
const HEIGHT: f32 = 38.0;
const BUTTON_WIDTH: f32 = 176.0;

/// Draws the row, and returns what was pressed.
pub(super) fn show(ui: &mut Ui, buttons: &[Button]) -> Option<Command> {
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    let count = buttons.len() as f32;
    let width = BUTTON_WIDTH.min(row.width() / count);
    let mut pressed = None;
    for (place, button) in buttons.iter().enumerate() {
        let offset = (place as f32 - (count - 1.0) / 2.0) * width;
        let rect =
            Rect::from_center_size(row.center() + vec2(offset, 0.0), vec2(width - 8.0, 30.0));
        let text = RichText::new(&button.label).size(14.0);
        let widget = styled_button(ui, text, button.is_suggested);
        if ui.place(rect, widget.truncate()).clicked() {
            pressed = Some(button.command.clone());
        }
    }
    pressed
}
