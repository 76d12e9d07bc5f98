//! The game as a whole: the summary, the graph and the moves.

use connect4_formats::Colour;
use connect4_session::{Command, StudyCommand};
use connect4_view::{ReviewView, ReviewedMove};
use eframe::egui::{Button, RichText, Role, ScrollArea, Ui, WidgetInfo, vec2};

use super::graph;
use crate::theme::Palette;
use crate::widgets::label;

/// Draws the review, and returns the way to the move that was chosen in it.
pub(super) fn show(ui: &mut Ui, review: &ReviewView) -> Option<Command> {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for line in &review.summary {
            label(ui, line, |text| text.size(14.0));
        }
    });
    let chosen_on_graph = graph::show(ui, review);
    let chosen_in_list = show_moves(ui, review);
    let number = chosen_on_graph.or(chosen_in_list)?;
    Some(StudyCommand::GoTo(number).into())
}

/// Draws the move list, and returns the number of the move that was clicked, from 1.
fn show_moves(ui: &mut Ui, review: &ReviewView) -> Option<usize> {
    let mut chosen = None;
    ScrollArea::vertical().id_salt("moves").max_height(132.0).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            let spacing = ui.spacing_mut();
            spacing.item_spacing = vec2(2.0, 2.0);
            spacing.button_padding = vec2(1.0, 1.0);
            spacing.interact_size.y = 23.0;
            for reviewed in &review.moves {
                if move_button(ui, reviewed) {
                    chosen = Some(reviewed.number);
                }
            }
        });
    });
    chosen
}

fn move_button(ui: &mut Ui, reviewed: &ReviewedMove) -> bool {
    let mut text = RichText::new(&reviewed.label).size(14.0);
    if reviewed.colour == Colour::Red && !reviewed.is_current {
        text = text.color(Palette::of(ui).red_text);
    }
    // Ten fit in a row, with or without a scroll bar beside them.
    let button = Button::new(text)
        .selected(reviewed.is_current)
        .min_size(vec2(28.0, 23.0))
        .frame_when_inactive(reviewed.is_current || reviewed.is_instructive);
    let response = ui.add(button);
    response.widget_info(|| {
        WidgetInfo::selected(Role::Button, true, reviewed.is_current, &reviewed.description)
    });
    response.on_hover_text(&reviewed.description).clicked()
}
