//! Which buttons are under the board.

use super::presenter::Presenter;
use crate::session::Mode;
use crate::view::{Button, Icon};
use crate::words::buttons as captions;
use crate::{BoardCommand, Command, DialogKind, FrontEnd, PlayCommand};

impl Presenter<'_> {
    pub fn toolbar(&self) -> Vec<Button> {
        match (&self.session.mode, self.front_end) {
            (Mode::Edit, _) => self.editor_buttons(&self.session.editor),
            (_, FrontEnd::Window) => self.window_toolbar(),
            (_, FrontEnd::Page) => self.page_toolbar(),
            (_, FrontEnd::Terminal | FrontEnd::Lines) => self.terminal_toolbar(),
        }
    }

    /// The page's other buttons.
    pub fn menu(&self) -> Vec<Button> {
        if self.front_end != FrontEnd::Page || matches!(self.session.mode, Mode::Edit) {
            return Vec::new();
        }
        let mut buttons = vec![self.play_a_friend()];
        if self.is_playing() {
            buttons.push(self.rematch());
        }
        if self.online().is_none() {
            buttons.push(self.share());
        }
        buttons.extend(self.buttons_of_every_mode());
        buttons
    }

    /// Its buttons keep their places, so none moves under the pointer.
    fn window_toolbar(&self) -> Vec<Button> {
        let mut buttons = if let Some(online) = self.online() {
            self.online_toolbar(online)
        } else if self.is_playing() {
            vec![
                self.new_game(),
                if self.offers_pause() { self.pause() } else { self.rematch() },
                self.undo(),
                self.redo(),
                self.opponent(),
                self.play_a_friend(),
                if self.is_over() { self.review() } else { self.study() },
            ]
        } else {
            vec![self.leave(), self.undo(), self.redo(), self.study()]
        };
        buttons.extend(self.buttons_of_every_mode());
        buttons
    }

    /// As many as fit across the narrowest phone.
    fn page_toolbar(&self) -> Vec<Button> {
        let mut buttons = if let Some(online) = self.online() {
            self.online_toolbar(online)
        } else if self.is_playing() {
            vec![self.new_game(), self.undo(), self.redo(), self.opponent(), self.study()]
        } else {
            vec![self.leave(), self.undo(), self.redo(), self.study()]
        };
        buttons.push(self.with_icon(DialogKind::Menu, captions::MORE, Icon::Menu));
        buttons
    }

    fn buttons_of_every_mode(&self) -> Vec<Button> {
        let mut buttons = Vec::new();
        if self.online().is_none() {
            buttons.push(self.with_icon(Command::NewPuzzle, captions::PUZZLES, Icon::Jigsaw));
        }
        buttons.extend([
            self.with_icon(DialogKind::Games, captions::GAMES, Icon::Folder),
            if self.session.settings().sound {
                self.with_icon(Command::ToggleSound, captions::MUTE, Icon::Sound)
            } else {
                self.with_icon(Command::ToggleSound, captions::UNMUTE, Icon::Muted)
            },
            self.with_icon(DialogKind::Settings, captions::SETTINGS, Icon::Sliders),
            self.help(),
        ]);
        buttons
    }

    /// It is a line of keys, so the coach's are in it too.
    fn terminal_toolbar(&self) -> Vec<Button> {
        let mut buttons = Vec::new();
        if self.offers_pause() {
            buttons.push(self.pause());
        }
        if let Some(online) = self.online() {
            buttons.extend(self.online_next_steps(online));
            for button in self.online_toolbar(online) {
                if button.is_enabled && buttons.iter().all(|it| it.command != button.command) {
                    buttons.push(button);
                }
            }
        } else if self.is_playing() {
            buttons.extend(self.further_hint());
            buttons.extend([
                self.undo(),
                self.redo(),
                self.new_game(),
                self.rematch(),
                self.opponent(),
            ]);
            buttons.push(if self.is_over() {
                self.review()
            } else {
                self.captioned(Command::ToggleStudy, captions::ANALYSIS)
            });
            buttons.extend([
                self.captioned(Command::EditPosition, captions::EDIT),
                self.captioned(Command::NewPuzzle, captions::PUZZLES),
                self.captioned(DialogKind::Lessons, captions::LESSONS),
                self.captioned(DialogKind::Games, captions::GAMES),
            ]);
        } else {
            buttons.extend(match self.session.puzzle() {
                Some(puzzle) => self.puzzle_buttons(puzzle),
                None => self.study_buttons(),
            });
            for button in [self.undo(), self.redo(), self.leave()] {
                if button.is_enabled && buttons.iter().all(|it| it.command != button.command) {
                    buttons.push(button);
                }
            }
        }
        buttons.push(self.help());
        buttons.push(self.captioned(Command::Quit, captions::QUIT));
        buttons
    }

    fn new_game(&self) -> Button {
        self.with_icon(Command::NewGame, captions::NEW_GAME, Icon::Plus)
    }

    pub fn rematch(&self) -> Button {
        let button = self.with_icon(Command::Rematch, captions::REMATCH, Icon::Swap);
        Button { is_suggested: self.is_over(), ..button }
    }

    pub fn pause(&self) -> Button {
        if self.is_computer_paused() {
            self.with_icon(PlayCommand::TogglePause, captions::RESUME, Icon::Play)
        } else {
            self.with_icon(PlayCommand::TogglePause, captions::PAUSE, Icon::Pause)
        }
    }

    fn undo(&self) -> Button {
        let caption = if self.is_playing() { captions::UNDO } else { captions::BACK };
        self.with_icon(BoardCommand::Undo, caption, Icon::Undo)
    }

    fn redo(&self) -> Button {
        let caption = if self.is_playing() { captions::REDO } else { captions::FORWARD };
        self.with_icon(BoardCommand::Redo, caption, Icon::Redo)
    }

    fn opponent(&self) -> Button {
        self.with_icon(DialogKind::Players, captions::OPPONENT, Icon::People)
    }

    /// While a hint is being given in play, this is the way to its next step.
    fn study(&self) -> Button {
        if let Some(hint) =
            self.further_hint().filter(|_| self.is_playing() && self.front_end == FrontEnd::Window)
        {
            return Button { icon: Some(Icon::Bulb), ..hint };
        }
        self.with_icon(DialogKind::StudyMenu, captions::STUDY, Icon::Bulb)
    }

    pub fn share(&self) -> Button {
        self.with_icon(DialogKind::Share, captions::SHARE, Icon::Share)
    }

    pub fn review(&self) -> Button {
        self.with_icon(Command::ToggleStudy, captions::REVIEW, Icon::Bulb)
    }

    fn leave(&self) -> Button {
        self.with_icon(Command::BackToPlay, captions::LEAVE, Icon::Cross)
    }

    fn help(&self) -> Button {
        self.with_icon(DialogKind::Help, captions::HELP, Icon::Question)
    }
}
