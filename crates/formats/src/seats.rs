//! The two seats, and who or what sits in them.

use std::fmt;
use std::str::FromStr;

use connect4_engine::{Level, UnknownLevel};
use connect4_rules::Player;
use serde::{Deserialize, Serialize};

use crate::Colour;

/// Player 1 or player 2. A seat keeps its name, its colour and its tally when a rematch swaps the
/// sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    /// Player 1, who starts the first game.
    #[serde(rename = "player1")]
    One,
    /// Player 2.
    #[serde(rename = "player2")]
    Two,
}

impl Seat {
    /// Both seats, in order.
    pub const BOTH: [Seat; 2] = [Seat::One, Seat::Two];

    /// 0 or 1, to index a pair.
    pub fn index(self) -> usize {
        self as usize
    }

    /// The colour of its discs in a new game.
    pub fn colour(self) -> Colour {
        Colour::BOTH[self.index()]
    }

    /// The seat that has `colour` in a new game.
    pub fn with_colour(colour: Colour) -> Self {
        Self::BOTH[colour.index()]
    }

    /// The other seat.
    pub fn other(self) -> Seat {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// The seat's name and symbol until someone chooses others. Files hold these too.
    pub fn default_player(self) -> Player {
        match self {
            Self::One => Player::new("Player 1", 'x'),
            Self::Two => Player::new("Player 2", 'o'),
        }
    }

    /// The name that was `typed`, without its outer spaces, or the seat's usual name if none was.
    pub fn name_or_usual(self, typed: &str) -> String {
        match typed.trim() {
            "" => self.default_player().name().to_owned(),
            name => name.to_owned(),
        }
    }

    /// `name` as it would be typed: empty if it is the seat's usual name.
    pub fn chosen_name(self, name: &str) -> &str {
        if name == self.default_player().name() { "" } else { name }
    }
}

/// Who chooses a seat's moves. In files and flags it is `human`, `auto` or a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Controller {
    /// A person.
    #[default]
    Human,
    /// The computer, at this level.
    Computer(Level),
    /// The computer, at a strength that follows its opponent's results.
    Auto,
    /// The program that a flag put in this seat. No file ever names one, so opening a file
    /// never starts a program.
    Bot(Seat),
}

/// The text is not `human`, `auto` or a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownController(UnknownLevel);

/// The parsers of JSON and of flags put this in their own messages.
impl fmt::Display for UnknownController {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a player is human, auto or a level, and {}", self.0)
    }
}

impl std::error::Error for UnknownController {}

impl Controller {
    /// A person, the opponent that fits, and then every level from the weakest.
    pub fn all() -> impl Iterator<Item = Controller> {
        [Self::Human, Self::Auto].into_iter().chain(Level::ALL.iter().copied().map(Self::Computer))
    }

    /// Whether it is a program that a flag started.
    pub fn is_bot(self) -> bool {
        matches!(self, Self::Bot(_))
    }

    /// Whether it is a person.
    pub fn is_person(self) -> bool {
        self == Self::Human
    }
}

impl fmt::Display for Controller {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Human => "human",
            Self::Computer(level) => level.name(),
            Self::Auto => "auto",
            Self::Bot(_) => "bot",
        })
    }
}

impl FromStr for Controller {
    type Err = UnknownController;

    fn from_str(text: &str) -> Result<Self, UnknownController> {
        if text.eq_ignore_ascii_case("human") {
            return Ok(Self::Human);
        }
        if text.eq_ignore_ascii_case("auto") {
            return Ok(Self::Auto);
        }
        text.parse().map(Self::Computer).map_err(UnknownController)
    }
}

impl TryFrom<String> for Controller {
    type Error = UnknownController;

    fn try_from(text: String) -> Result<Self, UnknownController> {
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
pub struct Participant {
    /// The name and symbol. The name is kept while the computer has the seat.
    pub player: Player,
    /// Who chooses the moves.
    pub controller: Controller,
}

impl Participant {
    /// The name that a bot has in files.
    pub const BOT_NAME: &str = "Computer (bot)";

    /// Whether this could be whoever was `earlier` in `seat`. A person who had the seat's usual name
    /// may have been given one since.
    pub fn could_be(&self, earlier: &Self, seat: Seat) -> bool {
        let earlier_name = seat.chosen_name(earlier.player.name());
        let is_renamed = !earlier_name.is_empty() && earlier_name != self.player.name();
        self.controller == earlier.controller && !(self.controller.is_person() && is_renamed)
    }

    /// The participant as files hold them. No file may name a program, so a bot becomes a person
    /// with the name [`BOT_NAME`](Self::BOT_NAME).
    pub fn as_stored(&self) -> Self {
        if !self.controller.is_bot() {
            return self.clone();
        }
        let player = Player::new(Self::BOT_NAME, self.player.symbol());
        Self { player, controller: Controller::Human }
    }
}
