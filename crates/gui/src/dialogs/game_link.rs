//! The link to a game, to copy or to scan.

use connect4_session::view::GameLinkView;
use connect4_session::words::online as text;
use connect4_session::{Command, FileCommand};
use eframe::egui::{Color32, Label, Rect, RichText, Role, Sense, Ui, Vec2, WidgetInfo, vec2};
use qrcode::{Color, EcLevel, QrCode};

use crate::widgets::warning;

const CODE_SIDE: f32 = 200.0;
/// A scanner needs this many light modules around a code.
const QUIET_MODULES: usize = 4;

/// Draws the link, and returns what was done with it.
pub(super) fn show(ui: &mut Ui, link: &GameLinkView) -> Option<Command> {
    ui.label(&link.text);
    if let Some(problem) = &link.warning {
        warning(ui, problem);
    }
    let mut command = None;
    ui.vertical_centered(|ui| {
        if let Ok(code) = QrCode::with_error_correction_level(&link.url, EcLevel::L) {
            paint_code(ui, &code);
        }
        ui.add(Label::new(RichText::new(&link.url).size(13.0)).selectable(true));
        if ui.button(text::COPY_LINK).clicked() {
            ui.ctx().copy_text(link.url.clone());
            command = Some(FileCommand::CopyLink.into());
        }
    });
    command
}

/// Each module is a whole number of pixels, so that no seam shows between two.
fn paint_code(ui: &mut Ui, code: &QrCode) {
    let scale = ui.pixels_per_point();
    let modules = (code.width() + 2 * QUIET_MODULES) as f32;
    let module = (CODE_SIDE * scale / modules).floor().max(1.0) / scale;
    let (space, response) = ui.allocate_exact_size(Vec2::splat(module * modules), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, text::QR_CODE));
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
