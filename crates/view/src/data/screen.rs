//! The whole screen.

use connect4_formats::{Colour, DiscSet, Theme};
use serde::Serialize;

use super::board::BoardView;
use super::coach::CoachPanel;
use super::controls::{Button, Key, KeyBinding};
use super::dialog::DialogView;
use super::finale::Finale;
use super::online::{OnlineView, PlayerState};

/// What a session looks like now.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct View {
    /// What the board is being used for.
    pub mode: ModeKind,
    /// The title of the window or the tab.
    pub title: String,
    /// The game by link, while one is open.
    pub online: Option<OnlineView>,
    /// Whose turn it is, or how the game ended.
    pub status: StatusView,
    /// How the end of the game should feel, once a game that is being played is over.
    pub finale: Option<Finale>,
    /// How many games have ended here. When it grows, the finale is played and not only shown.
    pub endings: usize,
    /// The one message to show under the status.
    pub message: Option<Message>,
    /// The players, by colour.
    pub players: [PlayerView; 2],
    /// The board.
    pub board: BoardView,
    /// The games won, while playing.
    pub tally: Option<Tally>,
    /// The buttons under the board.
    pub toolbar: Vec<Button>,
    /// The buttons under More, which a wide page shows in place of that.
    pub menu: Vec<Button>,
    /// What the players may want to do next. A terminal has these only in a game by link.
    pub next_steps: Vec<Button>,
    /// The coach's panel, in every mode but play.
    pub coach: Option<CoachPanel>,
    /// The dialog that is open over all of this.
    pub dialog: Option<DialogView>,
    /// What the keys do. While a dialog is open, these are its keys.
    pub keys: Vec<KeyBinding>,
    /// Whether the computer is choosing a move.
    pub is_computer_thinking: bool,
    /// Where the computer or a friend by link played, if the last move is theirs. It is for
    /// those who can't see the board.
    pub opponents_move: Option<String>,
    /// Whether drops click.
    pub has_sound: bool,
    /// Whether discs appear in place, without falling.
    pub reduces_motion: bool,
    /// Light or dark. While the settings are open, this is the theme on their form.
    pub theme: Theme,
    /// The size of the text, as a percentage of the normal one.
    pub text_percent: u8,
    /// The discs' colours, which follow that form too.
    pub discs: DiscSet,
    /// Whether the session is over, and the front end should close.
    pub has_ended: bool,
}

impl View {
    /// What `key` does now.
    pub fn binding(&self, key: Key) -> Option<&KeyBinding> {
        KeyBinding::find(&self.keys, key)
    }

    /// Whoever has the discs of `colour`.
    pub fn player(&self, colour: Colour) -> &PlayerView {
        &self.players[colour.index()]
    }
}

/// A use of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum ModeKind {
    /// A game is being played.
    Play,
    /// A game by link is being played or watched.
    Online,
    /// It is being studied.
    Study,
    /// A puzzle is being solved.
    Puzzle,
    /// A position is being set up.
    Edit,
}

/// Whose turn it is, or how the game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum GameState {
    /// This colour is to move.
    Playing(Colour),
    /// This colour has won.
    Won(Colour),
    /// Neither has won.
    Tied,
    /// A game by link has not begun, or is not there.
    Idle,
}

/// How the game on the board stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct StatusView {
    /// As a value.
    pub state: GameState,
    /// In words.
    pub text: String,
}

/// A line under the status.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Message {
    /// What sort it is.
    pub kind: MessageKind,
    /// What it says.
    pub text: String,
}

impl Message {
    pub(crate) fn new(kind: MessageKind, text: String) -> Self {
        Self { kind, text }
    }
}

/// A sort of message. Of those that apply, the view has the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum MessageKind {
    /// Why the last command was refused, or something else that needs care.
    Notice,
    /// What the last command did, as was meant.
    Done,
    /// What had to be assumed of a position that was entered.
    Assumption,
    /// The hint that was asked for.
    Hint,
    /// Something waits for an answer, such as an unfinished game.
    Offer,
    /// What the engine or a friend is doing.
    Activity,
}

/// A player, as the screen names them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PlayerView {
    /// Their name.
    pub name: String,
    /// What stands for their discs in text.
    pub symbol: char,
}

/// The games won between these opponents.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Tally {
    /// The colour that each seat has, so that player 1 can stay on the left.
    pub colours: [Colour; 2],
    /// "2 – 1", by seat.
    pub score: String,
    /// Who is there and their clocks, by seat, in a game by link or with a clock.
    pub states: Option<[PlayerState; 2]>,
    /// For a screen reader.
    pub description: String,
    /// What a tap on it does, if the names can be changed.
    pub button: Option<Button>,
}
