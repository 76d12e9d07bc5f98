//! What the full-screen game remembers, and what its keys do.

use connect4_session::{Command, Cursor, CursorKey, Session};
use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::players_menu::PlayersMenu;

/// A small screen that opens over the game.
pub enum Overlay {
    /// The rules and the keys.
    Help,
    /// The choice of who plays.
    Players(PlayersMenu),
    /// The question before a game is lost.
    ConfirmQuit,
    /// News of a file that could not be read or written.
    Warning(String),
}

/// The state of the full-screen game.
pub struct Screen {
    /// The game and its players.
    pub session: Session,
    /// The column that Enter drops in.
    pub cursor: Cursor,
    /// What is open over the game.
    pub overlay: Option<Overlay>,
    /// Whether to use colours.
    pub colour: bool,
    /// Whether the player has quit.
    pub finished: bool,
}

impl Screen {
    /// The first screen of `session`.
    pub fn new(session: Session, colour: bool) -> Self {
        Self { session, cursor: Cursor::default(), overlay: None, colour, finished: false }
    }

    /// Catches up with the session, before drawing.
    pub fn refresh(&mut self) {
        self.session.poll();
        if self.overlay.is_none() {
            self.overlay = self.session.take_warning().map(Overlay::Warning);
        }
    }

    /// Acts on what the terminal reports. A resize needs only the next drawing.
    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Press => self.press(key),
            _ => {}
        }
    }

    /// Acts on a key.
    pub fn press(&mut self, key: KeyEvent) {
        let code = match key.code {
            KeyCode::Char(letter) => KeyCode::Char(letter.to_ascii_lowercase()),
            code => code,
        };
        let control = key.modifiers.contains(KeyModifiers::CONTROL);
        match (self.overlay.take(), code) {
            (_, KeyCode::Char('c')) if control => self.finished = true,
            (Some(Overlay::ConfirmQuit), code) => {
                self.finished = matches!(code, KeyCode::Char('y' | 'q'))
            }
            (Some(Overlay::Players(menu)), code) => {
                self.overlay = menu.press(code, &mut self.session).map(Overlay::Players)
            }
            (Some(Overlay::Help | Overlay::Warning(_)), _) => {}
            (None, KeyCode::Char('z')) if control => self.apply(Command::Undo),
            (None, KeyCode::Char('y')) if control => self.apply(Command::Redo),
            (None, KeyCode::Char('d')) if control => self.quit(),
            (None, _) if control => {}
            (None, code) => self.press_in_game(code),
        }
    }

    fn press_in_game(&mut self, code: KeyCode) {
        let rules = self.session.game().rules();
        match code {
            KeyCode::Left => self.cursor.step(CursorKey::Left, rules),
            KeyCode::Right => self.cursor.step(CursorKey::Right, rules),
            KeyCode::Home => self.cursor.step(CursorKey::Home, rules),
            KeyCode::End => self.cursor.step(CursorKey::End, rules),
            KeyCode::Enter | KeyCode::Down | KeyCode::Char(' ') => {
                self.apply(Command::Drop(self.cursor.column(rules)))
            }
            KeyCode::Char(digit @ '0'..='9') => {
                let digit = digit as usize - '0' as usize;
                if let Some(column) = self.cursor.type_digit(digit, rules, self.session.notation())
                {
                    self.apply(Command::Drop(column));
                }
            }
            KeyCode::Char('u') | KeyCode::Backspace => self.apply(Command::Undo),
            KeyCode::Char('y') => self.apply(Command::Redo),
            KeyCode::Char('n') => self.apply(Command::NewGame),
            KeyCode::Char('r') => self.apply(Command::Rematch),
            KeyCode::Char('?') | KeyCode::F(1) => self.overlay = Some(Overlay::Help),
            KeyCode::Char('o') => {
                self.overlay = Some(Overlay::Players(PlayersMenu::new(&self.session)))
            }
            KeyCode::Char('p') => self.apply(Command::TogglePause),
            KeyCode::Char('q') => self.quit(),
            _ => {}
        }
    }

    fn apply(&mut self, command: Command) {
        // A refusal is shown as the session's notice.
        if let (Ok(()), Command::Drop(column)) = (self.session.apply(command), command) {
            self.cursor.select(column);
        }
    }

    fn quit(&mut self) {
        if self.session.quitting_loses_game() {
            self.overlay = Some(Overlay::ConfirmQuit);
        } else {
            self.finished = true;
        }
    }
}
