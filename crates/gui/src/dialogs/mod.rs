//! The small screens that open over the game.

mod chooser;
mod fields;
mod friend;
mod game_link;
mod games;
mod help;
mod menu;
mod players;
mod progress;
mod settings;

use connect4_session::view::{self, DialogBody, DialogView};
use connect4_session::{Command, DialogCommand};
use eframe::egui::{Align, Context, Frame, Id, Layout, Modal, RichText, Role, ScrollArea, Ui};

use crate::widgets::{focus_if_free, label, plain_button, styled_button};
use games::GamesForm;

const USUAL_WIDTH: f32 = 410.0;
const GAMES_WIDTH: f32 = 500.0;

/// Draws the view's dialog, and holds what is typed in it.
#[derive(Default)]
pub(crate) struct DialogWidget {
    games: GamesForm,
    /// The link that a friend has sent.
    link: String,
    /// The title of the dialog that was drawn last, until it closes.
    shown_title: Option<String>,
}

impl DialogWidget {
    /// What to do with the file that the desktop's chooser has just given, whether or not
    /// its dialog is still open.
    pub fn take_chosen_file(&mut self) -> Option<Command> {
        self.games.take_chosen_file()
    }

    /// Draws `dialog`, and returns what was done in it.
    pub fn show(&mut self, context: &Context, dialog: Option<&DialogView>) -> Vec<Command> {
        let Some(dialog) = dialog else {
            self.games.forget_visit();
            self.link.clear();
            self.shown_title = None;
            return Vec::new();
        };
        let screen = context.content_rect().size();
        let width =
            if matches!(dialog.body, DialogBody::Games(_)) { GAMES_WIDTH } else { USUAL_WIDTH };
        let frame = Frame::popup(&context.global_style()).inner_margin(18).corner_radius(12);

        let mut commands = Vec::new();
        let modal = Modal::new(Id::unique(&dialog.title)).frame(frame).show(context, |ui| {
            ui.set_width(width.min(screen.x - 56.0));
            ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
                node.set_role(Role::Dialog);
                node.set_label(dialog.title.clone());
            });
            label(ui, &dialog.title, RichText::heading);
            ui.add_space(4.0);
            let height = screen.y - 150.0;
            ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
                commands.extend(self.show_body(ui, dialog));
            });
            // The toolkit measures a new dialog before it shows it.
            if !ui.is_sizing_pass() {
                self.shown_title = Some(dialog.title.clone());
            }
            ui.add_space(8.0);
            ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    commands.extend(show_buttons(ui, &dialog.buttons));
                });
            });
        });
        if commands.is_empty() && modal.should_close() {
            commands.push(DialogCommand::Close.into());
        }
        commands
    }

    fn show_body(&mut self, ui: &mut Ui, dialog: &DialogView) -> Vec<Command> {
        let has_just_opened = self.shown_title.as_ref() != Some(&dialog.title);
        let command = match &dialog.body {
            DialogBody::Menu(buttons) => menu::show(ui, buttons, has_just_opened),
            DialogBody::Progress(sections) => {
                progress::show(ui, sections);
                None
            }
            DialogBody::Players(seats) => players::show(ui, seats),
            DialogBody::Settings(form) => return settings::show(ui, form),
            DialogBody::Games(games) => self.games.show(ui, games),
            DialogBody::Friend(form) => return friend::show_friend(ui, form, &mut self.link),
            DialogBody::Invitation(form) => return friend::show_invitation(ui, form),
            DialogBody::GameLink(link) => game_link::show(ui, link),
            // Only a page has an address to share.
            DialogBody::Share(_) => None,
            DialogBody::Help { paragraphs, keys } => {
                help::show(ui, paragraphs, keys);
                None
            }
            DialogBody::Question { text, .. } | DialogBody::Problem(text) => {
                label(ui, text, |text| text);
                None
            }
        };
        Vec::from_iter(command)
    }
}

fn show_buttons(ui: &mut Ui, buttons: &[view::Button]) -> Option<Command> {
    let mut chosen = None;
    for (index, button) in buttons.iter().enumerate() {
        let is_pressed =
            if index == 0 { main_button(ui, button) } else { plain_button(ui, button) };
        if is_pressed {
            chosen = Some(button.command.clone());
        }
    }
    chosen
}

/// The button that Enter presses, unless the focus is on another widget.
fn main_button(ui: &mut Ui, button: &view::Button) -> bool {
    let response = ui.add_enabled(button.is_enabled, styled_button(ui, &button.label, true));
    focus_if_free(&response);
    response.clicked()
}
