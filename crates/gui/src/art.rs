//! The seven looks: the empty slot and, for each side, a disc, a disc ready to
//! play and a winning disc. Black carries a ring and red a diamond, so the sides
//! differ in shape as well as colour.

use std::f32::consts::TAU;

use connect4_formats::{Colour, DiscSet};
use eframe::egui::{Color32, Context, Id, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::theme::{GOLD, Palette, rgb};

/// A hole's radius, as a share of its cell's side.
pub(crate) const HOLE: f32 = 0.41;

/// Below this radius, fine detail would only blur a disc.
const DETAIL_RADIUS: f32 = 7.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Look {
    Plain,
    Ready,
    Winning,
}

/// The colours of a disc.
#[derive(Clone, Copy)]
pub(crate) struct Paint {
    pub face: Color32,
    rim: Color32,
    /// Of the shape on its face.
    relief: Color32,
    /// Of an arrow, a dot or a star on it.
    pub mark: Color32,
}

/// Its rim is light, which keeps it plain to see on a dark background.
pub(crate) const BLACK: Paint =
    Paint { face: rgb(0x17191f), rim: rgb(0x97a1b6), relief: rgb(0x7f889b), mark: Color32::WHITE };
pub(crate) const RED: Paint =
    Paint { face: rgb(0xe8352e), rim: rgb(0x7a100e), relief: rgb(0xffb3a8), mark: Color32::WHITE };
const YELLOW: Paint =
    Paint { face: rgb(0xffcf1f), rim: rgb(0x8a6500), relief: rgb(0xb88700), mark: rgb(0x11151d) };

/// Chooses the discs for everything that is drawn from now on, as a theme is chosen.
pub(crate) fn choose_discs(context: &Context, discs: DiscSet) {
    context.data_mut(|data| data.insert_temp(Id::unique("discs"), discs));
}

fn chosen_discs(painter: &Painter) -> DiscSet {
    painter.ctx().data(|data| data.get_temp(Id::unique("discs"))).unwrap_or_default()
}

impl Paint {
    pub fn of(painter: &Painter, colour: Colour) -> Self {
        match (colour, chosen_discs(painter)) {
            (Colour::Black, DiscSet::BlackRed) => BLACK,
            (Colour::Black, DiscSet::RedYellow) => YELLOW,
            (Colour::Red, _) => RED,
        }
    }
}

pub(crate) fn empty_slot(painter: &Painter, centre: Pos2, radius: f32, palette: &Palette) {
    if radius < DETAIL_RADIUS {
        painter.circle_filled(centre, radius, palette.slot);
        return;
    }
    // The face casts a thin shadow into the top of the hole.
    painter.circle_filled(centre, radius, palette.slot.lerp_to_gamma(palette.board_edge, 0.28));
    painter.circle_filled(centre + vec2(0.0, radius * 0.05), radius * 0.95, palette.slot);
}

pub(crate) fn disc(painter: &Painter, centre: Pos2, radius: f32, colour: Colour, look: Look) {
    let mut paint = Paint::of(painter, colour);
    let mut rim_width = (1.4 / radius).clamp(0.06, 0.14);
    if look == Look::Winning {
        // Gold would be lost beside yellow.
        paint.rim = if chosen_discs(painter) == DiscSet::RedYellow { Color32::WHITE } else { GOLD };
        paint.relief = paint.mark;
        rim_width = 0.2;
    }
    painter.circle_filled(centre, radius, paint.rim);
    painter.circle_filled(centre, radius * (1.0 - rim_width), paint.face);

    let line = Stroke::new((radius * 0.07).max(0.8), paint.relief);
    match colour {
        Colour::Black if radius < DETAIL_RADIUS => {}
        Colour::Black => {
            painter.circle_stroke(centre, radius * 0.58, line);
        }
        Colour::Red => {
            let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT];
            painter.add(Shape::closed_line(
                corners.map(|to| centre + to * radius * 0.68).into(),
                line,
            ));
        }
    }
    match look {
        Look::Plain => {}
        Look::Ready => {
            let arrow = [vec2(-0.25, -0.1), vec2(0.0, 0.17), vec2(0.25, -0.1)];
            let stroke = Stroke::new(radius * 0.12, paint.mark);
            painter.add(Shape::line(arrow.map(|to| centre + to * radius).into(), stroke));
        }
        Look::Winning => star(painter, centre, radius * 0.43, paint.mark),
    }
}

/// Where a disc would land.
pub(crate) fn preview(painter: &Painter, centre: Pos2, radius: f32, colour: Colour) {
    let mut faint = painter.clone();
    faint.multiply_opacity(0.22);
    disc(&faint, centre, radius * 0.8, colour, Look::Plain);
    painter.circle_stroke(
        centre,
        radius * 0.8,
        Stroke::new((radius * 0.05).max(1.0), Paint::of(painter, colour).face),
    );
}

pub(crate) fn last_move_mark(painter: &Painter, centre: Pos2, radius: f32, colour: Colour) {
    painter.circle_filled(centre, (radius * 0.19).max(1.2), Paint::of(painter, colour).mark);
}

/// One cell of the board's face, with its hole left open for a disc to show through.
pub(crate) fn face(painter: &Painter, cell: Rect, colour: Color32) {
    // A multiple of eight, so that the square's corners are among the points.
    const POINTS: u32 = 48;
    let mut mesh = Mesh::default();
    for point in 0..POINTS {
        let out = Vec2::angled(TAU * point as f32 / POINTS as f32);
        let to_edge = 0.5 / out.x.abs().max(out.y.abs());
        mesh.colored_vertex(cell.center() + out * (cell.width() * HOLE + 0.5), colour);
        mesh.colored_vertex(cell.center() + out * cell.width() * to_edge, colour);
        let this = 2 * point;
        let next = 2 * ((point + 1) % POINTS);
        mesh.add_triangle(this, this + 1, next);
        mesh.add_triangle(this + 1, next + 1, next);
    }
    painter.add(mesh);
    // A mesh has hard edges; this line smooths the hole's.
    painter.circle_stroke(cell.center(), cell.width() * HOLE, Stroke::new(1.2, colour));
}

/// A star of five points, which reach `radius` from its centre.
pub(crate) fn star(painter: &Painter, centre: Pos2, radius: f32, colour: Color32) {
    let point =
        |turn: f32, length: f32| centre + Vec2::angled(TAU * (turn - 0.25)) * radius * length;
    // A star is not convex, so it is five darts that overlap at the centre.
    for tip in (0..5).map(|tip| tip as f32 / 5.0) {
        let dart = vec![point(tip, 1.0), point(tip + 0.3, 0.4), point(tip - 0.3, 0.4)];
        painter.add(Shape::convex_polygon(dart, colour, Stroke::NONE));
    }
}
