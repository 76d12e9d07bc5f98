//! The graph of who was winning after each move.

use connect4_rules::Side;
use connect4_session::Session;
use connect4_session::coach::Review;
use eframe::egui::{
    Align2, Color32, CursorIcon, FontId, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    pos2, vec2,
};

use crate::board::art::disc_colour;
use crate::theme::{GOLD, LIGHT, Palette};

/// Draws the graph, and returns the move that was clicked, from 1.
pub(super) fn show(ui: &mut Ui, session: &Session, review: &Review<'_>) -> Option<usize> {
    let (frame, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 124.0), Sense::CLICK | Sense::DRAG);
    let (painter, palette) = (ui.painter(), Palette::of(ui));
    // On the colour of an empty slot, where both colours of disc are plain to see.
    painter.rect_filled(frame, 8.0, palette.slot);
    let plot = frame.shrink2(vec2(6.0, 17.0));
    let (step, axis) = (plot.width() / review.moves.len() as f32, plot.center().y);
    let span =
        |index: usize| plot.left() + step * index as f32..=plot.left() + step * (index + 1) as f32;

    if let Some(index) = session.place().checked_sub(1) {
        painter.rect_filled(
            Rect::from_x_y_ranges(span(index), frame.y_range()),
            0.0,
            LIGHT.board.gamma_multiply(0.3),
        );
    }
    painter.hline(plot.x_range(), axis, Stroke::new(1.0, LIGHT.faint_text));
    for (index, judgement) in review
        .moves
        .iter()
        .enumerate()
        .filter_map(|(index, judgement)| Some((index, (*judgement)?)))
    {
        let standing = judgement.standing();
        let top = axis - standing.height * plot.height() / 2.0;
        let bar = Rect::from_x_y_ranges(span(index), top.min(axis)..=top.max(axis))
            .shrink2(vec2(step * 0.1, 0.0));
        let colour = disc_colour(if standing.height > 0.0 { Side::First } else { Side::Second });
        // An estimate is hollow.
        painter.rect(
            bar,
            0.0,
            if standing.is_estimate { Color32::TRANSPARENT } else { colour },
            Stroke::new(1.0, colour),
            StrokeKind::Inside,
        );
        if judgement.verdict.is_mistake() {
            painter.circle(pos2(bar.center().x, axis), 3.6, GOLD, Stroke::new(1.0, LIGHT.text));
        }
    }
    for (side, align) in Side::BOTH.into_iter().zip([Align2::LEFT_TOP, Align2::LEFT_BOTTOM]) {
        let corner = align.pos_in_rect(&frame.shrink2(vec2(7.0, 2.0)));
        let text = format!("{} winning", session.player(side));
        painter.with_clip_rect(frame).text(
            corner,
            align,
            text,
            FontId::proportional(12.0),
            LIGHT.text,
        );
    }
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Image, true, format!("Graph: {}", review.story(session.voice())))
    });
    let pointer =
        response.clone().on_hover_cursor(CursorIcon::PointingHand).interact_pointer_pos()?;
    Some((((pointer.x - plot.left()) / step) as usize + 1).min(review.moves.len()))
        .filter(|&place| place != session.place())
}
