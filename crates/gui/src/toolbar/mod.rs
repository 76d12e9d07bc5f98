//! The strip under the board: the tally, and a row of buttons.

mod icons;
mod next_steps;
mod tally;

use connect4_session::Command;
use connect4_view::{Button, ModeKind, View};
use eframe::egui::{Color32, Id, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use crate::double_clicks;
use crate::theme::Palette;
use crate::widgets::fitted_text;

const BUTTON_WIDTH: f32 = 72.0;
const BUTTON_HEIGHT: f32 = 48.0;
/// Narrower buttons show their icon alone.
const LEAST_WIDTH_FOR_LABEL: f32 = 47.0;
/// A button whose label has more characters than this is wider than the others.
const LONGEST_SHORT_LABEL: usize = 11;
const LONG_BUTTON_SHARE: f32 = 1.45;

/// Draws the strip, and returns what was pressed.
pub(crate) fn show(ui: &mut Ui, view: &View) -> Option<Command> {
    let mut pressed = view.tally.as_ref().and_then(|tally| tally::show(ui, view, tally));
    if view.mode == ModeKind::Online {
        pressed = next_steps::show(ui, &view.next_steps);
    }
    let (row, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), BUTTON_HEIGHT), Sense::hover());
    let shares: f32 = view.toolbar.iter().map(share_of_width).sum();
    let unit = BUTTON_WIDTH.min(row.width() / shares);
    let mut left = row.center().x - unit * shares / 2.0;
    for (place, button) in view.toolbar.iter().enumerate() {
        let rect = row.with_min_x(left).with_max_x(left + unit * share_of_width(button));
        left = rect.right();
        if show_button(ui, button, rect, unit, Id::unique(("tool", place))) {
            pressed = Some(button.command.clone());
        }
    }
    pressed
}

fn share_of_width(button: &Button) -> f32 {
    if button.label.chars().count() > LONGEST_SHORT_LABEL { LONG_BUTTON_SHARE } else { 1.0 }
}

/// The `usual_width` of the row's buttons decides how all of them are labelled.
fn show_button(ui: &Ui, button: &Button, rect: Rect, usual_width: f32, id: Id) -> bool {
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
    let mut icon_centre = rect.center();
    if usual_width >= LEAST_WIDTH_FOR_LABEL {
        icon_centre.y -= 8.0;
        let size = if usual_width < BUTTON_WIDTH - 8.0 { 11.0 } else { 12.5 };
        // A filled button keeps its label off its edges.
        let margin = if button.is_suggested { 2.0 } else { 0.0 };
        let room = tile.with_min_y(tile.bottom() - 22.0).shrink2(vec2(margin, 0.0));
        fitted_text(painter, room, &button.label, size, ink);
    }
    if let Some(icon) = button.icon {
        icons::paint(painter, icon, icon_centre, ink);
    }
    button.is_enabled && response.clicked()
}
