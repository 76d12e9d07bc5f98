//! What is remembered between runs, and its versioned file.

use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;

use connect4_rules::{Rules, RulesError};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::coach::Puzzle;
use crate::files::{self, Folders};
use crate::{Controller, Seat, Sitter, checked_name};

const VERSION: u64 = 1;

/// The window's colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// Whatever the desktop uses.
    #[default]
    System,
    /// Dark text on light.
    Light,
    /// Light text on dark.
    Dark,
}

/// A size as someone entered it, which may not make a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoardSize {
    /// The board's height.
    pub rows: usize,
    /// The board's width.
    pub columns: usize,
    /// How many discs in a line win.
    pub connect: usize,
}

impl BoardSize {
    /// The rules for this size, if it makes a game.
    pub fn rules(self) -> Result<Rules, RulesError> {
        Rules::new(self.rows, self.columns, self.connect)
    }
}

impl From<Rules> for BoardSize {
    fn from(rules: Rules) -> Self {
        Self { rows: rules.rows(), columns: rules.columns(), connect: rules.connect() }
    }
}

/// The choices that are remembered. The field names are the file's keys.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Player 1's name.
    pub name1: String,
    /// Player 2's name.
    pub name2: String,
    /// Who plays in the first seat.
    pub player1: Controller,
    /// Who plays in the second seat.
    pub player2: Controller,
    /// The size of new games.
    pub board: BoardSize,
    /// Whether drops click.
    pub sound: bool,
    /// The window's colours.
    pub theme: Theme,
    /// Whether discs appear in place, without falling.
    pub reduced_motion: bool,
    /// How hard the next puzzle is. It follows the player's results.
    pub puzzle_difficulty: usize,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name1: Seat::One.default_name().to_owned(),
            name2: Seat::Two.default_name().to_owned(),
            player1: Controller::Human,
            player2: Controller::Human,
            board: Rules::default().into(),
            sound: true,
            theme: Theme::default(),
            reduced_motion: false,
            puzzle_difficulty: *Puzzle::DIFFICULTIES.start(),
        }
    }
}

impl Settings {
    /// The two names, by seat.
    pub fn names(&self) -> [&str; 2] {
        [&self.name1, &self.name2]
    }

    /// The two controllers, by seat.
    pub fn controllers(&self) -> [Controller; 2] {
        [self.player1, self.player2]
    }

    pub(crate) fn set_players(&mut self, sitters: &[Sitter; 2]) {
        [self.name1, self.name2] = sitters.each_ref().map(|sitter| sitter.player.to_string());
        [self.player1, self.player2] = sitters.each_ref().map(|sitter| sitter.controller);
    }

    /// Why these settings can't be used, if they can't.
    pub fn check(&self) -> Result<(), String> {
        self.board.rules().map_err(|error| error.to_string())?;
        if !Puzzle::DIFFICULTIES.contains(&self.puzzle_difficulty) {
            let (easiest, hardest) = Puzzle::DIFFICULTIES.into_inner();
            return Err(format!("a puzzle's difficulty is {easiest} to {hardest}"));
        }
        let mut names = self.names().into_iter();
        names.try_for_each(|name| checked_name(name).map(drop).map_err(|error| error.to_string()))
    }

    fn fields(&self) -> Map<String, Value> {
        match serde_json::to_value(self) {
            Ok(Value::Object(fields)) => fields,
            _ => unreachable!("a struct of plain values is a JSON object"),
        }
    }
}

/// The file that holds the [`Settings`].
#[derive(Clone, Debug)]
pub struct SettingsFile {
    path: PathBuf,
}

impl SettingsFile {
    /// The settings file in `folders`, which need not exist yet.
    pub fn new(folders: &Folders) -> Self {
        Self { path: folders.config.join("settings.json") }
    }

    /// The remembered settings. A file that can't be read is left as it is, and
    /// gives the defaults and a message.
    pub fn load(&self) -> (Settings, Option<String>) {
        match self.read() {
            Ok(settings) => (settings, None),
            Err(cause) => {
                let message = format!(
                    "The settings in {} can't be read: {cause}. The defaults are in use, and the \
                     file is kept.",
                    self.path.display()
                );
                (Settings::default(), Some(message))
            }
        }
    }

    /// Remembers only what differs between `before` and `after`. So a flag's value
    /// is never stored, and what another copy of the game stored stays.
    pub(crate) fn remember(&self, before: &Settings, after: &Settings) -> std::io::Result<()> {
        let stored = match self.read() {
            Ok(stored) => stored,
            Err(_) => files::set_aside(&self.path).map(|_| Settings::default())?,
        };
        let (mut fields, before) = (stored.fields(), before.fields());
        fields.extend(after.fields().into_iter().filter(|(key, value)| before[key] != *value));
        fields.insert("version".to_owned(), VERSION.into());
        self.path.parent().map(fs::create_dir_all).transpose()?;
        files::replace(&self.path, &format!("{:#}\n", Value::Object(fields)))
    }

    fn read(&self) -> Result<Settings, String> {
        let text = match files::read_text(&self.path) {
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return Ok(Settings::default());
            }
            text => text.map_err(|error| error.to_string())?,
        };
        let mut fields: Map<String, Value> =
            serde_json::from_str(&text).map_err(|e| e.to_string())?;
        match fields.remove("version").as_ref().and_then(Value::as_u64) {
            Some(VERSION) => {}
            Some(newer) if newer > VERSION => {
                return Err(format!("they are version {newer}, from a newer Connect 4"));
            }
            _ => return Err(format!("they lack \"version\": {VERSION}")),
        }
        let settings: Settings =
            serde_json::from_value(fields.into()).map_err(|e| e.to_string())?;
        settings.check().map(|()| settings)
    }
}
