//! The strip under the board: the tally, and a row of buttons.

mod icons;
mod tally;
mod tools;

use connect4_session::{Command, Session};
use eframe::egui::{Color32, Id, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use crate::app::Action;
use crate::header::fitted_text;
use crate::theme::Palette;
use tools::{Tool, tools};

const BUTTON_WIDTH: f32 = 72.0;
const BUTTON_HEIGHT: f32 = 48.0;
/// Narrower buttons show their icon alone.
const CAPTION_WIDTH: f32 = 52.0;

/// Draws the strip, and returns what was pressed.
pub(crate) fn show(ui: &mut Ui, session: &Session) -> Option<Action> {
    if session.is_playing() {
        tally::show(ui, session);
    }
    let tools = tools(session);
    let (row, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), BUTTON_HEIGHT), Sense::hover());
    let size = vec2(BUTTON_WIDTH.min(row.width() / tools.len() as f32), BUTTON_HEIGHT);
    let mut pressed = None;
    for (place, tool) in tools.iter().enumerate() {
        let offset = (place as f32 - (tools.len() - 1) as f32 / 2.0) * size.x;
        let rect = Rect::from_center_size(row.center() + vec2(offset, 0.0), size);
        if button(ui, session, tool, rect, Id::unique(("tool", place))) {
            pressed = Some(tool.action);
        }
    }
    pressed
}

fn button(ui: &Ui, session: &Session, tool: &Tool, rect: Rect, id: Id) -> bool {
    let (painter, palette) = (ui.painter(), Palette::of(ui));
    let enabled = !matches!(tool.action, Action::Game(command) if !session.allows(command));
    let suggested = tool.action == Action::Game(Command::Rematch) && session.game().is_over();
    let response = ui.interact(rect, id, Sense::click()).on_hover_text(tool.tip);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, enabled, tool.name));

    let (fill, ink) = match (enabled, suggested, response.hovered()) {
        (false, ..) => (Color32::TRANSPARENT, palette.faint_text.gamma_multiply(0.45)),
        (_, true, hovered) => {
            (if hovered { palette.board_edge } else { palette.board }, Color32::WHITE)
        }
        (_, _, true) => (palette.raised, palette.text),
        _ => (Color32::TRANSPARENT, palette.text),
    };
    let tile = rect.shrink2(vec2(2.0, 0.0));
    painter.rect_filled(tile, 8.0, fill);
    if response.has_focus() {
        painter.rect_stroke(tile, 8.0, Stroke::new(2.0, palette.accent), StrokeKind::Inside);
    }
    if rect.width() >= CAPTION_WIDTH {
        tool.icon.paint(painter, rect.center() - vec2(0.0, 8.0), ink);
        fitted_text(painter, tile.with_min_y(tile.bottom() - 22.0), tool.name, 12.5, ink);
    } else {
        tool.icon.paint(painter, rect.center(), ink);
    }
    enabled && response.clicked()
}
