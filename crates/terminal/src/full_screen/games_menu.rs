//! The history, and saving and loading by name.

use connect4_desktop::typed_path;
use connect4_session::text::printable;
use connect4_session::view::{Button, GamesView};
use connect4_session::words::terminal as text;
use connect4_session::{Command, DialogCommand, FileCommand};
use crossterm::event::KeyCode;
use ratatui::style::Stylize;
use ratatui::text::Line;

const ROWS_SHOWN: usize = 6;
const MAX_NAME_BYTES: usize = 1024;

/// What the name that is being typed is for.
#[derive(Clone, Copy)]
enum Prompt {
    Save,
    Load,
}

#[derive(Default)]
pub(super) struct GamesMenu {
    chosen: usize,
    /// `None` while the list is shown.
    prompt: Option<Prompt>,
    name: String,
    /// Whether the last text was left out, because the name would have been too long.
    has_refused_text: bool,
}

impl GamesMenu {
    /// Whether a file's name is being typed.
    pub fn takes_text(&self) -> bool {
        self.prompt.is_some()
    }

    /// Adds typed or pasted text to the name.
    pub fn type_text(&mut self, text: &str) {
        self.has_refused_text = self.name.len() + text.len() > MAX_NAME_BYTES;
        if !self.has_refused_text {
            self.name += &printable(text.trim_matches(['\r', '\n']));
        }
    }

    pub fn press(&mut self, key: KeyCode, view: &GamesView) -> Option<Command> {
        self.has_refused_text = false;
        match self.prompt {
            None => self.press_in_list(key, view),
            Some(prompt) => self.press_in_prompt(key, prompt),
        }
    }

    fn press_in_list(&mut self, key: KeyCode, view: &GamesView) -> Option<Command> {
        match key {
            KeyCode::Up => self.chosen = self.chosen.saturating_sub(1),
            KeyCode::Down if self.chosen + 1 < all_games(view).count() => self.chosen += 1,
            KeyCode::Char('s' | 'S') => self.prompt = Some(Prompt::Save),
            KeyCode::Char('l' | 'L') => self.prompt = Some(Prompt::Load),
            KeyCode::Enter => return Some(all_games(view).nth(self.chosen)?.command.clone()),
            KeyCode::Char('k' | 'K') => return Some(FileCommand::CopyMoves.into()),
            KeyCode::Esc | KeyCode::Char('q' | 'Q' | 'g' | 'G') => {
                return Some(DialogCommand::Close.into());
            }
            _ => {}
        }
        None
    }

    fn press_in_prompt(&mut self, key: KeyCode, prompt: Prompt) -> Option<Command> {
        match key {
            KeyCode::Char(letter) => self.type_text(&letter.to_string()),
            KeyCode::Backspace => {
                self.name.pop();
            }
            KeyCode::Esc => self.prompt = None,
            KeyCode::Enter if !self.name.trim().is_empty() => {
                let path = typed_path(&self.name);
                return Some(match prompt {
                    Prompt::Save => FileCommand::Save(path).into(),
                    Prompt::Load => FileCommand::Load(path).into(),
                });
            }
            _ => {}
        }
        None
    }

    pub fn lines(&self, view: &GamesView) -> Vec<Line<'static>> {
        let Some(prompt) = self.prompt else { return self.list(view) };
        let verb = match prompt {
            Prompt::Save => text::SAVE_PROMPT,
            Prompt::Load => text::LOAD_PROMPT,
        };
        let mut lines = vec![Line::from(format!("{verb}: {}_", self.name))];
        if self.has_refused_text {
            lines.push(text::name_too_long(MAX_NAME_BYTES).reversed().into());
        }
        lines.extend(footer(view, text::PROMPT_KEYS));
        lines
    }

    fn list(&self, view: &GamesView) -> Vec<Line<'static>> {
        let first = (self.chosen + 1).saturating_sub(ROWS_SHOWN);
        let mut lines: Vec<Line<'static>> = Vec::new();
        for (index, game) in all_games(view).enumerate().skip(first).take(ROWS_SHOWN) {
            if index == self.chosen {
                lines.push(format!("> {}", game.label).reversed().into());
            } else {
                lines.push(format!("  {}", game.label).into());
            }
        }
        if let Some(placeholder) = view.placeholder.as_ref().filter(|_| view.by_link.is_empty()) {
            lines.push(placeholder.clone().into());
        }
        lines.push(Line::default());
        lines.push(text::PASTE_ADVICE.into());
        lines.extend(footer(view, text::GAMES_KEYS));
        lines
    }
}

/// Those by link come first.
fn all_games(view: &GamesView) -> impl Iterator<Item = &Button> {
    view.by_link.iter().chain(&view.games)
}

/// The problem, if there is one, and the `keys`.
fn footer(view: &GamesView, keys: &'static str) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    if let Some(problem) = &view.problem {
        lines.push(problem.clone().reversed().into());
    }
    lines.push(Line::default());
    lines.push(keys.bold().into());
    lines
}
