//! The label at the top, and the remark under it.

use connect4_rules::Status;
use connect4_session::{Command, Session};
use eframe::egui::accesskit::Live;
use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, Button, Color32, FontId, Id, Painter, Rect, RichText, Role, Sense, Ui, WidgetInfo, pos2,
    vec2,
};

use crate::board::art::{self, Look};
use crate::theme::Palette;

/// Draws the header, and returns what was pressed in it. Its height never changes, so the board never moves under the pointer.
pub(crate) fn show(ui: &mut Ui, session: &Session) -> Option<Command> {
    let palette = Palette::of(ui);
    let (space, _) = ui.allocate_exact_size(vec2(ui.available_width(), 64.0), Sense::hover());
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

    let (remark, colour) = match (session.notice(), session.hint(), session.offer()) {
        (Some(notice), ..) => (notice.to_owned(), palette.warning),
        (None, Some(hint), _) => (hint, palette.text),
        (None, None, Some(offer)) => return show_offer(ui, bottom, &offer),
        (None, None, None) => {
            (session.activity().unwrap_or_default().to_owned(), palette.faint_text)
        }
    };
    // Too long for one line at a size that can be read, it takes two.
    let lay_out = |size: f32| {
        let mut job =
            LayoutJob::simple(remark.clone(), FontId::proportional(size), colour, bottom.width());
        (job.halign, job.wrap.max_rows) = (Align::Center, 2);
        ui.painter().layout_job(job)
    };
    let galley = Some(lay_out(16.0))
        .filter(|galley| galley.rows.len() == 1)
        .unwrap_or_else(|| lay_out(13.0));
    ui.painter().galley(bottom.center() - vec2(0.0, galley.size().y / 2.0 + 2.0), galley, colour);
    announce(ui, "notice", bottom, &remark);
    None
}

fn show_offer(ui: &mut Ui, room: Rect, offer: &str) -> Option<Command> {
    let text = RichText::new(format!("{offer}. Continue it")).size(if room.width() < 460.0 {
        12.0
    } else {
        14.0
    });
    let button = Button::new(text.color(Palette::of(ui).accent)).small();
    let response = ui.place(
        Rect::from_center_size(room.center() - vec2(0.0, 2.0), vec2(room.width().min(440.0), 22.0)),
        button,
    );
    response.on_hover_text("Key: C").clicked().then_some(Command::Continue)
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
