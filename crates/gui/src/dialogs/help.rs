//! The rules and the keys.

use connect4_session::view::KeyHelp;
use eframe::egui::{Grid, RichText, Ui};

use crate::theme::Palette;

const COLUMN_GAP: f32 = 14.0;

pub(super) fn show(ui: &mut Ui, paragraphs: &[String], keys: &[KeyHelp]) {
    for paragraph in paragraphs {
        ui.label(paragraph);
    }
    ui.separator();
    // In a narrow window both columns wrap.
    let column_width = (ui.available_width() - COLUMN_GAP) / 2.0;
    let grid = Grid::new("keys").spacing([COLUMN_GAP, 3.0]).min_row_height(18.0);
    grid.max_col_width(column_width).show(ui, |ui| {
        for KeyHelp { keys, meaning } in keys {
            ui.label(RichText::new(keys).size(14.0).color(Palette::of(ui).accent));
            ui.label(RichText::new(meaning).size(14.0));
            ui.end_row();
        }
    });
}
