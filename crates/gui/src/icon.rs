//! The window's icon: a corner of the board.

use eframe::egui::{IconData, Pos2, Vec2, pos2};

use crate::art::{BLACK, RED};
use crate::theme::LIGHT;

const SIZE: usize = 64;

pub(crate) fn app_icon() -> IconData {
    let discs = [[LIGHT.slot, RED.face], [RED.face, BLACK.face]];
    // How much of a pixel lies within a shape whose edge is this far away.
    let coverage = |outside_by: f32| (0.5 - outside_by).clamp(0.0, 1.0);
    let mut rgba = Vec::with_capacity(SIZE * SIZE * 4);
    for pixel in 0..SIZE * SIZE {
        let x = pixel % SIZE;
        let y = pixel / SIZE;
        let point = pos2(x as f32 + 0.5, y as f32 + 0.5);
        let column = x * 2 / SIZE;
        let row = y * 2 / SIZE;
        let centre = pos2(18.0 + 28.0 * column as f32, 18.0 + 28.0 * row as f32);
        let colour =
            LIGHT.board.lerp_to_gamma(discs[row][column], coverage(point.distance(centre) - 12.0));
        let past_corner =
            ((point - Pos2::new(32.0, 32.0)).abs() - Vec2::splat(19.0)).max(Vec2::ZERO);
        let alpha = coverage(past_corner.length() - 12.0);
        rgba.extend([colour.r(), colour.g(), colour.b(), (alpha * 255.0) as u8]);
    }
    IconData { rgba, width: SIZE as u32, height: SIZE as u32 }
}
