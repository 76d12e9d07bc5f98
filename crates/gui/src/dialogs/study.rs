//! The ways to study, one step from the game.

use connect4_session::{Command, Session};
use eframe::egui::{Button, Ui, vec2};

use crate::app::Action;

/// Draws the menu, and returns what was chosen.
pub(super) fn show(ui: &mut Ui, session: &Session) -> Option<Action> {
    let mut chosen = None;
    for (name, key, about, action) in [
        ("Hint", "H", "The best column, and why.", Action::Game(Command::Hint)),
        (
            "Analysis and review",
            "A",
            "Every column's result, and each mistake so far.",
            Action::Game(Command::Study),
        ),
        (
            "Puzzles",
            "Z",
            "Find the win, or the move that saves the game.",
            Action::Game(Command::Puzzle),
        ),
        ("Games", "G", "The history, saving and loading, copy and paste.", Action::OpenGames),
    ] {
        let enabled = !matches!(action, Action::Game(command) if !session.allows(command));
        if ui
            .add_enabled(enabled, Button::new(name).min_size(vec2(ui.available_width(), 32.0)))
            .clicked()
        {
            chosen = Some(action);
        }
        ui.add_space(-4.0);
        ui.small(format!("{about} Key: {key}"));
        ui.add_space(3.0);
    }
    chosen
}
