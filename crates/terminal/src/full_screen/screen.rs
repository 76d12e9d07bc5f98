//! What the full-screen game remembers beside the view, and where each key goes.

use std::collections::VecDeque;
use std::io;

use connect4_desktop::{Host, HostSetup};
use connect4_session::view::{DialogBody, Key};
use connect4_session::{Command, DialogCommand, FileCommand, FrontEnd};
use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::button_menu::ButtonMenu;
use super::games_menu::GamesMenu;
use super::link_menus::press_in_invitation;
use super::players_menu::PlayersMenu;
use super::scroll::Scroll;

/// Where the player is in the dialog that is open.
#[derive(Default)]
pub(super) struct Menus {
    pub scroll: Scroll,
    pub buttons: ButtonMenu,
    pub players: PlayersMenu,
    pub games: GamesMenu,
}

pub(super) struct Screen {
    pub host: Host,
    pub has_colour: bool,
    pub menus: Menus,
    /// The moves that were just copied. Not every terminal lets a program copy, so they
    /// are shown until the next key.
    pub copied: Option<String>,
    is_interrupted: bool,
    /// Input that came while the list of games or a file was on its way. It may be meant
    /// for what that brings.
    typed_ahead: VecDeque<Event>,
}

impl Screen {
    pub fn new(
        mut setup: HostSetup,
        has_colour: bool,
        wake: impl Fn() + Clone + Send + Sync + 'static,
    ) -> io::Result<Self> {
        setup.session.presentation.front_end = FrontEnd::Terminal;
        let host = Host::new(setup, wake)?;
        Ok(Self {
            host,
            has_colour,
            menus: Menus::default(),
            copied: None,
            is_interrupted: false,
            typed_ahead: VecDeque::new(),
        })
    }

    pub fn has_ended(&self) -> bool {
        self.is_interrupted || self.host.view().has_ended
    }

    /// The text that should go to the clipboard.
    pub fn take_clipboard(&mut self) -> Option<String> {
        let text = self.host.take_clipboard()?;
        self.copied = Some(text.clone());
        Some(text)
    }

    pub fn send(&mut self, command: impl Into<Command>) {
        // The view shows why a command was refused.
        let _ = self.host.apply(command);
    }

    /// Takes in the host's news, and then any input that was waiting for it.
    pub fn poll(&mut self) {
        self.host.poll();
        while !self.is_waiting_for_files()
            && let Some(event) = self.typed_ahead.pop_front()
        {
            self.act_on(event);
        }
    }

    /// Takes what the terminal reports.
    pub fn handle(&mut self, event: Event) {
        // A disk that never answers must not trap the player.
        let key = event.as_key_press_event().and_then(translate);
        let is_way_out = matches!(key, Some(Key::Escape | Key::Ctrl('c')));
        if self.is_waiting_for_files() && !is_way_out {
            self.typed_ahead.push_back(event);
        } else {
            self.typed_ahead.clear();
            self.act_on(event);
        }
    }

    fn is_waiting_for_files(&self) -> bool {
        let view = self.host.view();
        let body = view.dialog.as_ref().map(|dialog| &dialog.body);
        matches!(body, Some(DialogBody::Games(_))) && self.host.is_storage_busy()
    }

    /// A resize needs only the next drawing.
    fn act_on(&mut self, event: Event) {
        if self.host.view().dialog.is_none() {
            self.menus = Menus::default();
        }
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Press => self.press(key),
            Event::Paste(text) if self.menus.games.takes_text() => {
                self.menus.games.type_text(&text)
            }
            Event::Paste(text) => {
                self.copied = None;
                self.send(FileCommand::Paste(text));
            }
            _ => {}
        }
    }

    fn press(&mut self, event: KeyEvent) {
        let key = translate(event);
        if key == Some(Key::Ctrl('c')) {
            self.is_interrupted = true;
            return;
        }
        if self.copied.take().is_some() {
            return;
        }
        let view = self.host.view();
        let bound = key.and_then(|key| view.binding(key));
        let command = match (bound, &view.dialog) {
            (Some(binding), _) => Some(binding.command.clone()),
            (None, Some(_)) if event.modifiers.contains(KeyModifiers::CONTROL) => None,
            (None, Some(dialog)) => self.press_in_dialog(event.code, &dialog.body),
            (None, None) => None,
        };
        if let Some(command) = command {
            self.send(command);
        }
    }

    fn press_in_dialog(&mut self, code: KeyCode, body: &DialogBody) -> Option<Command> {
        let menus = &mut self.menus;
        match (body, code) {
            (DialogBody::Players(seats), _) => return menus.players.press(code, seats),
            (DialogBody::Games(games), _) => return menus.games.press(code, games),
            (DialogBody::Invitation(form), _) => return press_in_invitation(code, form),
            (DialogBody::Menu(buttons), _) => return menus.buttons.press(code, buttons),
            (DialogBody::Help { .. } | DialogBody::Progress(_), KeyCode::Up) => menus.scroll.up(),
            (DialogBody::Help { .. } | DialogBody::Progress(_), KeyCode::Down) => {
                menus.scroll.down()
            }
            _ => return Some(DialogCommand::Close.into()),
        }
        None
    }
}

/// The key as the session knows it.
fn translate(event: KeyEvent) -> Option<Key> {
    let has_control = event.modifiers.contains(KeyModifiers::CONTROL);
    Some(match event.code {
        KeyCode::Char(letter) if has_control => Key::Ctrl(letter.to_ascii_lowercase()),
        _ if has_control => return None,
        KeyCode::Char(letter) => Key::Char(letter.to_ascii_lowercase()),
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Enter => Key::Enter,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Esc => Key::Escape,
        KeyCode::F(1) => Key::F1,
        _ => return None,
    })
}
