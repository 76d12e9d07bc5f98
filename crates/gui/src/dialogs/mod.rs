//! The small screens that open over the game.

mod help;
mod players;
mod settings;

use connect4_session::Session;
use eframe::egui::{
    Align, Button, Color32, Context, Frame, Id, Layout, Modal, RichText, Role, ScrollArea, Ui,
};

use crate::theme::Palette;
pub(crate) use players::PlayersForm;
pub(crate) use settings::SettingsForm;

pub(crate) enum Dialog {
    Help,
    Players(PlayersForm),
    Settings(SettingsForm),
    ConfirmQuit,
    Warning(String),
}

/// What the player did with a dialog in this frame.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Outcome {
    StaysOpen,
    Closed,
    Quit,
}

impl Dialog {
    fn title(&self) -> &'static str {
        match self {
            Self::Help => "How to play",
            Self::Players(_) => "Who plays?",
            Self::Settings(_) => "Settings",
            Self::ConfirmQuit => "Quit this game?",
            Self::Warning(_) => "Something went wrong",
        }
    }

    pub fn show(&mut self, context: &Context, session: &mut Session) -> Outcome {
        let screen = context.content_rect().size();
        let frame = Frame::popup(&context.global_style()).inner_margin(18).corner_radius(12);
        let title = self.title();
        let modal = Modal::new(Id::unique(title)).frame(frame).show(context, |ui| {
            ui.set_width((screen.x - 56.0).min(410.0));
            ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
                node.set_role(Role::Dialog);
                node.set_label(title);
            });
            ui.heading(title);
            ui.add_space(4.0);
            let height = screen.y - 150.0;
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                match self {
                    Self::Help => help::show(ui, session),
                    Self::Players(form) => form.show(ui, session),
                    Self::Settings(form) => form.show(ui, session),
                    Self::ConfirmQuit => {
                        _ = ui.label("The game is not finished, and will be lost.")
                    }
                    Self::Warning(text) => _ = ui.label(&*text),
                }
            });
            ui.add_space(8.0);
            let footer = |ui: &mut Ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.buttons(ui, session))
            };
            ui.horizontal(footer).inner.inner
        });
        if modal.inner == Outcome::StaysOpen && modal.should_close() {
            Outcome::Closed
        } else {
            modal.inner
        }
    }

    /// The row of buttons, from the right.
    fn buttons(&mut self, ui: &mut Ui, session: &mut Session) -> Outcome {
        let closed = match self {
            Self::Help | Self::Warning(_) => main_button(ui, "Close", true),
            Self::Settings(form) => {
                let save = main_button(ui, "Save", form.settings().check().is_ok());
                save && session.change_settings(form.settings()).is_ok()
                    || ui.button("Cancel").clicked()
            }
            Self::Players(form) => {
                main_button(ui, "Play", true)
                    && session.change_settings(form.settings(session)).is_ok()
                    || ui.button("Cancel").clicked()
            }
            Self::ConfirmQuit => {
                let keep = main_button(ui, "Keep playing", true);
                if ui.button("Quit").clicked() {
                    return Outcome::Quit;
                }
                keep
            }
        };
        if closed { Outcome::Closed } else { Outcome::StaysOpen }
    }
}

/// The button that Enter presses, unless the focus is on another widget.
fn main_button(ui: &mut Ui, text: &str, enabled: bool) -> bool {
    let button = Button::new(RichText::new(text).color(Color32::WHITE)).fill(Palette::of(ui).board);
    let response = ui.add_enabled(enabled, button);
    if ui.memory(|memory| memory.focused().is_none()) && !ui.input(|input| input.pointer.any_down())
    {
        response.request_focus();
    }
    response.clicked()
}
