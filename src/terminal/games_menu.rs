//! The history, and saving and loading by name.

use std::path::PathBuf;

use connect4_session::text::printable;
use connect4_session::{SaveError, Session, StoredGame, typed_path};
use crossterm::event::KeyCode;
use ratatui::style::Stylize;
use ratatui::text::Line;

const MOST_GAMES: usize = 500;
const ROWS_SHOWN: usize = 6;
const LONGEST_NAME: usize = 1024;

enum Step {
    List,
    /// Typing the name of a file.
    Name {
        is_saving: bool,
    },
    ConfirmReplace,
}

/// The menu of games.
pub struct GamesMenu {
    games: Vec<StoredGame>,
    chosen: usize,
    step: Step,
    name: String,
    problem: Option<String>,
}

impl GamesMenu {
    /// Opens on the newest game.
    pub fn new(session: &mut Session) -> Self {
        Self {
            games: session.stored_games(MOST_GAMES),
            chosen: 0,
            step: Step::List,
            name: String::new(),
            problem: None,
        }
    }

    /// Whether a file's name is being typed.
    pub fn takes_text(&self) -> bool {
        matches!(self.step, Step::Name { .. })
    }

    /// Adds typed or pasted text to the name.
    pub fn type_text(&mut self, text: &str) {
        if self.name.len() + text.len() <= LONGEST_NAME {
            self.name += &printable(text.trim_matches(['\r', '\n']));
        } else {
            self.problem = Some(format!("A name here is at most {LONGEST_NAME} bytes."));
        }
    }

    /// Acts on a key, and returns the menu if it stays open.
    pub fn press(mut self, key: KeyCode, session: &mut Session) -> Option<Self> {
        self.problem = None;
        match (&self.step, key) {
            (Step::List, KeyCode::Up) => self.chosen = self.chosen.saturating_sub(1),
            (Step::List, KeyCode::Down) => {
                self.chosen = (self.chosen + 1).min(self.games.len().saturating_sub(1))
            }
            (Step::List, KeyCode::Enter) if !self.games.is_empty() => {
                session.reopen(self.games.swap_remove(self.chosen));
                return None;
            }
            (Step::List, KeyCode::Char(verb @ ('s' | 'l'))) => {
                self.step = Step::Name { is_saving: verb == 's' }
            }
            (Step::List, KeyCode::Esc | KeyCode::Char('q' | 'g')) => return None,
            (Step::Name { .. }, KeyCode::Char(letter)) => self.type_text(&letter.to_string()),
            (Step::Name { .. }, KeyCode::Backspace) => _ = self.name.pop(),
            (Step::Name { .. }, KeyCode::Esc) => self.step = Step::List,
            (Step::Name { .. }, KeyCode::Enter) if self.name.trim().is_empty() => {}
            (Step::Name { is_saving: true }, KeyCode::Enter) => return self.save(session, false),
            (Step::Name { is_saving: false }, KeyCode::Enter) => {
                self.problem = Some(session.load(&self.path()).err()?.to_string())
            }
            (Step::ConfirmReplace, KeyCode::Char('y')) => return self.save(session, true),
            (Step::ConfirmReplace, _) => self.step = Step::Name { is_saving: true },
            _ => {}
        }
        Some(self)
    }

    fn path(&self) -> PathBuf {
        typed_path(&self.name)
    }

    fn save(mut self, session: &mut Session, replace: bool) -> Option<Self> {
        (self.step, self.problem) = match session.save(&self.path(), replace).err()? {
            SaveError::Exists(_) => (Step::ConfirmReplace, None),
            SaveError::Failed(cause) => (Step::Name { is_saving: true }, Some(cause)),
        };
        Some(self)
    }

    /// The menu's text.
    pub fn lines(&self) -> Vec<Line<'static>> {
        let (mut lines, keys): (Vec<Line<'static>>, _) = match self.step {
            Step::List => (self.list(), "Enter open  s save  l load  k copy the moves  Esc close"),
            Step::Name { is_saving } => {
                let verb = if is_saving { "Save as" } else { "Load" };
                (vec![format!("{verb}: {}_", self.name).into()], "Enter confirm  Esc back")
            }
            Step::ConfirmReplace => (
                vec![format!("{} already exists.", self.name).into()],
                "y replaces it; any other key goes back",
            ),
        };
        lines.extend(self.problem.clone().map(|problem| problem.reversed().into()));
        lines.extend([Line::default(), keys.bold().into()]);
        lines
    }

    fn list(&self) -> Vec<Line<'static>> {
        let first = (self.chosen + 1).saturating_sub(ROWS_SHOWN);
        let row = |(index, game): (usize, &StoredGame)| {
            let text = format!("{} ({})", game.record.summary(), game.age());
            if index == self.chosen {
                format!("> {text}").reversed().into()
            } else {
                format!("  {text}").into()
            }
        };
        let mut lines: Vec<Line<'static>> =
            self.games.iter().enumerate().skip(first).take(ROWS_SHOWN).map(row).collect();
        lines.extend(self.games.is_empty().then(|| "Finished games will be listed here.".into()));
        lines.extend([
            Line::default(),
            "To start from moves, a FEN or a grid, just paste it.".into(),
        ]);
        lines
    }
}
