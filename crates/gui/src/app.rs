//! One frame of the window: input goes to the session, and its view is drawn.

use std::io;

use connect4_desktop::{Host, HostSetup};
use connect4_session::Command;
use connect4_view::{Capabilities, ModeKind, View};
use eframe::egui::{CentralPanel, Context, Frame, Margin, Panel, RawInput, Ui, ViewportCommand};

use crate::board::BoardWidget;
use crate::celebration::Celebration;
use crate::dialogs::DialogWidget;
use crate::double_clicks::{self, DoubleClicks};
use crate::input_order::InputOrder;
use crate::theme::{self, Palette};
use crate::window_size::WindowSize;
use crate::{Sound, art, coach, header, keys, toolbar};

/// The contents of the window.
pub struct App {
    host: Host,
    board: BoardWidget,
    dialogs: DialogWidget,
    window_size: WindowSize,
    celebration: Celebration,
    play: Box<dyn FnMut(Sound)>,
    /// Whether the window was told to close, and the session has yet to end or to ask.
    is_closing: bool,
    title: String,
}

impl App {
    /// Creates the window's contents, which call `play` for each sound that should be heard.
    /// It fails if the system refuses a thread.
    pub fn new(
        context: &Context,
        mut setup: HostSetup,
        play: impl FnMut(Sound) + 'static,
    ) -> io::Result<Self> {
        setup.presentation.capabilities = Capabilities::WINDOW;
        let waker = context.clone();
        let host = Host::new(setup, move || waker.request_repaint())?;
        context.add_plugin(DoubleClicks::default());
        context.add_plugin(InputOrder::default());
        theme::install(context);
        context.set_theme(theme::preference(host.view().theme));
        Ok(Self {
            title: host.view().title.clone(),
            host,
            board: BoardWidget::default(),
            dialogs: DialogWidget::default(),
            window_size: WindowSize::default(),
            celebration: Celebration::default(),
            play: Box::new(play),
            is_closing: false,
        })
    }

    /// The session's host, to drive it from outside the window.
    pub fn host(&mut self) -> &mut Host {
        &mut self.host
    }

    pub(crate) fn send(&mut self, context: &Context, command: Command) {
        let before = self.host.view();
        // The view shows why a command was refused.
        if self.host.apply(command.clone()).is_ok() {
            self.board.follow_command(context, &command, &before.board, &self.host.view().board);
        }
        if let Some(text) = self.host.take_clipboard() {
            context.copy_text(text);
        }
        context.set_theme(theme::preference(self.host.view().theme));
        context.request_repaint();
    }

    fn follow_title(&mut self, context: &Context) {
        let view = self.host.view();
        if view.title != self.title {
            self.title.clone_from(&view.title);
            context.send_viewport_cmd(ViewportCommand::Title(view.title.clone()));
        }
    }

    /// The window closes when the session ends, and not before: the session may have to
    /// wait for the disk, or to ask.
    fn close_with_session(&mut self, context: &Context) {
        let is_close_requested = context.input(|input| input.viewport().close_requested());
        if is_close_requested && !self.host.view().has_ended {
            self.is_closing = true;
            self.send(context, Command::Quit);
        }
        let view = self.host.view();
        match (is_close_requested, view.has_ended) {
            (true, false) => context.send_viewport_cmd(ViewportCommand::CancelClose),
            (false, true) => context.send_viewport_cmd(ViewportCommand::Close),
            (true, true) | (false, false) => {}
        }
        if self.is_closing && view.dialog.is_some() {
            // A question in a minimised window would never be seen.
            self.is_closing = false;
            context.send_viewport_cmd(ViewportCommand::Minimized(false));
        }
    }

    /// Draws everything under the dialogs, and returns what was clicked.
    fn draw(&mut self, ui: &mut Ui, view: &View, takes_input: bool) -> Vec<Command> {
        art::choose_discs(ui.ctx(), view.discs);
        let palette = Palette::of(ui);
        let mut commands = Vec::new();

        if ui.ctx().cumulative_pass_nr() == 0 {
            // The toolbar's height is known once it has been laid out. Until then the board would
            // be drawn too large, and would shrink under the pointer.
            ui.ctx().request_discard("the toolbar is being measured");
        }
        let strip = Frame::new().fill(palette.surface).inner_margin(Margin::symmetric(8, 6));
        Panel::bottom("toolbar").resizable(false).frame(strip).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            commands.extend(toolbar::show(ui, view, self.celebration.score_scale()));
        });
        if let Some(panel) = &view.coach {
            commands.extend(coach::show(ui, panel));
        }
        let margin = Margin { left: 12, right: 12, top: 8, bottom: 16 };
        let background = Frame::new().fill(palette.background).inner_margin(margin);
        CentralPanel::default().frame(background).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            header::show(ui, view);
            if view.mode == ModeKind::Edit && takes_input {
                // Each click on a cell gives it the next colour.
                double_clicks::allow(ui, ui.available_rect_before_wrap());
            }
            let space = ui.available_rect_before_wrap();
            commands.extend(self.board.show(ui, view, takes_input, self.celebration.line_share()));
            self.celebration.paint_confetti(ui.painter(), view, space);
        });
        commands
    }
}

impl eframe::App for App {
    /// This runs while the window is hidden too, which `ui` does not.
    fn logic(&mut self, context: &Context, _: &mut eframe::Frame) {
        self.host.poll();
        if let Some(command) = self.dialogs.take_chosen_file() {
            self.send(context, command);
        }
        self.follow_title(context);
        self.close_with_session(context);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let context = &ui.ctx().clone();
        let view = self.host.view();
        let takes_input = view.dialog.is_none();
        if takes_input {
            let board_has_keyboard = self.board.has_keyboard(context, &view.board);
            for command in keys::take_commands(context, &view, board_has_keyboard) {
                self.send(context, command);
            }
        }

        let view = self.host.view();
        let landed = self.board.advance_motion(context, &view);
        let finale = self.celebration.advance(context, &view, self.board.has_falling_disc());
        if view.has_sound {
            let tune = finale.map(|finale| Sound::Tune(finale.notes.clone()));
            std::iter::repeat_n(Sound::Click, landed).chain(tune).for_each(&mut self.play);
        }
        let mut commands = self.draw(ui, &view, takes_input);
        commands.extend(self.dialogs.show(context, view.dialog.as_ref(), self.host.catalogue()));
        for command in commands {
            self.send(context, command);
        }
        self.window_size.fit_screen(context);
        self.window_size.follow_text_size(context, view.text_percent);
        self.window_size.follow_panel(context, self.host.view().coach.is_some());
    }

    fn raw_input_hook(&mut self, _: &Context, input: &mut RawInput) {
        // The glyph atlas is as wide as this allows, and there is little text to hold.
        input.max_texture_side = input.max_texture_side.map(|side| side.min(2048));
    }
}
