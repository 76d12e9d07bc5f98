//! Small pieces that several parts of the window use.

use connect4_view::Button;
use eframe::egui::accesskit::Live;
use eframe::egui::{
    self, Atom, AtomExt, Color32, FontId, Painter, Rect, Response, RichText, Role, Ui, Vec2,
    WidgetInfo, vec2,
};

use crate::bidi::in_drawing_order;
use crate::double_clicks;
use crate::icons;
use crate::theme::Palette;

/// Draws one line in the middle of `room`, smaller than `size` if it must be, and says where.
pub(crate) fn fitted_text(
    painter: &Painter,
    room: Rect,
    text: &str,
    size: f32,
    colour: Color32,
) -> Rect {
    let text = in_drawing_order(text);
    let lay_out =
        |size: f32| painter.layout_no_wrap(text.clone(), FontId::proportional(size), colour);
    let scale = (room.width() / lay_out(size).size().x.max(1.0)).min(1.0);
    // In steps of half a point, so that few sizes of glyph have to be kept.
    let fitted_size = (size * scale * 2.0).floor().max(2.0) / 2.0;
    let galley = lay_out(fitted_size);
    let rect = Rect::from_center_size(room.center(), galley.size());
    painter.galley(rect.min, galley, colour);
    rect
}

/// Draws [`fitted_text`] in bold. The toolkit's font has one weight, so it is drawn twice.
pub(crate) fn bold_text(
    painter: &Painter,
    room: Rect,
    text: &str,
    size: f32,
    colour: Color32,
) -> Rect {
    fitted_text(painter, room.translate(vec2(1.0, 0.0)), text, size, colour);
    fitted_text(painter, room, text, size, colour)
}

/// A label in the given `style`, for text that may hold a player's name.
pub(crate) fn label(ui: &mut Ui, text: &str, style: impl FnOnce(RichText) -> RichText) -> Response {
    let response = ui.label(style(RichText::new(in_drawing_order(text))));
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    response
}

/// Has screen readers speak a label whenever it changes.
pub(crate) fn speak_changes(label: &Response) {
    label.ctx.accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
}

/// A line about something that is wrong, which screen readers speak.
pub(crate) fn warning(ui: &mut Ui, text: &str) {
    let colour = ui.visuals().warn_fg_color;
    speak_changes(&label(ui, text, |text| text.color(colour)));
}

/// A button in the toolkit's usual style, or in the board's colour if it `stands_out`.
pub(crate) fn styled_button(
    ui: &Ui,
    text: impl Into<RichText>,
    stands_out: bool,
) -> egui::Button<'static> {
    let text = text.into();
    if stands_out {
        egui::Button::new(text.color(Color32::WHITE)).fill(Palette::of(ui).board)
    } else {
        egui::Button::new(text)
    }
}

/// Lets Enter press a button, unless the focus is on another widget.
pub(crate) fn focus_if_free(button: &Response) {
    let is_focus_free = button.ctx.memory(|memory| memory.focused().is_none());
    if is_focus_free && !button.ctx.input(|input| input.pointer.any_down()) {
        button.request_focus();
    }
}

/// The side of the square that is left for a picture, before a button's label.
const ICON_ROOM: f32 = 20.0;

/// Draws one of the view's buttons, and says whether it was pressed.
pub(crate) fn plain_button(ui: &mut Ui, button: &Button) -> bool {
    let mut widget = styled_button(ui, &button.label, button.is_suggested);
    if button.icon.is_some() {
        widget = widget.left_text(Atom::default().atom_size(Vec2::splat(ICON_ROOM)));
    }
    let mut response = ui.add_enabled(button.is_enabled, widget);
    if let Some(icon) = button.icon {
        let ink = if button.is_suggested { Color32::WHITE } else { ui.visuals().text_color() };
        let inset = Vec2::X * (ui.spacing().button_padding.x + ICON_ROOM / 2.0);
        icons::paint(ui.painter(), icon, response.rect.left_center() + inset, ink);
    }
    if button.repeats {
        double_clicks::allow(ui, response.rect);
    }
    if !button.tip.is_empty() {
        response = response.on_hover_text(&button.tip);
    }
    response.clicked()
}
