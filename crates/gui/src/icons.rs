//! Draws the view's icons.

use connect4_view::Icon;
use eframe::egui::{Color32, Painter, Pos2, Shape, Stroke, vec2};
use kurbo::{BezPath, PathEl, Point};

/// How far, in points, a drawn line may stray from its curve.
const TOLERANCE: f64 = 0.05;

pub(crate) fn paint(painter: &Painter, icon: Icon, centre: Pos2, colour: Color32) {
    let path = BezPath::from_svg(icon.0).expect("an icon is a valid path");
    let place = |point: Point| centre + vec2(point.x as f32, point.y as f32);
    // Each line's points, and whether it ends where it began.
    let mut lines: Vec<(Vec<Pos2>, bool)> = Vec::new();
    kurbo::flatten(&path, TOLERANCE, |step| match (step, lines.last_mut()) {
        (PathEl::MoveTo(point), _) => lines.push((vec![place(point)], false)),
        (PathEl::LineTo(point), Some((points, _))) => points.push(place(point)),
        (PathEl::ClosePath, Some((_, is_closed))) => *is_closed = true,
        _ => {}
    });
    for (points, is_closed) in lines {
        let shape = if is_closed { Shape::closed_line } else { Shape::line };
        painter.add(shape(points, Stroke::new(1.6, colour)));
    }
}
