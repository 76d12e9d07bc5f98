//! The settings form.

use connect4_session::view::SettingsForm;
use connect4_session::words::window as text;
use connect4_session::{Command, DialogCommand, Seat};
use eframe::egui::{Grid, Ui};

use super::fields::{board_rows, choice_row, text_row};
use crate::widgets::{plain_button, warning};

/// Draws the form, and returns what was done in it.
pub(super) fn show(ui: &mut Ui, form: &SettingsForm) -> Vec<Command> {
    let mut draft = form.draft.clone();
    let mut is_entered = false;
    Grid::new("settings").num_columns(2).spacing([14.0, 8.0]).show(ui, |ui| {
        is_entered |= name_row(ui, Seat::One, &mut draft.name1);
        is_entered |= name_row(ui, Seat::Two, &mut draft.name2);
        board_rows(ui, &mut draft.board);
        choice_row(ui, text::DISCS, &text::DISC_SETS, &mut draft.discs);
        choice_row(ui, text::THEME, &text::THEMES, &mut draft.theme);
    });
    ui.checkbox(&mut draft.sound, text::SOUND);
    ui.checkbox(&mut draft.reduced_motion, text::REDUCED_MOTION);

    let mut commands = Vec::new();
    if draft != form.draft {
        commands.push(DialogCommand::EditSettings(draft).into());
    }
    if is_entered {
        commands.push(DialogCommand::Confirm.into());
    }
    if let Some(button) = &form.classic_board
        && plain_button(ui, button)
    {
        commands.push(button.command.clone());
    }
    if let Some(problem) = &form.problem {
        warning(ui, problem);
    }
    if let Some(remark) = &form.remark {
        ui.weak(remark);
    }
    commands
}

/// Says whether Enter was pressed in the field.
fn name_row(ui: &mut Ui, seat: Seat, name: &mut String) -> bool {
    text_row(ui, &text::name_field(seat), seat.default_player().name(), name)
}
