//! The strip under the board: the tally, and a row of buttons.

mod icons;
mod tally;

use connect4_session::Command;
use connect4_session::view::{Button, View};
use eframe::egui::{Color32, Id, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use crate::theme::Palette;
use crate::widgets::fitted_text;

const BUTTON_WIDTH: f32 = 72.0;
const BUTTON_HEIGHT: f32 = 48.0;
/// Narrower buttons show their icon alone.
const LEAST_WIDTH_FOR_LABEL: f32 = 52.0;

/// Draws the strip, and returns what was pressed.
pub(crate) fn show(ui: &mut Ui, view: &View) -> Option<Command> {
    if let Some(tally) = &view.tally {
        tally::show(ui, view, tally);
    }
    let (row, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), BUTTON_HEIGHT), Sense::hover());
    let count = view.toolbar.len() as f32;
    let size = vec2(BUTTON_WIDTH.min(row.width() / count), BUTTON_HEIGHT);
    let mut pressed = None;
    for (place, button) in view.toolbar.iter().enumerate() {
        let offset = (place as f32 - (count - 1.0) / 2.0) * size.x;
        let rect = Rect::from_center_size(row.center() + vec2(offset, 0.0), size);
        if show_button(ui, button, rect, Id::unique(("tool", place))) {
            pressed = Some(button.command.clone());
        }
    }
    pressed
}

fn show_button(ui: &Ui, button: &Button, rect: Rect, id: Id) -> bool {
    let response = ui.interact(rect, id, Sense::click()).on_hover_text(&button.tip);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, button.is_enabled, &button.label));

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
    let mut icon_centre = rect.center();
    if rect.width() >= LEAST_WIDTH_FOR_LABEL {
        icon_centre.y -= 8.0;
        let size = if rect.width() < BUTTON_WIDTH - 8.0 { 11.0 } else { 12.5 };
        fitted_text(painter, tile.with_min_y(tile.bottom() - 22.0), &button.label, size, ink);
    }
    if let Some(icon) = button.icon {
        icons::paint(painter, icon, icon_centre, ink);
    }
    button.is_enabled && response.clicked()
}
