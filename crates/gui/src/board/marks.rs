//! The coach's marks on the board, and its labels over the columns. Each has a
//! shape or words of its own, so none depends on colour.

use connect4_engine::Outcome;
use connect4_session::Colour;
use connect4_session::view::{ColumnLabel, Mark};
use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};

use crate::art::{self, Look};
use crate::theme::{GOLD, Palette, rgb};
use crate::widgets::fitted_text;

const GREEN: Color32 = rgb(0x11853f);
const GREY: Color32 = rgb(0x5b6678);
const DARK_RED: Color32 = rgb(0x8c2f2b);
const ORANGE: Color32 = rgb(0xff9d1f);

/// Draws a mark on the hole at `centre`. Over a disc it keeps to a corner.
pub(super) fn paint(painter: &Painter, centre: Pos2, radius: f32, mark: Mark, is_empty: bool) {
    match mark {
        // A small disc, to one side so that both sides' fit.
        Mark::Threat(colour) => {
            let offset = if colour == Colour::Black { -0.42 } else { 0.42 };
            art::disc(
                painter,
                centre + vec2(offset * radius, 0.0),
                radius * 0.36,
                colour,
                Look::Plain,
            );
        }
        Mark::Reason => {
            let frame = Rect::from_center_size(centre, vec2(2.28, 2.28) * radius);
            let stroke = Stroke::new((radius * 0.13).max(1.5), ORANGE);
            painter.rect_stroke(frame, radius * 0.45, stroke, StrokeKind::Middle);
        }
        Mark::Best if is_empty => paint_tick(painter, centre, radius * 0.62),
        Mark::Best => paint_tick(painter, centre + vec2(0.6, -0.6) * radius, radius * 0.42),
    }
}

fn paint_tick(painter: &Painter, centre: Pos2, radius: f32) {
    painter.circle(centre, radius, GREEN, Stroke::new(radius * 0.1, Color32::WHITE));
    let tick = [vec2(-0.48, 0.02), vec2(-0.14, 0.36), vec2(0.5, -0.34)];
    let points = tick.map(|offset| centre + offset * radius);
    painter.add(Shape::line(points.into(), Stroke::new(radius * 0.2, Color32::WHITE)));
}

/// Draws a column's label on its button.
pub(super) fn paint_label(painter: &Painter, tile: Rect, label: &ColumnLabel, palette: &Palette) {
    let side = tile.width();
    let corner = side * 0.17;
    let inside = tile.shrink(side * 0.03);
    if let Some(outcome) = label.outcome {
        let fill = match outcome {
            Outcome::Win => GREEN,
            Outcome::Draw => GREY,
            Outcome::Loss => DARK_RED,
        };
        painter.rect_filled(inside, corner, fill);
    }
    if label.is_best {
        painter.rect_stroke(inside, corner, Stroke::new(side * 0.06, GOLD), StrokeKind::Inside);
    }
    let ink = if label.outcome.is_some() { Color32::WHITE } else { palette.text };
    let offsets = if label.lines[1].is_empty() { [0.0; 2] } else { [-0.16, 0.16] };
    for (line, offset) in label.lines.iter().zip(offsets) {
        let room = tile.shrink(side * 0.08).translate(vec2(0.0, offset * side));
        fitted_text(painter, room, line, (side * 0.27).min(26.0), ink);
    }
}
