//! The rules and the keys.

use connect4_session::view::KeyHelp;
use eframe::egui::{Grid, RichText, Ui};

use crate::theme::Palette;

pub(super) fn show(ui: &mut Ui, paragraphs: &[String], keys: &[KeyHelp]) {
    for paragraph in paragraphs {
        ui.label(paragraph);
    }
    ui.separator();
    Grid::new("keys").spacing([14.0, 3.0]).min_row_height(18.0).show(ui, |ui| {
        for KeyHelp { keys, meaning } in keys {
            ui.label(RichText::new(keys).size(14.0).color(Palette::of(ui).accent));
            ui.label(RichText::new(meaning).size(14.0));
            ui.end_row();
        }
    });
}
