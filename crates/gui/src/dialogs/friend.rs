//! The forms that make a game by link, and that take its free seat.

use connect4_session::view::{FriendForm, InvitationForm};
use connect4_session::words::online as text;
use connect4_session::{Command, DialogCommand, LinkCommand};
use eframe::egui::{Button, Grid, Ui};

use super::fields::{board_rows, choice_row, text_field, text_row};
use crate::widgets::{label, warning};

/// Draws the form, and returns what was done in it. `link` is the one that a friend has sent.
pub(super) fn show_friend(ui: &mut Ui, form: &FriendForm, link: &mut String) -> Vec<Command> {
    let mut commands = Vec::from_iter(show_link_field(ui, link));
    ui.separator();
    ui.label(text::MAKE_OWN_LINK);
    let mut draft = form.draft.clone();
    let mut is_entered = false;
    Grid::new("friend").num_columns(2).spacing([14.0, 8.0]).show(ui, |ui| {
        is_entered |= text_row(ui, text::SERVER, text::SERVER_EXAMPLE, &mut draft.server);
        is_entered |= text_row(ui, text::YOUR_NAME, &form.usual_name, &mut draft.name);
        choice_row(ui, text::WHO_STARTS, &form.firsts, &mut draft.first);
        choice_row(ui, text::CLOCK, &form.clocks, &mut draft.clock);
        board_rows(ui, &mut draft.board);
    });
    ui.weak(&form.remark);

    if draft != form.draft {
        commands.push(DialogCommand::EditFriendDraft(draft).into());
    }
    if is_entered {
        commands.push(DialogCommand::Confirm.into());
    }
    if let Some(problem) = &form.problem {
        warning(ui, problem);
    }
    commands
}

fn show_link_field(ui: &mut Ui, link: &mut String) -> Option<Command> {
    let is_entered = text_field(ui, text::LINK_FROM_FRIEND, "", link);
    let has_link = !link.trim().is_empty();
    let is_pressed = ui.add_enabled(has_link, Button::new(text::OPEN_LINK)).clicked();
    (has_link && (is_entered || is_pressed)).then(|| LinkCommand::Open(link.clone()).into())
}

/// Draws the form, and returns what was done in it.
pub(super) fn show_invitation(ui: &mut Ui, form: &InvitationForm) -> Vec<Command> {
    label(ui, &form.text, |text| text);
    ui.add_space(4.0);
    let mut name = form.name.clone();
    let is_entered = text_field(ui, text::YOUR_NAME, &form.usual_name, &mut name);
    if let Some(problem) = &form.problem {
        warning(ui, problem);
    }
    let mut commands = Vec::new();
    if name != form.name {
        commands.push(DialogCommand::EditName(name).into());
    }
    if is_entered {
        commands.push(DialogCommand::Confirm.into());
    }
    commands
}
