//! The coach's marks on the board, and its labels over the columns. Each has a
//! shape or words of its own, so none depends on colour.

use connect4_engine::Outcome;
use connect4_rules::Side;
use connect4_session::coach::Label;
use connect4_session::{Mark, words};
use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};

use super::art::{self, Look};
use crate::header::fitted_text;
use crate::theme::{GOLD, Palette, rgb};

const GREEN: Color32 = rgb(0x11853f);
const ORANGE: Color32 = rgb(0xff9d1f);

/// What a screen reader says of a mark.
pub(super) fn name(mark: Mark) -> String {
    match mark {
        Mark::Threat(side) => format!("{} threat", words::colour(side)),
        Mark::Reason => "marked by the coach".to_owned(),
        Mark::Best => "best move".to_owned(),
    }
}

/// Draws a mark on the hole at `centre`. Over a disc it keeps to a corner.
pub(super) fn paint(painter: &Painter, centre: Pos2, radius: f32, mark: Mark, is_empty: bool) {
    match mark {
        // A small disc, to one side so that both sides' fit.
        Mark::Threat(side) => {
            let offset = if side == Side::First { -0.42 } else { 0.42 };
            art::disc(
                painter,
                centre + vec2(offset * radius, 0.0),
                radius * 0.36,
                side,
                Look::Plain,
            );
        }
        Mark::Reason => {
            let frame = Rect::from_center_size(centre, vec2(2.28, 2.28) * radius);
            painter.rect_stroke(
                frame,
                radius * 0.45,
                Stroke::new((radius * 0.13).max(1.5), ORANGE),
                StrokeKind::Middle,
            );
        }
        Mark::Best => {
            let (centre, size) = if is_empty {
                (centre, radius * 0.62)
            } else {
                (centre + vec2(0.6, -0.6) * radius, radius * 0.42)
            };
            painter.circle(centre, size, GREEN, Stroke::new(size * 0.1, Color32::WHITE));
            let tick = [vec2(-0.48, 0.02), vec2(-0.14, 0.36), vec2(0.5, -0.34)];
            painter.add(Shape::line(
                tick.map(|to| centre + to * size).into(),
                Stroke::new(size * 0.2, Color32::WHITE),
            ));
        }
    }
}

/// Draws a column's label on its button.
pub(super) fn label(painter: &Painter, tile: Rect, label: &Label, palette: &Palette) {
    let (side, corner) = (tile.width(), tile.width() * 0.17);
    let fill = match label.outcome {
        Some(Outcome::Win) => Some(GREEN),
        Some(Outcome::Draw) => Some(rgb(0x5b6678)),
        Some(Outcome::Loss) => Some(rgb(0x8c2f2b)),
        None => None,
    };
    fill.map(|fill| painter.rect_filled(tile.shrink(side * 0.03), corner, fill));
    if label.is_best {
        painter.rect_stroke(
            tile.shrink(side * 0.03),
            corner,
            Stroke::new(side * 0.06, GOLD),
            StrokeKind::Inside,
        );
    }
    let ink = if fill.is_some() { Color32::WHITE } else { palette.text };
    let offsets = if label.lines[1].is_empty() { [0.0; 2] } else { [-0.16, 0.16] };
    for (line, offset) in label.lines.iter().zip(offsets) {
        fitted_text(
            painter,
            tile.shrink(side * 0.08).translate(vec2(0.0, offset * side)),
            line,
            (side * 0.27).min(26.0),
            ink,
        );
    }
}
