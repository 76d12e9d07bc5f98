//! The two seats, and who or what sits in them.

use std::fmt;
use std::str::FromStr;

use connect4_engine::Level;
use connect4_rules::Player;
use serde::{Deserialize, Serialize};

/// Player 1 or player 2. A seat keeps its name and its tally when a rematch
/// swaps the sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// Player 1, who starts the first game.
    One,
    /// Player 2.
    Two,
}

impl Seat {
    /// Both seats, in order.
    pub const BOTH: [Seat; 2] = [Seat::One, Seat::Two];

    /// 0 or 1, to index a pair.
    pub fn index(self) -> usize {
        self as usize
    }

    /// The other seat.
    pub fn other(self) -> Seat {
        Self::BOTH[1 - self.index()]
    }

    /// What the seat is called until someone gives it a name.
    pub fn default_name(self) -> &'static str {
        ["Player 1", "Player 2"][self.index()]
    }

    /// The seat's symbol until someone chooses another.
    pub fn default_symbol(self) -> char {
        ['x', 'o'][self.index()]
    }
}

/// Who chooses a seat's moves. As text it is `human` or a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Controller {
    /// A person.
    #[default]
    Human,
    /// The computer, at this level.
    Computer(Level),
}

impl Controller {
    /// A person, and then every level from the weakest.
    pub fn all() -> impl Iterator<Item = Controller> {
        [Self::Human].into_iter().chain(Level::ALL.iter().copied().map(Self::Computer))
    }

    /// The computer's level, unless this is a person.
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Human => None,
            Self::Computer(level) => Some(level),
        }
    }

    /// Its name in a menu.
    pub fn title(self) -> String {
        self.level().map_or("Person".to_owned(), crate::words::sentence)
    }

    /// What to expect of it, in a few words.
    pub fn description(self) -> &'static str {
        match self.level() {
            None => "Someone at this keyboard",
            Some(Level::Random) => "Drops anywhere",
            Some(Level::Beginner) => "Often misses your threats",
            Some(Level::Easy) => "Blocks a threat, but plans nothing",
            Some(Level::Medium) => "Sets simple traps",
            Some(Level::Hard) => "Plans several moves ahead",
            Some(_) => "Never makes a mistake on 7×6",
        }
    }
}

impl fmt::Display for Controller {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.level().map_or("human", Level::name))
    }
}

impl FromStr for Controller {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("human") {
            return Ok(Self::Human);
        }
        text.parse()
            .map(Self::Computer)
            .map_err(|levels| format!("a player is human or a level, and {levels}"))
    }
}

impl TryFrom<String> for Controller {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Controller> for String {
    fn from(controller: Controller) -> String {
        controller.to_string()
    }
}

/// Whoever is in a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sitter {
    /// The name and symbol. The name waits here while the computer has the seat.
    pub player: Player,
    /// Who chooses the moves.
    pub controller: Controller,
}

impl Sitter {
    /// A person with the seat's usual name and symbol.
    pub fn usual(seat: Seat) -> Self {
        Self {
            player: Player::new(seat.default_name(), seat.default_symbol()),
            controller: Controller::Human,
        }
    }

    /// The player as the screen names them.
    pub fn shown(&self) -> Player {
        match self.controller {
            Controller::Human => self.player.clone(),
            Controller::Computer(level) => {
                Player::new(format!("Computer ({level})"), self.player.symbol())
            }
        }
    }
}
