//! What a session starts from.

use connect4_rules::{Notation, Rules};

use crate::formats::{Assumption, Record};
use crate::{Problem, Progress, Servers, Settings, StoredGame};

/// What a session starts from: what is remembered, with any flags laid over it.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// The first game, which may be under way, and its players.
    pub first_game: Record,
    /// Whether that game opens for study if the computer is to move in it.
    pub studies_first_game: bool,
    /// What had to be assumed when it was read, to tell the players.
    pub assumptions: Vec<Assumption>,
    /// The settings. The players and the board come from `first_game`.
    pub settings: Settings,
    /// The board for puzzles.
    pub puzzle_rules: Rules,
    /// Whether the puzzles follow from the seed alone, with none from anyone's own games.
    pub repeats_puzzles: bool,
    /// The results, lessons and mistakes so far.
    pub progress: Progress,
    /// How things are named on the screen.
    pub presentation: Presentation,
    /// Decides the computer's games and the puzzles.
    pub seed: u64,
    /// Whether the host autosaves games and has a history.
    pub stores_games: bool,
    /// The servers that the host can reach, for games by link.
    pub servers: Servers,
    /// A game that an earlier session left unfinished.
    pub offer: Option<StoredGame>,
    /// What went wrong on the way here, to tell the players.
    pub problems: Vec<Problem>,
}

/// The choices that change a session's view, and nothing that it does.
#[derive(Clone, Copy, Debug)]
pub struct Presentation {
    /// Which front end draws the view.
    pub front_end: FrontEnd,
    /// How columns are numbered.
    pub notation: Notation,
    /// The seats that go by their own name even when the computer plays them.
    pub keeps_name: [bool; 2],
}

impl Default for Presentation {
    fn default() -> Self {
        Self { front_end: FrontEnd::Window, notation: Notation::ONE_BASED, keeps_name: [false; 2] }
    }
}

/// A kind of front end. Each has some buttons, keys and help of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrontEnd {
    /// One with a pointer, sound and a form for the settings.
    Window,
    /// A web page: like a window, but it may be as small as a phone, and has links.
    Page,
    /// One with only keys and text.
    Terminal,
    /// One that reads a command a line.
    Lines,
}

impl FrontEnd {
    /// Whether it draws discs and buttons, and not only text.
    pub(crate) fn is_graphical(self) -> bool {
        matches!(self, Self::Window | Self::Page)
    }
}
