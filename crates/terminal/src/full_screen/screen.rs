//! What the full-screen game remembers beside the view, and where each key goes.

use std::collections::VecDeque;
use std::io;

use connect4_desktop::{Host, HostSetup};
use connect4_session::{Command, FileCommand};
use connect4_view::{Capabilities, DialogRole, DialogView, Field, Key};
use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::form::FormState;

pub(super) struct Screen {
    pub host: Host,
    pub has_colour: bool,
    form: FormState,
    /// The same for a question or a problem, which may be open over a form.
    message: FormState,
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
        setup.presentation.capabilities = Capabilities::TERMINAL;
        let host = Host::new(setup, wake)?;
        Ok(Self {
            host,
            has_colour,
            form: FormState::default(),
            message: FormState::default(),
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
        self.follow_dialog();
    }

    /// Where the player is in `dialog`.
    pub fn state_of(&self, dialog: &DialogView) -> &FormState {
        if dialog.role == DialogRole::Form { &self.form } else { &self.message }
    }

    fn state_mut(&mut self, dialog: &DialogView) -> &mut FormState {
        if dialog.role == DialogRole::Form { &mut self.form } else { &mut self.message }
    }

    /// Starts at the top of a dialog that has just opened.
    fn follow_dialog(&mut self) {
        if let Some(dialog) = &self.host.view().dialog
            && self.state_of(dialog).serial != dialog.serial
        {
            *self.state_mut(dialog) = FormState::new(dialog.serial);
        }
    }

    /// Takes in the host's news, and then any input that was waiting for it.
    pub fn poll(&mut self) {
        self.host.poll();
        self.follow_dialog();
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
        let mut fields = view.dialog.iter().flat_map(DialogView::unfolded_fields);
        self.host.is_storage_busy() && fields.any(|field| matches!(field, Field::Entry(_)))
    }

    /// A resize needs only the next drawing.
    fn act_on(&mut self, event: Event) {
        let view = self.host.view();
        let typed_in = view.dialog.as_ref().filter(|it| self.state_of(it).takes_text(it));
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Press => self.press(key),
            Event::Paste(text) if let Some(dialog) = typed_in => {
                if let Some(command) = self.state_mut(dialog).type_text(&text, dialog) {
                    self.send(command);
                }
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
        let bound = key.and_then(|key| view.binding(key)).map(|it| it.command.clone());
        let command = match &view.dialog {
            Some(dialog) if !event.modifiers.contains(KeyModifiers::CONTROL) => {
                let state = self.state_mut(dialog);
                let is_letter = matches!(event.code, KeyCode::Char(_));
                let is_text = state.prompt.is_some() || (is_letter && state.takes_text(dialog));
                bound.filter(|_| !is_text).or_else(|| state.press(event.code, dialog))
            }
            _ => bound,
        };
        if let Some(command) = command {
            self.send(command);
        }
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
