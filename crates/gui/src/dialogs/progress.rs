//! Everyone's results, lessons and mistakes.

use connect4_session::view::ProgressSection;
use eframe::egui::{Align, Layout, Ui};

use crate::theme::Palette;
use crate::widgets::label;

/// Draws each section: its heading, its table and its remarks.
pub(super) fn show(ui: &mut Ui, sections: &[ProgressSection]) {
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.spacing_mut().interact_size.y = 18.0;
    let accent = Palette::of(ui).accent;
    for (index, section) in sections.iter().enumerate() {
        if index > 0 {
            ui.add_space(4.0);
            ui.separator();
        }
        label(ui, &section.heading, |text| text.size(18.0).color(accent));
        for [subject, count] in &section.rows {
            show_row(ui, subject, count);
        }
        for remark in &section.remarks {
            label(ui, remark, |text| text.size(14.0).weak());
        }
    }
}

/// The count is at the right, and a long name wraps before it reaches that.
fn show_row(ui: &mut Ui, subject: &str, count: &str) {
    ui.columns_const(|[left, right]| {
        left.with_layout(Layout::top_down(Align::Min), |ui| label(ui, subject, |text| text));
        right.with_layout(Layout::top_down(Align::Max), |ui| ui.label(count));
    });
}
