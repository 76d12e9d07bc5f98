//! The coach's panel, for study, puzzles and lessons.

mod advice;
mod graph;
mod review;

use connect4_session::Command;
use connect4_view::{CoachPanel, ReviewView};
use eframe::egui::{Frame, Margin, Panel, ScrollArea, Ui};

use crate::theme::Palette;

/// The panel's width beside the board.
pub(crate) const WIDTH: f32 = 340.0;
/// In a narrower window it goes under the board.
const LEAST_WINDOW_WIDTH: f32 = 620.0;
/// Room for two rows, so that the first button stays in its place as others come and go.
const BUTTONS_HEIGHT: f32 = 62.0;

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
    let review = coach.review.as_ref().filter(|review| !review.moves.is_empty());
    let shown = panel.resizable(false).frame(frame).show(ui, |ui| match review {
        Some(review) if is_beside => show_review_first(ui, coach, review),
        _ => show_advice_first(ui, coach, review),
    });
    shown.inner
}

/// The words change with each step, so they lie between the moves and the buttons. Then
/// neither of those moves under the pointer, and long words never push the buttons out of sight.
fn show_review_first(ui: &mut Ui, coach: &CoachPanel, review: &ReviewView) -> Vec<Command> {
    let mut commands = Vec::new();
    let frame = Frame::new().inner_margin(Margin { top: 8, ..Margin::ZERO });
    let footer = Panel::bottom("coach buttons").resizable(false).show_separator_line(false);
    footer.frame(frame).show(ui, |ui| {
        ui.set_min_height(BUTTONS_HEIGHT);
        commands.extend(advice::show_buttons(ui, coach));
    });
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        commands.extend(review::show(ui, review));
        ui.separator();
        advice::show_words(ui, coach);
        advice::show_small_print(ui, coach);
    });
    commands
}

/// Under the board, there is only room to see what comes first.
fn show_advice_first(ui: &mut Ui, coach: &CoachPanel, review: Option<&ReviewView>) -> Vec<Command> {
    let mut commands = Vec::new();
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        advice::show_words(ui, coach);
        commands.extend(advice::show_buttons(ui, coach));
        advice::show_small_print(ui, coach);
        if let Some(review) = review {
            ui.separator();
            commands.extend(review::show(ui, review));
        }
    });
    commands
}
