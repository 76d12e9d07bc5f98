//! The label at the top, and the remark under it.

use connect4_rules::Status;
use connect4_session::Session;
use eframe::egui::accesskit::Live;
use eframe::egui::{Color32, FontId, Id, Painter, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::board::art::{self, Look};
use crate::theme::Palette;

/// Its height never changes, so the board never moves under the pointer.
pub(crate) fn show(ui: &mut Ui, session: &Session) {
    let palette = Palette::of(ui);
    let (space, _) = ui.allocate_exact_size(vec2(ui.available_width(), 58.0), Sense::hover());
    let (top, bottom) = space.split_top_bottom_at_y(space.top() + 38.0);
    let disc = match session.game().status() {
        Status::Playing(side) => Some((side, Look::Plain)),
        Status::Won(side) => Some((side, Look::Winning)),
        Status::Tied => None,
    };
    let status = session.status();
    let room = if disc.is_some() { top.with_min_x(top.left() + 38.0) } else { top };
    let text = fitted_text(ui.painter(), room, &status, 27.0, palette.text);
    // The toolkit's font has one weight; a second pass makes it bold.
    fitted_text(ui.painter(), room.translate(vec2(0.7, 0.0)), &status, 27.0, palette.text);
    if let Some((side, look)) = disc {
        art::disc(ui.painter(), pos2(text.left() - 24.0, top.center().y), 14.0, side, look);
    }
    announce(ui, "status", top, &status);

    let notice = session.notice().or(session.activity()).unwrap_or_default();
    let colour = if session.notice().is_some() { palette.warning } else { palette.faint_text };
    fitted_text(ui.painter(), bottom, notice, 15.0, colour);
    announce(ui, "notice", bottom, notice);
}

/// Draws one line in the middle of `room`, smaller than `size` if it must be.
pub(crate) fn fitted_text(
    painter: &Painter,
    room: Rect,
    text: &str,
    size: f32,
    colour: Color32,
) -> Rect {
    let lay_out =
        |size: f32| painter.layout_no_wrap(text.to_owned(), FontId::proportional(size), colour);
    let scale = (room.width() / lay_out(size).size().x.max(1.0)).min(1.0);
    let galley = lay_out((size * scale * 2.0).floor().max(2.0) / 2.0);
    let rect = Rect::from_center_size(room.center(), galley.size());
    painter.galley(rect.min, galley, colour);
    rect
}

/// A label that screen readers speak whenever it changes.
fn announce(ui: &Ui, name: &str, rect: Rect, text: &str) {
    let response = ui.interact(rect, Id::unique(name), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
}
