//! The toolbar's icons, as lines on a grid from -10 to 10.

use std::f32::consts::PI;

use connect4_session::view::Icon;
use eframe::egui::{Color32, Painter, Pos2, Shape, Stroke, Vec2, vec2};

type Path = Vec<Vec2>;

fn path(points: &[(f32, f32)]) -> Path {
    points.iter().map(|&point| point.into()).collect()
}

/// An arc between two angles, in half turns clockwise from the right.
fn arc(centre: (f32, f32), radius: f32, from: f32, to: f32) -> Path {
    let angle = |step: u8| PI * (from + (to - from) * f32::from(step) / 20.0);
    (0..=20).map(|step| Vec2::from(centre) + Vec2::angled(angle(step)) * radius).collect()
}

fn circle(centre: (f32, f32), radius: f32) -> Path {
    arc(centre, radius, 0.0, 2.0)
}

fn scaled(paths: Vec<Path>, by: Vec2) -> Vec<Path> {
    paths.into_iter().map(|path| path.into_iter().map(|point| point * by).collect()).collect()
}

pub(super) fn paint(painter: &Painter, icon: Icon, centre: Pos2, colour: Color32) {
    for path in paths(icon) {
        let points = path.into_iter().map(|offset| centre + offset).collect();
        painter.add(Shape::line(points, Stroke::new(1.6, colour)));
    }
}

fn paths(icon: Icon) -> Vec<Path> {
    let speaker = || {
        path(&[
            (-9.0, 0.0),
            (-9.0, -3.0),
            (-5.0, -3.0),
            (0.0, -7.0),
            (0.0, 7.0),
            (-5.0, 3.0),
            (-9.0, 3.0),
            (-9.0, 0.0),
        ])
    };
    match icon {
        Icon::Plus => vec![
            circle((0.0, 0.0), 9.0),
            path(&[(-4.5, 0.0), (4.5, 0.0)]),
            path(&[(0.0, -4.5), (0.0, 4.5)]),
        ],
        Icon::Undo => vec![
            [path(&[(-8.0, -3.5)]), arc((2.5, 2.0), 5.5, -0.5, 0.5), path(&[(-3.0, 7.5)])].concat(),
            path(&[(-3.5, -8.0), (-8.0, -3.5), (-3.5, 1.0)]),
        ],
        Icon::Redo => scaled(paths(Icon::Undo), vec2(-1.0, 1.0)),
        Icon::Swap => {
            let arrow = vec![
                path(&[(-8.0, -4.5), (8.0, -4.5)]),
                path(&[(4.0, -8.5), (8.0, -4.5), (4.0, -0.5)]),
            ];
            [arrow.clone(), scaled(arrow, Vec2::splat(-1.0))].concat()
        }
        Icon::Bulb => vec![
            [
                path(&[(-3.0, 5.5)]),
                arc((0.0, -3.0), 6.3, 0.72, 2.28),
                path(&[(3.0, 5.5), (-3.0, 5.5)]),
            ]
            .concat(),
            path(&[(-2.2, 8.7), (2.2, 8.7)]),
        ],
        Icon::Cross => {
            vec![path(&[(-6.5, -6.5), (6.5, 6.5)]), path(&[(-6.5, 6.5), (6.5, -6.5)])]
        }
        Icon::People => vec![
            circle((-3.0, -4.0), 3.6),
            arc((-3.0, 8.5), 6.5, -1.0, 0.0),
            arc((3.5, -4.0), 3.6, -0.5, 0.5),
            arc((3.5, 8.5), 6.5, -0.42, 0.0),
        ],
        Icon::Pause => {
            vec![path(&[(-3.5, -7.0), (-3.5, 7.0)]), path(&[(3.5, -7.0), (3.5, 7.0)])]
        }
        Icon::Play => {
            vec![path(&[(-5.0, 0.0), (-5.0, -7.5), (7.0, 0.0), (-5.0, 7.5), (-5.0, 0.0)])]
        }
        Icon::Sound => {
            vec![speaker(), arc((0.0, 0.0), 4.5, -0.25, 0.25), arc((0.0, 0.0), 8.5, -0.28, 0.28)]
        }
        Icon::Muted => {
            vec![speaker(), path(&[(3.5, -3.0), (9.5, 3.0)]), path(&[(3.5, 3.0), (9.5, -3.0)])]
        }
        Icon::Sliders => [(-3.5, -6.0), (4.0, 0.0), (-1.5, 6.0)]
            .into_iter()
            .flat_map(|(x, y)| {
                [
                    path(&[(-9.0, y), (x - 2.0, y)]),
                    circle((x, y), 2.0),
                    path(&[(x + 2.0, y), (9.0, y)]),
                ]
            })
            .collect(),
        Icon::Folder => vec![
            path(&[(-9.0, 0.0), (-9.0, -7.0), (-3.0, -7.0), (-1.0, -4.5), (9.0, -4.5)]),
            path(&[(9.0, -5.2), (9.0, 7.0), (-9.0, 7.0), (-9.0, -1.5), (9.0, -1.5)]),
        ],
        Icon::Jigsaw => vec![
            [
                path(&[(-8.0, 2.0), (-8.0, -4.0)]),
                arc((-2.0, -6.3), 2.7, 0.68, 2.32),
                path(&[(4.0, -4.0)]),
                arc((6.3, 2.0), 2.7, -0.82, 0.82),
                path(&[(4.0, 8.0), (-8.0, 8.0), (-8.0, 2.0)]),
            ]
            .concat(),
        ],
        Icon::Tick => vec![path(&[(-8.0, 0.5), (-2.5, 6.0), (8.0, -6.0)])],
        Icon::Bin => vec![
            path(&[(-8.0, -5.0), (8.0, -5.0)]),
            path(&[(-3.0, -5.0), (-3.0, -8.0), (3.0, -8.0), (3.0, -5.0)]),
            path(&[(-6.0, -5.0), (-5.0, 8.5), (5.0, 8.5), (6.0, -5.0)]),
        ],
        Icon::Mirror => {
            let half = vec![path(&[(3.0, 0.0), (3.0, -6.0), (9.0, 6.0), (3.0, 6.0), (3.0, 0.0)])];
            let axis = vec![path(&[(0.0, -9.0), (0.0, 9.0)])];
            [half.clone(), axis, scaled(half, vec2(-1.0, 1.0))].concat()
        }
        Icon::Link => {
            let half = vec![
                [path(&[(-0.5, -5.0)]), arc((4.6, -4.6), 3.9, -0.75, 0.25), path(&[(5.0, 0.5)])]
                    .concat(),
            ];
            [half.clone(), vec![path(&[(-3.0, 3.0), (3.0, -3.0)])], scaled(half, Vec2::splat(-1.0))]
                .concat()
        }
        Icon::Equals => vec![
            circle((0.0, 0.0), 9.0),
            path(&[(-4.5, -2.3), (4.5, -2.3)]),
            path(&[(-4.5, 2.3), (4.5, 2.3)]),
        ],
        Icon::Flag => vec![path(&[
            (-6.5, 9.0),
            (-6.5, -8.0),
            (8.0, -8.0),
            (4.5, -3.5),
            (8.0, 1.0),
            (-6.5, 1.0),
        ])],
        // Only the page has these.
        Icon::Share | Icon::Menu => Vec::new(),
        Icon::Question => vec![
            circle((0.0, 0.0), 9.0),
            [arc((0.0, -2.3), 2.8, -1.0, 0.3), path(&[(0.0, 1.0), (0.0, 2.5)])].concat(),
            path(&[(0.0, 4.0), (0.0, 5.8)]),
        ],
    }
}
