//! The coach's marks on the board. Each has a shape of its own, so none depends on colour.

use connect4_formats::Colour;
use connect4_view::{CellView, Mark};
use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use crate::art::{self, Look, Paint};
use crate::theme::{GREEN, LIGHT, rgb};
use crate::widgets::bold_text;

const ORANGE: Color32 = rgb(0xff9d1f);
/// An edge that keeps orange plain to see on a pale slot or a yellow disc.
const BROWN: Color32 = rgb(0x7a3d00);

/// The radius of a mark in a corner, and how far it is from the middle, as shares of the hole's.
const CORNER_RADIUS: f32 = 0.4;
const CORNER_OFFSET: f32 = 0.7;

/// A round place for a mark.
#[derive(Clone, Copy)]
struct Spot {
    centre: Pos2,
    radius: f32,
}

impl Spot {
    /// The same place, with `share` of the radius.
    fn scaled(self, share: f32) -> Self {
        Self { radius: self.radius * share, ..self }
    }

    /// The corner that lies in `direction`.
    fn corner(self, direction: Vec2) -> Self {
        Self { centre: self.point(direction * CORNER_OFFSET), radius: self.radius * CORNER_RADIUS }
    }

    /// The point that is `offset` radii from the centre.
    fn point(self, offset: Vec2) -> Pos2 {
        self.centre + offset * self.radius
    }
}

/// Draws the marks of `cell`, whose hole is at `centre`. A disc, a numbered move, a star or a dot
/// has the middle, and each other mark has a corner of its own to move to.
pub(super) fn paint(painter: &Painter, centre: Pos2, radius: f32, cell: &CellView) {
    let hole = Spot { centre, radius };
    let takes_middle =
        |mark: &Mark| matches!(mark, Mark::Step(..) | Mark::Star | Mark::Dot | Mark::Aim(_));
    let is_middle_taken = cell.disc.is_some() || cell.marks.iter().any(takes_middle);
    let marks_inside = cell.marks.iter().filter(|&&mark| mark != Mark::Reason).count();
    let is_shared = is_middle_taken || marks_inside > 1;
    let middle_or = |corner| if is_shared { hole.corner(corner) } else { hole.scaled(0.62) };

    // What has the middle is drawn first, so that it hides no corner.
    let (middle, others): (Vec<Mark>, Vec<Mark>) =
        cell.marks.iter().partition(|mark| takes_middle(mark));
    for mark in middle.into_iter().chain(others) {
        match mark {
            Mark::Dot => paint_dot(painter, hole.scaled(0.27)),
            Mark::Star => paint_star(painter, hole.scaled(0.74)),
            Mark::Step(number, colour) => paint_step(painter, hole.scaled(0.84), number, colour),
            Mark::Aim(colour) => paint_pale_disc(painter, hole.scaled(0.84), colour),
            Mark::Under => paint_no_entry(painter, middle_or(vec2(-1.0, 1.0))),
            Mark::Threat(colour) => {
                let spot = threat_spot(hole, colour, is_middle_taken, cell);
                art::disc(painter, spot.centre, spot.radius, colour, Look::Plain);
            }
            Mark::Reason => paint_frame(painter, hole),
            Mark::Played => paint_cross(painter, middle_or(vec2(-1.0, -1.0))),
            Mark::Best => paint_tick(painter, middle_or(vec2(1.0, -1.0))),
        }
    }
}

/// Draws a line between the middles of two holes of this `radius`.
pub(super) fn paint_stroke(painter: &Painter, ends: [Pos2; 2], radius: f32) {
    let width = (radius * 0.15).max(2.0);
    for (width, colour) in [(width + 2.0, BROWN), (width, ORANGE)] {
        paint_round_line(painter, ends, width, colour);
    }
}

/// The same, thinner and dashed.
pub(super) fn paint_dashed_stroke(painter: &Painter, ends: [Pos2; 2], radius: f32) {
    let stroke = Stroke::new((radius * 0.1).max(1.5), ORANGE);
    painter.extend(Shape::dashed_line(&ends, stroke, radius * 0.3, radius * 0.2));
}

/// Draws a line with round ends.
pub(super) fn paint_round_line(painter: &Painter, ends: [Pos2; 2], width: f32, colour: Color32) {
    painter.line_segment(ends, Stroke::new(width, colour));
    for end in ends {
        painter.circle_filled(end, width / 2.0, colour);
    }
}

fn paint_dot(painter: &Painter, spot: Spot) {
    painter.circle(spot.centre, spot.radius, ORANGE, Stroke::new(1.0, BROWN));
}

fn paint_star(painter: &Painter, spot: Spot) {
    art::star(painter, spot.centre, spot.radius, BROWN);
    art::star(painter, spot.centre, spot.radius * 0.86, ORANGE);
}

/// A pale disc with a solid rim, so that it is never taken for one that has been played.
fn paint_pale_disc(painter: &Painter, spot: Spot, colour: Colour) {
    let face = Paint::of(painter, colour).face;
    let rim = Stroke::new((spot.radius * 0.12).max(1.0), face);
    painter.circle(
        spot.centre,
        spot.radius - rim.width,
        Color32::WHITE.lerp_to_gamma(face, 0.3),
        rim,
    );
}

fn paint_step(painter: &Painter, spot: Spot, number: usize, colour: Colour) {
    paint_pale_disc(painter, spot, colour);
    let room = Rect::from_center_size(spot.centre, Vec2::splat(spot.radius * 1.4));
    bold_text(painter, room, &number.to_string(), spot.radius * 1.15, LIGHT.text);
}

/// Where a threat's small disc goes. Each colour has its own side, for when both must fit.
fn threat_spot(hole: Spot, colour: Colour, is_middle_taken: bool, cell: &CellView) -> Spot {
    let side = if colour == Colour::Black { -1.0 } else { 1.0 };
    let is_contested = Colour::BOTH.iter().all(|&it| cell.marks.contains(&Mark::Threat(it)));
    if is_middle_taken {
        hole.corner(vec2(side, 1.0))
    } else if is_contested {
        Spot { centre: hole.point(vec2(side * 0.42, 0.0)), radius: hole.radius * 0.36 }
    } else {
        hole.scaled(0.48)
    }
}

fn paint_frame(painter: &Painter, hole: Spot) {
    let frame = Rect::from_center_size(hole.centre, Vec2::splat(hole.radius * 2.28));
    let stroke = Stroke::new((hole.radius * 0.13).max(1.5), ORANGE);
    painter.rect_stroke(frame, hole.radius * 0.45, stroke, StrokeKind::Middle);
}

fn paint_cross(painter: &Painter, spot: Spot) {
    paint_badge(painter, spot, LIGHT.faint_text);
    for arm in [vec2(0.38, 0.38), vec2(0.38, -0.38)] {
        let ends = [spot.point(-arm), spot.point(arm)];
        painter.line_segment(ends, Stroke::new(spot.radius * 0.2, Color32::WHITE));
    }
}

fn paint_no_entry(painter: &Painter, spot: Spot) {
    paint_badge(painter, spot, BROWN);
    let ends = [-0.55, 0.55].map(|x| spot.point(vec2(x, 0.0)));
    painter.line_segment(ends, Stroke::new(spot.radius * 0.3, Color32::WHITE));
}

fn paint_tick(painter: &Painter, spot: Spot) {
    paint_badge(painter, spot, GREEN);
    let tick = [vec2(-0.48, 0.02), vec2(-0.14, 0.36), vec2(0.5, -0.34)];
    let points = tick.map(|offset| spot.point(offset));
    painter.add(Shape::line(points.into(), Stroke::new(spot.radius * 0.2, Color32::WHITE)));
}

fn paint_badge(painter: &Painter, spot: Spot, fill: Color32) {
    painter.circle(spot.centre, spot.radius, fill, Stroke::new(spot.radius * 0.1, Color32::WHITE));
}
