//! The strip under the board: the tally, the next steps, and the toolbar.

mod next_steps;
mod tally;

use connect4_session::Command;
use connect4_view::{Button, View};
use eframe::egui::{Color32, Id, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use crate::double_clicks;
use crate::icons;
use crate::theme::Palette;
use crate::widgets::fitted_text;

const BUTTON_WIDTH: f32 = 88.0;
const BUTTON_HEIGHT: f32 = 48.0;

/// Draws the strip, with the score at this scale, and returns what was pressed.
pub(crate) fn show(ui: &mut Ui, view: &View, score_scale: f32) -> Option<Command> {
    let mut pressed = None;
    if let Some(tally) = &view.tally {
        pressed = tally::show(ui, view, tally, score_scale);
    }
    if view.coach.is_none() {
        pressed = pressed.or(next_steps::show(ui, &view.next_steps));
    }
    let (row, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), BUTTON_HEIGHT), Sense::hover());
    let count = view.toolbar.len() as f32;
    let width = BUTTON_WIDTH.min(row.width() / count);
    for (place, button) in view.toolbar.iter().enumerate() {
        let left = row.center().x + (place as f32 - count / 2.0) * width;
        let rect = row.with_min_x(left).with_max_x(left + width);
        if show_button(ui, button, rect, Id::unique(("tool", place))) {
            pressed = Some(button.command.clone());
        }
    }
    pressed
}

fn show_button(ui: &Ui, button: &Button, rect: Rect, id: Id) -> bool {
    let response = ui.interact(rect, id, Sense::click()).on_hover_text(&button.tip);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, button.is_enabled, &button.label));
    if button.repeats {
        double_clicks::allow(ui, rect);
    }

    let painter = ui.painter();
    let palette = Palette::of(ui);
    let fill = match (button.is_suggested, button.is_enabled && response.hovered()) {
        (true, true) => palette.board_edge,
        (true, false) => palette.board,
        (false, true) => palette.raised,
        (false, false) => Color32::TRANSPARENT,
    };
    let ink = if !button.is_enabled {
        palette.faint_text.gamma_multiply(0.45)
    } else if button.is_suggested {
        Color32::WHITE
    } else {
        palette.text
    };

    let tile = rect.shrink2(vec2(2.0, 0.0));
    painter.rect_filled(tile, 8.0, fill);
    if response.has_focus() {
        painter.rect_stroke(tile, 8.0, Stroke::new(2.0, palette.accent), StrokeKind::Inside);
    }
    let room = tile.with_min_y(tile.bottom() - 22.0).shrink2(vec2(2.0, 0.0));
    fitted_text(painter, room, &button.label, 13.0, ink);
    if let Some(icon) = button.icon {
        icons::paint(painter, icon, rect.center() - vec2(0.0, 8.0), ink);
    }
    button.is_enabled && response.clicked()
}
