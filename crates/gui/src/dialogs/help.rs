//! The rules and the keys.

use connect4_session::{Cursor, Session, words};
use eframe::egui::{Grid, RichText, Ui};

use crate::keys;
use crate::theme::Palette;

pub(super) fn show(ui: &mut Ui, session: &Session) {
    let (rules, notation) = (session.game().rules(), session.notation());
    ui.label(words::rules(rules));
    ui.label("Black starts. Click anywhere in a column, or use the keys.");
    ui.separator();
    let range = words::column_range(rules, notation);
    let digits = if Cursor::digits_drop(rules, notation) {
        "Drop in that column"
    } else {
        "Choose that column"
    };
    Grid::new("keys").spacing([14.0, 3.0]).min_row_height(18.0).show(ui, |ui| {
        for &(keys, meaning) in [(range.as_str(), digits)].iter().chain(keys::HELP) {
            let keys = if cfg!(target_os = "macos") {
                keys.replace("Ctrl", "Cmd")
            } else {
                keys.to_owned()
            };
            ui.label(RichText::new(keys).size(14.0).color(Palette::of(ui).accent));
            ui.label(RichText::new(meaning).size(14.0));
            ui.end_row();
        }
    });
}
