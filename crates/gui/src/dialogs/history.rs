//! The games of the history, each with a small board.

use connect4_session::Command;
use connect4_view::{GameRow, Thumbnail};
use eframe::egui::{
    Align, Layout, Rect, Role, Sense, TextWrapMode, Ui, UiBuilder, WidgetInfo, vec2,
};

use super::actions::Actions;
use crate::art::Paint;
use crate::theme::Palette;
use crate::widgets::label;

const ROW_HEIGHT: f32 = 66.0;
const BUTTONS_WIDTH: f32 = 92.0;
const MARGIN: f32 = 5.0;

/// Draws the `rows`, and returns what was pressed.
pub(super) fn show(ui: &mut Ui, rows: &[GameRow], actions: &mut Actions) -> Option<Command> {
    let mut pressed = None;
    for (place, row) in rows.iter().enumerate() {
        let (space, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
        let (game, buttons) = space.split_left_right_at_x(space.right() - BUTTONS_WIDTH);
        let response = ui.interact(game, ui.unique_id().with(place), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, row.lines.join(", ")));
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if response.clicked() {
            pressed = Some(row.command.clone());
        }
        if !ui.is_rect_visible(space) {
            continue;
        }
        let palette = Palette::of(ui);
        let is_aimed_at = response.hovered() || response.has_focus();
        ui.painter().rect_filled(
            game,
            8.0,
            if is_aimed_at { palette.raised_hover } else { palette.raised },
        );
        let (picture, words) = game.split_left_right_at_x(game.left() + ROW_HEIGHT + MARGIN);
        paint_thumbnail(ui, &row.thumbnail, picture.shrink(MARGIN));
        show_lines(&mut ui.new_child(UiBuilder::new().max_rect(words.shrink(MARGIN))), row);

        let column =
            UiBuilder::new().id_salt(place).layout(Layout::top_down_justified(Align::Center));
        let ui = &mut ui.new_child(column.max_rect(buttons.with_min_x(buttons.left() + MARGIN)));
        pressed = pressed.or(actions.show_each_button(ui, &row.buttons, ""));
    }
    pressed
}

fn show_lines(ui: &mut Ui, GameRow { lines: [players, result, detail], .. }: &GameRow) {
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
    label(ui, players, |text| text.size(14.0));
    label(ui, result, |text| text.size(15.0).strong());
    label(ui, detail, |text| text.small().weak());
}

fn paint_thumbnail(ui: &Ui, thumbnail: &Thumbnail, room: Rect) {
    let painter = ui.painter();
    let palette = Palette::of(ui);
    let cells = vec2(thumbnail.rows[0].len() as f32, thumbnail.rows.len() as f32);
    let side = (room.size() / cells).min_elem();
    let board = Rect::from_center_size(room.center(), cells * side);
    painter.rect_filled(board.expand(1.0), 3.0, palette.board);
    for (cell, disc) in thumbnail.cells() {
        let offset = vec2(cell.column as f32 + 0.5, cell.row as f32 + 0.5);
        let fill = disc.map_or(palette.slot, |colour| Paint::of(painter, colour).face);
        painter.circle_filled(board.min + offset * side, side * 0.42, fill);
    }
}
