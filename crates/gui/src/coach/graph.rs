//! The graph of who was winning after each move.

use connect4_formats::Colour;
use connect4_view::{ReviewView, ReviewedMove};
use eframe::egui::{
    Align2, Color32, CursorIcon, FontId, Painter, Rect, Role, Sense, Stroke, StrokeKind, Ui,
    WidgetInfo, vec2,
};

use crate::art::Paint;
use crate::bidi::in_drawing_order;
use crate::theme::{GOLD, LIGHT, Palette};

const HEIGHT: f32 = 100.0;

/// Draws the graph, and returns the number of the move that the pointer chose, from 1.
pub(super) fn show(ui: &mut Ui, review: &ReviewView) -> Option<usize> {
    let size = vec2(ui.available_width(), HEIGHT);
    let (frame, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
    let painter = ui.painter();
    let plot = frame.shrink2(vec2(6.0, 17.0));
    let step = plot.width() / review.moves.len() as f32;
    let slice = |index: usize| {
        Rect::from_min_size(plot.min + vec2(step * index as f32, 0.0), vec2(step, plot.height()))
    };

    // On the colour of an empty slot, where both colours of disc are plain to see.
    painter.rect_filled(frame, 8.0, Palette::of(ui).slot);
    if let Some(current) = review.moves.iter().position(|it| it.is_current) {
        let highlight = Rect::from_x_y_ranges(slice(current).x_range(), frame.y_range());
        painter.rect_filled(highlight, 0.0, LIGHT.board.gamma_multiply(0.3));
    }
    painter.hline(plot.x_range(), plot.center().y, Stroke::new(1.0, LIGHT.faint_text));
    for (index, reviewed) in review.moves.iter().enumerate() {
        paint_bar(painter, slice(index), reviewed);
    }
    for (text, align) in review.graph_legend.iter().zip([Align2::LEFT_TOP, Align2::LEFT_BOTTOM]) {
        let corner = align.pos_in_rect(&frame.shrink2(vec2(7.0, 2.0)));
        painter.with_clip_rect(frame).text(
            corner,
            align,
            in_drawing_order(text),
            FontId::proportional(12.0),
            LIGHT.text,
        );
    }

    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &review.graph_description));
    let pointer = response.on_hover_cursor(CursorIcon::PointingHand).interact_pointer_pos()?;
    let index = (((pointer.x - plot.left()) / step) as usize).min(review.moves.len() - 1);
    let chosen = &review.moves[index];
    if chosen.is_current { None } else { Some(chosen.number) }
}

/// Draws a move in its `slice` of the plot. An estimate is hollow, and a mistake has a dot.
fn paint_bar(painter: &Painter, slice: Rect, reviewed: &ReviewedMove) {
    let Some(bar) = reviewed.bar else { return };
    let axis = slice.center().y;
    let end = axis - bar.height * slice.height() / 2.0;
    let rect = Rect::from_x_y_ranges(slice.x_range(), end.min(axis)..=end.max(axis));
    let rect = rect.shrink2(vec2(slice.width() * 0.1, 0.0));
    let paint = Paint::of(painter, if bar.height > 0.0 { Colour::Black } else { Colour::Red });
    let fill = if bar.is_estimate { Color32::TRANSPARENT } else { paint.face };
    painter.rect(
        rect,
        0.0,
        fill,
        Stroke::new(1.0, paint.face.lerp_to_gamma(Color32::BLACK, 0.4)),
        StrokeKind::Inside,
    );
    if reviewed.is_mistake {
        painter.circle(slice.center(), 3.6, GOLD, Stroke::new(1.0, LIGHT.text));
    }
}
