//! What is remembered between runs.

use connect4_coach::Puzzle;
use connect4_online::Clocks;
use connect4_online::api::Clock;
use connect4_rules::{Rules, RulesError};
use serde::{Deserialize, Serialize};

use crate::names::checked_name;
use crate::{Controller, PlayerError, Seat, Tallies};

/// Whether the window or the page is light or dark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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

/// What the two colours of disc look like, and are called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum DiscSet {
    /// Black and red.
    #[default]
    BlackRed,
    /// Yellow in place of black, so that red stays red.
    RedYellow,
}

/// How large the text of the window or the page is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TextSize {
    /// As the system or the browser has it.
    #[default]
    Normal,
    /// Half as large again.
    Large,
    /// Twice as large.
    Double,
}

impl TextSize {
    /// The size as a percentage of the normal one.
    pub fn percent(self) -> u8 {
        match self {
            Self::Normal => 100,
            Self::Large => 150,
            Self::Double => 200,
        }
    }
}

/// A size as someone entered it, which may not make a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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
    /// The seat that starts the first game.
    pub starts: Seat,
    /// The size of new games.
    pub board: BoardSize,
    /// The clock of two people at this desk.
    pub clock: Option<Clock>,
    /// Whether games on the classic board begin from a fair start.
    pub fair_start: bool,
    /// Whether drops click.
    pub sound: bool,
    /// Light or dark.
    pub theme: Theme,
    /// How large the text is.
    pub text_size: TextSize,
    /// The discs' colours.
    pub discs: DiscSet,
    /// Whether discs appear in place, without falling.
    pub reduced_motion: bool,
    /// How hard the next puzzle is. It follows the player's results.
    pub puzzle_difficulty: usize,
    /// The name that was last used in a game by link, or nothing.
    pub online_name: String,
    /// The server that a game was last made on, as it was typed. It is empty for this machine.
    pub server: String,
    /// The games that each pair of opponents has won.
    pub tallies: Tallies,
}

/// Why settings can't be used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum InvalidSettings {
    /// The size makes no game.
    Board(RulesError),
    /// The clock's time or its increment is out of range.
    Clock,
    /// No puzzle has the difficulty.
    PuzzleDifficulty,
    /// A name can't be shown.
    Name(PlayerError),
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name1: Seat::One.default_player().to_string(),
            name2: Seat::Two.default_player().to_string(),
            player1: Controller::Human,
            player2: Controller::Human,
            starts: Seat::One,
            board: Rules::CLASSIC.into(),
            clock: None,
            fair_start: false,
            sound: true,
            theme: Theme::default(),
            text_size: TextSize::default(),
            discs: DiscSet::default(),
            reduced_motion: false,
            puzzle_difficulty: *Puzzle::DIFFICULTIES.start(),
            online_name: String::new(),
            server: String::new(),
            tallies: Tallies::default(),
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

    /// Whether the settings can be used.
    pub fn check(&self) -> Result<(), InvalidSettings> {
        self.board.rules().map_err(InvalidSettings::Board)?;
        self.clock.map(Clocks::new).transpose().or(Err(InvalidSettings::Clock))?;
        if !Puzzle::DIFFICULTIES.contains(&self.puzzle_difficulty) {
            return Err(InvalidSettings::PuzzleDifficulty);
        }
        let online_name = Some(self.online_name.as_str()).filter(|name| !name.is_empty());
        for name in self.names().into_iter().chain(online_name) {
            checked_name(name).map_err(InvalidSettings::Name)?;
        }
        Ok(())
    }
}
