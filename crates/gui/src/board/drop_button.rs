//! The button over a column.

use connect4_view::{BoardView, GameState, View};
use eframe::egui::accesskit::Action;
use eframe::egui::{Context, Id, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo};

use super::labels;
use super::layout::Layout;
use crate::art::{self, Look};
use crate::theme::Palette;

/// The radius of a waiting disc, as a share of its button's side.
const RESTING_RADIUS: f32 = 0.32;

pub(super) fn id(column: usize) -> Id {
    Id::unique(("drop button", column))
}

/// The column whose button has the focus.
pub(super) fn focused(context: &Context, board: &BoardView) -> Option<usize> {
    let focused = context.memory(|memory| memory.focused())?;
    (0..board.columns.len()).find(|&column| id(column) == focused)
}

/// Draws the button, and says whether a screen reader pressed it. The pointer's clicks
/// are read for the whole column at once.
pub(super) fn show(ui: &Ui, view: &View, layout: &Layout, index: usize, is_aimed_at: bool) -> bool {
    let column = &view.board.columns[index];
    let rect = layout.button(index);
    let response = ui.interact(rect, id(index), Sense::click());
    response
        .widget_info(|| WidgetInfo::labeled(Role::Button, column.can_drop, &column.button_name));
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_description(column.button_state.clone())
    });

    let painter = ui.painter();
    let palette = Palette::of(ui);
    let tile = rect.shrink(layout.side * 0.04);
    let corner = layout.side * 0.16;
    let fill = if is_aimed_at {
        palette.raised_hover
    } else if column.can_drop {
        palette.raised
    } else {
        palette.raised.gamma_multiply(0.4)
    };
    painter.rect_filled(tile, corner, fill);
    if response.has_focus() {
        painter.rect_stroke(tile, corner, Stroke::new(2.0, palette.accent), StrokeKind::Middle);
    }

    match (&column.label, view.status.state) {
        (Some(label), _) => labels::paint(painter, tile, label, palette),
        (None, GameState::Playing(colour)) if column.can_drop => {
            let radius = if is_aimed_at { art::HOLE } else { RESTING_RADIUS };
            art::disc(painter, rect.center(), layout.side * radius, colour, Look::Ready);
        }
        (None, GameState::Playing(colour)) if column.landing_row.is_some() => {
            // The computer's disc, which is not the player's to drop.
            let mut faint = painter.clone();
            faint.multiply_opacity(0.3);
            art::disc(&faint, rect.center(), layout.side * RESTING_RADIUS, colour, Look::Plain);
        }
        (None, _) => {}
    }
    ui.input(|input| input.has_accesskit_action_request(response.id, Action::Click))
}
