//! The small screens that open over the game.

mod games;
mod help;
mod players;
mod settings;
mod study;

use connect4_session::{Session, Settings};
use eframe::egui::{
    Align, Button, Color32, Context, Frame, Id, Layout, Modal, RichText, Role, ScrollArea, Ui,
};

use crate::app::Action;
use crate::theme::Palette;
pub(crate) use games::GamesForm;
pub(crate) use players::PlayersForm;
pub(crate) use settings::SettingsForm;

pub(crate) enum Dialog {
    Help,
    Players(PlayersForm),
    Settings(SettingsForm),
    Study,
    Games(GamesForm),
    ConfirmQuit,
    Warning(String),
}

/// How a dialog was closed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Closed {
    Plainly,
    For(Action),
    ToQuit,
}

impl Dialog {
    fn title(&self) -> &'static str {
        match self {
            Self::Help => "How to play",
            Self::Players(_) => "Who plays?",
            Self::Settings(_) => "Settings",
            Self::Study => "Study the game",
            Self::Games(_) => "Saved games",
            Self::ConfirmQuit => "Quit this game?",
            Self::Warning(_) => "Something went wrong",
        }
    }

    /// Draws the dialog, and says how it closed if it did.
    pub fn show(&mut self, context: &Context, session: &mut Session) -> Option<Closed> {
        let (screen, title) = (context.content_rect().size(), self.title());
        let frame = Frame::popup(&context.global_style()).inner_margin(18).corner_radius(12);
        let modal = Modal::new(Id::unique(title)).frame(frame).show(context, |ui| {
            ui.set_width((screen.x - 56.0).min(if matches!(self, Self::Games(_)) {
                500.0
            } else {
                410.0
            }));
            ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
                node.set_role(Role::Dialog);
                node.set_label(title);
            });
            ui.heading(title);
            ui.add_space(4.0);
            let height = screen.y - 150.0;
            let scroll = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
            let closed = scroll.show(ui, |ui| self.body(ui, session)).inner;
            ui.add_space(8.0);
            let footer = |ui: &mut Ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.buttons(ui, session))
            };
            closed.or(ui.horizontal(footer).inner.inner)
        });
        modal.inner.or_else(|| modal.should_close().then_some(Closed::Plainly))
    }

    fn body(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Closed> {
        match self {
            Self::Study => return study::show(ui, session).map(Closed::For),
            Self::Games(form) => return form.show(ui, session).then_some(Closed::Plainly),
            Self::Help => help::show(ui, session),
            Self::Players(form) => form.show(ui, session),
            Self::Settings(form) => form.show(ui, session),
            Self::ConfirmQuit => _ = ui.label("It is not finished, and could not be kept."),
            Self::Warning(text) => _ = ui.label(&*text),
        }
        None
    }

    /// The row of buttons, from the right.
    fn buttons(&mut self, ui: &mut Ui, session: &mut Session) -> Option<Closed> {
        let mut confirm = |text: &str, settings: Settings, session: &mut Session| {
            let is_confirmed = main_button(ui, text, settings.check().is_ok())
                && session.change_settings(settings).is_ok();
            is_confirmed || ui.button("Cancel").clicked()
        };
        let is_closed = match self {
            Self::Settings(form) => confirm("Save", form.settings(), session),
            Self::Players(form) => confirm("Play", form.settings(session), session),
            Self::Help | Self::Study | Self::Games(_) | Self::Warning(_) => {
                main_button(ui, "Close", true)
            }
            Self::ConfirmQuit => {
                let keeps_playing = main_button(ui, "Keep playing", true);
                if ui.button("Quit").clicked() {
                    return Some(Closed::ToQuit);
                }
                keeps_playing
            }
        };
        is_closed.then_some(Closed::Plainly)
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
