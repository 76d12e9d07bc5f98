//! The status at the top, and the message under it.

use connect4_formats::Colour;
use connect4_view::{GameState, Message, MessageKind, Mood, View};
use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, FontId, Id, Rect, Role, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use crate::art::{self, Look, Paint};
use crate::bidi::in_drawing_order;
use crate::theme::{GOLD, Palette};
use crate::widgets::{bold_text, speak_changes};

/// It never changes, so the board never moves under the pointer.
const HEIGHT: f32 = 64.0;
const STATUS_HEIGHT: f32 = 38.0;

/// Draws the header.
pub(crate) fn show(ui: &mut Ui, view: &View) {
    let (space, _) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    let (top, bottom) = space.split_top_bottom_at_y(space.top() + STATUS_HEIGHT);
    show_status(ui, top, view);
    announce(ui, "opponent's move", top, view.opponents_move.as_deref().unwrap_or_default());
    match &view.message {
        Some(message) => show_message(ui, bottom, message),
        // The label stays, because a screen reader speaks only changes to one that it knows.
        None => announce(ui, "message", bottom, ""),
    }
}

/// A win has a banner in the winner's colour, and a tie has a disc of each.
fn show_status(ui: &Ui, space: Rect, view: &View) {
    let painter = ui.painter();
    let mut ink = Palette::of(ui).text;
    let mood = view.finale.as_ref().map(|finale| finale.mood);
    let (discs, look) = match view.status.state {
        GameState::Won(colour) if mood == Some(Mood::Win) => {
            let paint = Paint::of(painter, colour);
            let banner = Rect::from_center_size(
                space.center(),
                vec2(space.width().min(520.0), STATUS_HEIGHT),
            );
            painter.rect(banner, STATUS_HEIGHT / 2.0, paint.face, (2.0, GOLD), StrokeKind::Inside);
            ink = paint.mark;
            (vec![colour; 2], Look::Winning)
        }
        GameState::Playing(colour) | GameState::Won(colour) => (vec![colour], Look::Plain),
        GameState::Tied => (Colour::BOTH.to_vec(), Look::Plain),
        GameState::Idle => (Vec::new(), Look::Plain),
    };
    let room = match discs.len() {
        1 => space.with_min_x(space.left() + 38.0),
        _ => Rect::from_center_size(
            space.center(),
            vec2(space.width().min(520.0) - 88.0, STATUS_HEIGHT),
        ),
    };
    let text = bold_text(
        painter,
        if discs.is_empty() { space } else { room },
        &view.status.text,
        27.0,
        ink,
    );
    for (colour, x) in discs.into_iter().zip([text.left() - 24.0, text.right() + 24.0]) {
        art::disc(painter, pos2(x, space.center().y), 14.0, colour, look);
    }
    announce(ui, "status", space, &view.status.text);
}

fn show_message(ui: &Ui, space: Rect, message: &Message) {
    let palette = Palette::of(ui);
    let colour = match message.kind {
        MessageKind::Notice | MessageKind::Assumption => palette.warning,
        MessageKind::Done | MessageKind::Hint | MessageKind::Offer => palette.text,
        MessageKind::Activity => palette.faint_text,
    };
    let lay_out = |size: f32| {
        let mut job = LayoutJob::simple(
            in_drawing_order(&message.text),
            FontId::proportional(size),
            colour,
            space.width(),
        );
        job.halign = Align::Center;
        job.wrap.max_rows = 2;
        ui.painter().layout_job(job)
    };
    let mut galley = lay_out(16.0);
    if galley.rows.len() > 1 {
        // Two lines fit only in smaller type.
        galley = lay_out(13.0);
    }
    ui.painter().galley(space.center() - vec2(0.0, galley.size().y / 2.0 + 2.0), galley, colour);
    announce(ui, "message", space, &message.text);
}

/// Gives screen readers a label for text that was painted.
fn announce(ui: &Ui, name: &str, rect: Rect, text: &str) {
    let response = ui.interact(rect, Id::unique(name), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
    speak_changes(&response);
}
