//! The coach's panel, for study and for puzzles.

mod graph;

use connect4_session::Colour;
use connect4_session::view::{CoachPanel, ReviewView, ReviewedMove};
use connect4_session::{Command, StudyCommand};
use eframe::egui::{Button, Frame, Panel, RichText, Role, ScrollArea, Ui, WidgetInfo, vec2};

use crate::theme::Palette;
use crate::widgets::{label, plain_button, speak_changes};

/// The panel's width beside the board.
pub(crate) const WIDTH: f32 = 340.0;
/// In a narrower window it goes under the board.
const LEAST_WINDOW_WIDTH: f32 = 620.0;

/// Draws the panel, and returns what was chosen in it.
pub(crate) fn show(ui: &mut Ui, coach: &CoachPanel) -> Vec<Command> {
    let room = ui.available_size();
    let is_beside = room.x >= LEAST_WINDOW_WIDTH;
    let panel = if is_beside {
        Panel::right("coach beside").exact_size(WIDTH.min(room.x * 0.45))
    } else {
        Panel::bottom("coach under").exact_size(room.y * 0.38)
    };
    let frame = Frame::new().fill(Palette::of(ui).surface).inner_margin(14);
    let mut commands = Vec::new();
    panel.resizable(false).frame(frame).show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            // Beside the board, what changes with each step comes last, so that nothing
            // moves under the pointer. Under it, there is only room to see what comes first.
            if is_beside {
                commands.extend(show_review(ui, coach));
                commands.extend(show_advice(ui, coach));
            } else {
                commands.extend(show_advice(ui, coach));
                commands.extend(show_review(ui, coach));
            }
        });
    });
    commands
}

/// The graph, how each player did, and the moves.
fn show_review(ui: &mut Ui, coach: &CoachPanel) -> Option<Command> {
    let review = coach.review.as_ref().filter(|review| !review.moves.is_empty())?;
    let chosen_on_graph = graph::show(ui, review);
    for line in &review.summary {
        label(ui, line, |text| text.size(14.0));
    }
    let chosen_in_list = show_moves(ui, review);
    ui.separator();
    let number = chosen_on_graph.or(chosen_in_list)?;
    Some(StudyCommand::GoTo(number).into())
}

fn show_advice(ui: &mut Ui, coach: &CoachPanel) -> Option<Command> {
    let accent = Palette::of(ui).accent;
    speak_changes(&label(ui, &coach.heading, |text| text.size(18.0).color(accent)));
    speak_changes(&label(ui, &coach.text, |text| text));
    for paragraph in &coach.instructions {
        ui.add_space(4.0);
        ui.label(RichText::new(paragraph).size(14.0).weak());
    }
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        for button in &coach.buttons {
            if plain_button(ui, button) {
                chosen = Some(button.command.clone());
            }
        }
    });
    chosen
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
    let button = Button::new(text)
        .selected(reviewed.is_current)
        .min_size(vec2(29.0, 23.0))
        .frame_when_inactive(reviewed.is_current || reviewed.is_instructive);
    let response = ui.add(button);
    response.widget_info(|| {
        WidgetInfo::selected(Role::Button, true, reviewed.is_current, &reviewed.description)
    });
    response.on_hover_text(&reviewed.description).clicked()
}
