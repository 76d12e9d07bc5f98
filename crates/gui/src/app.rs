//! One frame of the window: input goes to the session, and the session is drawn.

use std::sync::Arc;

use connect4_session::{Command, CursorKey, Session, Settings};
use eframe::egui::{CentralPanel, Context, Frame, Margin, Panel, RawInput, Ui, ViewportCommand};

use crate::board::BoardView;
use crate::dialogs::{Dialog, Outcome, PlayersForm, SettingsForm};
use crate::theme::{self, Palette};
use crate::{header, keys, toolbar};

/// What a key or a button asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Game(Command),
    Cursor(CursorKey),
    Digit(usize),
    DropAtCursor,
    ToggleSound,
    OpenPlayers,
    OpenSettings,
    OpenHelp,
    Quit,
}

/// The contents of the window.
pub struct App {
    session: Session,
    board: BoardView,
    dialog: Option<Dialog>,
    click: Box<dyn Fn()>,
    quit_confirmed: bool,
}

impl App {
    /// A window onto `session`, which calls `click` for each drop that should be heard.
    pub fn new(context: &Context, mut session: Session, click: impl Fn() + 'static) -> Self {
        let waker = context.clone();
        session.set_waker(Arc::new(move || waker.request_repaint()));
        theme::install(context);
        context.set_theme(theme::preference(session.settings().theme));
        Self {
            session,
            board: BoardView::default(),
            dialog: None,
            click: Box::new(click),
            quit_confirmed: false,
        }
    }

    /// What the window shows.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The session, to drive it from outside the window.
    pub fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    /// Handles this frame's input, and draws it.
    pub fn show(&mut self, ui: &mut Ui) {
        let context = &ui.ctx().clone();
        self.guard_closing(context);
        self.session.poll();
        if self.dialog.is_none() {
            self.dialog = self.session.take_warning().map(Dialog::Warning);
        }
        let takes_input = self.dialog.is_none();
        if takes_input {
            for action in keys::take(context, self.board.has_keyboard(context, &self.session)) {
                self.act(context, action);
            }
        }
        if self.board.advance(context, &self.session) && self.session.settings().sound {
            (self.click)();
        }

        let palette = Palette::of(ui);
        let mut actions = Vec::new();
        let strip = Frame::new().fill(palette.surface).inner_margin(Margin::symmetric(8, 6));
        Panel::bottom("toolbar").resizable(false).frame(strip).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            actions.extend(toolbar::show(ui, &self.session));
        });
        let margin = Margin { left: 12, right: 12, top: 8, bottom: 16 };
        CentralPanel::default()
            .frame(Frame::new().fill(palette.background).inner_margin(margin))
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                header::show(ui, &self.session);
                let clicked = self.board.show(ui, &self.session, takes_input);
                actions
                    .extend(clicked.into_iter().map(|column| Action::Game(Command::Drop(column))));
            });
        self.show_dialog(context);
        actions.into_iter().for_each(|action| self.act(context, action));
    }

    fn act(&mut self, context: &Context, action: Action) {
        context.request_repaint();
        match action {
            Action::Game(command) => {
                // A refusal is shown as the session's notice.
                if let (Ok(()), Command::Drop(column)) = (self.session.apply(command), command) {
                    self.board.dropped_in(context, &self.session, column);
                }
            }
            Action::Cursor(key) => self.board.step(context, &self.session, key),
            Action::Digit(digit) => {
                if let Some(column) = self.board.type_digit(context, &self.session, digit) {
                    self.act(context, Action::Game(Command::Drop(column)));
                }
            }
            Action::DropAtCursor => {
                self.act(context, Action::Game(Command::Drop(self.board.column(&self.session))))
            }
            Action::ToggleSound => {
                let settings = self.session.settings().clone();
                let _ =
                    self.session.change_settings(Settings { sound: !settings.sound, ..settings });
            }
            Action::OpenSettings => {
                self.dialog = Some(Dialog::Settings(SettingsForm::new(&self.session)))
            }
            Action::OpenPlayers => {
                self.dialog = Some(Dialog::Players(PlayersForm::new(&self.session)))
            }
            Action::OpenHelp => self.dialog = Some(Dialog::Help),
            Action::Quit => context.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    fn show_dialog(&mut self, context: &Context) {
        let Some(dialog) = &mut self.dialog else { return };
        let outcome = dialog.show(context, &mut self.session);
        let theme = match dialog {
            Dialog::Settings(form) if outcome == Outcome::StaysOpen => form.theme(),
            _ => self.session.settings().theme,
        };
        context.set_theme(theme::preference(theme));
        if outcome != Outcome::StaysOpen {
            self.dialog = None;
            context.request_repaint();
        }
        if outcome == Outcome::Quit {
            self.quit_confirmed = true;
            context.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    /// Asks before the window closes on a game that would be lost.
    fn guard_closing(&mut self, context: &Context) {
        let closing = context.input(|input| input.viewport().close_requested());
        if closing && !self.quit_confirmed && self.session.quitting_loses_game() {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            self.dialog = Some(Dialog::ConfirmQuit);
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        // The glyph atlas is as wide as this allows, and there is little text to hold.
        input.max_texture_side = input.max_texture_side.map(|side| side.min(2048));
    }
}
