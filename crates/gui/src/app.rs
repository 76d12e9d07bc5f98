//! One frame of the window: input goes to the session, and the session is drawn.

use std::sync::Arc;

use connect4_session::{Command, CursorKey, Session, Settings};
use eframe::egui::{
    CentralPanel, Context, Event, Frame, Margin, Panel, RawInput, Ui, Vec2, ViewportCommand, vec2,
};

use crate::board::BoardView;
use crate::dialogs::{Closed, Dialog, GamesForm, PlayersForm, SettingsForm};
use crate::theme::{self, Palette};
use crate::{coach, header, keys, toolbar};

/// What a key or a button asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    Game(Command),
    Cursor(CursorKey),
    Digit(usize),
    DropAtCursor,
    Copy,
    ToggleSound,
    OpenPlayers,
    OpenStudy,
    OpenGames,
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
    /// The window's size before the coach's panel opened, while it is open.
    size_without_coach: Option<Vec2>,
}

impl App {
    /// A window onto `session`, which calls `click` for each drop that should be heard.
    pub fn new(context: &Context, mut session: Session, click: impl Fn() + 'static) -> Self {
        let waker = context.clone();
        session.set_waker(Arc::new(move || waker.request_repaint()));
        theme::install(context);
        context.set_theme(theme::preference(session.settings().theme));
        let (board, click) = (BoardView::default(), Box::new(click));
        Self {
            session,
            board,
            dialog: None,
            click,
            quit_confirmed: false,
            size_without_coach: None,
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

    fn take_input(&mut self, context: &Context) {
        for action in
            keys::take(context, &self.session, self.board.has_keyboard(context, &self.session))
        {
            self.act(context, action);
        }
        let pasted =
            |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
        let (text, file) = context.input(|input| {
            (
                input.events.iter().find_map(pasted),
                input.raw.dropped_files.first().map(|file| file.path().to_owned()),
            )
        });
        let outcome = text
            .map(|text| self.session.paste(&text))
            .or_else(|| file.map(|file| self.session.load(&file)));
        if let Some(Err(refusal)) = outcome {
            self.dialog = Some(Dialog::Warning(refusal.to_string()));
        }
    }

    /// Draws everything under the dialogs, and returns what was clicked.
    fn draw(&mut self, ui: &mut Ui, takes_input: bool) -> Vec<Action> {
        let (palette, mut actions) = (Palette::of(ui), Vec::new());
        let strip = Frame::new().fill(palette.surface).inner_margin(Margin::symmetric(8, 6));
        Panel::bottom("toolbar").resizable(false).frame(strip).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            actions.extend(toolbar::show(ui, &self.session));
        });
        if let Some(coaching) = self.session.coaching() {
            actions.extend(coach::show(ui, &self.session, &coaching).map(Action::Game));
        }
        let margin = Margin { left: 12, right: 12, top: 8, bottom: 16 };
        CentralPanel::default()
            .frame(Frame::new().fill(palette.background).inner_margin(margin))
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                actions.extend(header::show(ui, &self.session).map(Action::Game));
                let clicked = self.board.show(ui, &self.session, takes_input);
                actions
                    .extend(clicked.into_iter().map(|column| Action::Game(Command::Drop(column))));
            });
        actions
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
            Action::Copy => context.copy_text(self.session.copy_moves()),
            Action::ToggleSound => {
                let settings = self.session.settings().clone();
                let _ =
                    self.session.change_settings(Settings { sound: !settings.sound, ..settings });
            }
            Action::OpenPlayers => {
                self.dialog = Some(Dialog::Players(PlayersForm::new(&self.session)))
            }
            Action::OpenStudy => self.dialog = Some(Dialog::Study),
            Action::OpenGames => {
                self.dialog = Some(Dialog::Games(GamesForm::new(&mut self.session)))
            }
            Action::OpenSettings => {
                self.dialog = Some(Dialog::Settings(SettingsForm::new(&self.session)))
            }
            Action::OpenHelp => self.dialog = Some(Dialog::Help),
            Action::Quit => context.send_viewport_cmd(ViewportCommand::Close),
        }
    }

    fn show_dialog(&mut self, context: &Context) {
        let Some(dialog) = &mut self.dialog else { return };
        let closed = dialog.show(context, &mut self.session);
        let theme = match dialog {
            Dialog::Settings(form) if closed.is_none() => form.theme(),
            _ => self.session.settings().theme,
        };
        context.set_theme(theme::preference(theme));
        let Some(closed) = closed else { return };
        self.dialog = None;
        self.quit_confirmed = closed == Closed::ToQuit;
        match closed {
            Closed::Plainly => context.request_repaint(),
            Closed::For(action) => self.act(context, action),
            Closed::ToQuit => self.act(context, Action::Quit),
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

    /// Widens a narrow window for the coach's panel, so that the board keeps its
    /// size, and gives the room back unless the player has resized it since.
    fn make_room_for_coach(&mut self, context: &Context) {
        let (size, extra) = (context.content_rect().size(), vec2(coach::WIDTH, 0.0));
        if self.session.is_playing() {
            if let Some(before) = self
                .size_without_coach
                .take()
                .filter(|&before| (before + extra - size).length() < 3.0)
            {
                context.send_viewport_cmd(ViewportCommand::InnerSize(before));
            }
        } else if self.size_without_coach.is_none() {
            self.size_without_coach = Some(size);
            let fits = context.input(|input| {
                input.viewport().monitor_size.is_some_and(|screen| size.x + extra.x <= screen.x)
            });
            if fits && size.x < size.y + 120.0 {
                context.send_viewport_cmd(ViewportCommand::InnerSize(size + extra));
            }
        }
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let context = &ui.ctx().clone();
        self.guard_closing(context);
        self.session.poll();
        if self.dialog.is_none() {
            self.dialog = self.session.take_warning().map(Dialog::Warning);
        }
        let takes_input = self.dialog.is_none();
        if takes_input {
            self.take_input(context);
        }
        let landed = self.board.advance(context, &self.session);
        if self.session.settings().sound {
            (0..landed).for_each(|_| (self.click)());
        }
        let actions = self.draw(ui, takes_input);
        self.show_dialog(context);
        actions.into_iter().for_each(|action| self.act(context, action));
        self.make_room_for_coach(context);
    }

    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        // The glyph atlas is as wide as this allows, and there is little text to hold.
        input.max_texture_side = input.max_texture_side.map(|side| side.min(2048));
    }
}
