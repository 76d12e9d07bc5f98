//! The coach's labels over the columns: scores, or the rules of a plan.

use connect4_engine::Outcome;
use connect4_view::ColumnLabel;
use eframe::egui::{Color32, Painter, Rect, Stroke, StrokeKind, vec2};

use crate::theme::{GOLD, GREEN, Palette, rgb};
use crate::widgets::fitted_text;

const GREY: Color32 = rgb(0x5b6678);
const DARK_RED: Color32 = rgb(0x8c2f2b);

/// On a smaller tile whole words could not be read.
const LEAST_SIDE_FOR_WORDS: f32 = 28.0;

/// Draws a column's label on its button.
pub(super) fn paint(painter: &Painter, tile: Rect, label: &ColumnLabel, palette: &Palette) {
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
    let lines = if side < LEAST_SIDE_FOR_WORDS { &label.short_lines } else { &label.lines };
    let size = (side * 0.27).clamp(11.0, 26.0).min(side * 0.48);
    let offsets = if lines[1].is_empty() { [0.0; 2] } else { [-0.55, 0.55] };
    for (line, offset) in lines.iter().zip(offsets) {
        let room = tile.shrink(side * 0.06).translate(vec2(0.0, offset * size));
        fitted_text(painter, room, line, size, ink);
    }
}
