//! What the full-screen game remembers, and what its keys do.

use connect4_session::{Command, Cursor, CursorKey, Session};
use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::games_menu::GamesMenu;
use super::overlay::Overlay;
use super::players_menu::PlayersMenu;

const TROUBLE: &str = "Something went wrong";

/// The state of the full-screen game.
pub struct Screen {
    /// The game and its players.
    pub session: Session,
    /// The column that Enter drops in.
    pub cursor: Cursor,
    /// What is open over the game.
    pub overlay: Option<Overlay>,
    /// Text that is waiting to go to the clipboard.
    pub clipboard: Option<String>,
    /// Whether to use colours.
    pub colour: bool,
    /// Whether the player has quit.
    pub finished: bool,
}

impl Screen {
    /// The first screen of `session`.
    pub fn new(session: Session, colour: bool) -> Self {
        Self {
            session,
            cursor: Cursor::default(),
            overlay: None,
            clipboard: None,
            colour,
            finished: false,
        }
    }

    /// Catches up with the session, before drawing.
    pub fn refresh(&mut self) {
        self.session.poll();
        if self.overlay.is_none() {
            self.overlay =
                self.session.take_warning().map(|warning| Overlay::Message(TROUBLE, warning));
        }
    }

    /// Acts on what the terminal reports. A resize needs only the next drawing.
    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Key(key) if key.kind == KeyEventKind::Press => self.press(key),
            Event::Paste(text) => self.paste(&text),
            _ => {}
        }
    }

    /// Acts on a key.
    pub fn press(&mut self, key: KeyEvent) {
        let takes_text = matches!(&self.overlay, Some(Overlay::Games(menu)) if menu.takes_text());
        let code = match key.code {
            KeyCode::Char(letter) if !takes_text => KeyCode::Char(letter.to_ascii_lowercase()),
            code => code,
        };
        let control = key.modifiers.contains(KeyModifiers::CONTROL);
        match (self.overlay.take(), code) {
            (_, KeyCode::Char('c')) if control => self.finished = true,
            (None, KeyCode::Char('z')) if control => self.apply(Command::Undo),
            (None, KeyCode::Char('y')) if control => self.apply(Command::Redo),
            (None, KeyCode::Char('d')) if control => self.quit(),
            (overlay, _) if control => self.overlay = overlay,
            (Some(Overlay::ConfirmQuit), code) => {
                self.finished = matches!(code, KeyCode::Char('y' | 'q'))
            }
            (Some(Overlay::Players(menu)), code) => {
                self.overlay = menu.press(code, &mut self.session).map(Overlay::Players)
            }
            (Some(Overlay::Games(_)), KeyCode::Char('k')) if !takes_text => {
                // Not every terminal lets a program copy, so the moves are shown too.
                let moves = self.clipboard.insert(self.session.copy_moves());
                self.overlay = Some(Overlay::Message("The moves", moves.clone()));
            }
            (Some(Overlay::Games(menu)), code) => {
                self.overlay = menu.press(code, &mut self.session).map(Overlay::Games)
            }
            (Some(Overlay::Help(scroll)), KeyCode::Up) => {
                self.overlay = Some(Overlay::Help(scroll.saturating_sub(3)))
            }
            (Some(Overlay::Help(scroll)), KeyCode::Down) => {
                self.overlay = Some(Overlay::Help(36.min(scroll + 3)))
            }
            (Some(Overlay::Help(_) | Overlay::Message(..)), _) => {}
            (None, code) => self.press_in_game(code),
        }
    }

    fn paste(&mut self, text: &str) {
        match &mut self.overlay {
            Some(Overlay::Games(menu)) if menu.takes_text() => menu.type_text(text),
            overlay => {
                *overlay = self
                    .session
                    .paste(text)
                    .err()
                    .map(|refusal| Overlay::Message(TROUBLE, refusal.to_string()))
            }
        }
    }

    fn press_in_game(&mut self, code: KeyCode) {
        let rules = self.session.game().rules();
        match code {
            KeyCode::Up | KeyCode::PageUp if !self.session.is_playing() => {
                self.apply(Command::Undo)
            }
            KeyCode::Down | KeyCode::PageDown if !self.session.is_playing() => {
                self.apply(Command::Redo)
            }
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
            KeyCode::Backspace => self.apply(Command::Undo),
            KeyCode::Esc => self.apply(Command::Close),
            KeyCode::Char('?') | KeyCode::F(1) => self.overlay = Some(Overlay::Help(0)),
            KeyCode::Char('o') => {
                self.overlay = Some(Overlay::Players(PlayersMenu::new(&self.session)))
            }
            KeyCode::Char('g') => {
                self.overlay = Some(Overlay::Games(GamesMenu::new(&mut self.session)))
            }
            KeyCode::Char('q') => self.quit(),
            KeyCode::Char(letter) => {
                self.session.command_for(letter).into_iter().for_each(|command| self.apply(command))
            }
            _ => {}
        }
    }

    /// Sends the session a command.
    pub fn apply(&mut self, command: Command) {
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
