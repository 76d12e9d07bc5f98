//! A link as a QR code.

use eframe::egui::{Color32, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use qrcode::{Color, EcLevel, QrCode};

const CODE_SIDE: f32 = 200.0;
/// A scanner needs this many light modules around a code.
const QUIET_MODULES: usize = 4;

/// Draws the code for `url`, which a screen reader calls `name`.
pub(super) fn show(ui: &mut Ui, url: &str, name: &str) {
    let Ok(code) = QrCode::with_error_correction_level(url, EcLevel::L) else { return };
    // Each module is a whole number of pixels, so that no seam shows between two.
    let scale = ui.pixels_per_point();
    let modules = (code.width() + 2 * QUIET_MODULES) as f32;
    let module = (CODE_SIDE * scale / modules).floor().max(1.0) / scale;
    let (space, response) = ui.allocate_exact_size(Vec2::splat(module * modules), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
    ui.painter().rect_filled(space, 6.0, Color32::WHITE);

    let corner = (space.min * scale).round() / scale + Vec2::splat(module * QUIET_MODULES as f32);
    for (index, colour) in code.to_colors().into_iter().enumerate() {
        if colour == Color::Dark {
            let place = vec2((index % code.width()) as f32, (index / code.width()) as f32);
            let square = Rect::from_min_size(corner + place * module, Vec2::splat(module));
            ui.painter().rect_filled(square, 0.0, Color32::BLACK);
        }
    }
}
