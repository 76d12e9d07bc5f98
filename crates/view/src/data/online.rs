//! What only a game by link has, and the clocks.

use serde::Serialize;

/// The game by link that is open, though perhaps under its review.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct OnlineView {
    /// The query of its link, from the `?`, and any pass that has yet to be used.
    pub query: String,
    /// What it is waiting for.
    pub stage: LinkStage,
    /// Whether a draw, a take-back or a rematch has been offered, and has no answer yet.
    pub has_open_offer: bool,
    /// Why its server is not being heard, if it is not.
    pub trouble: Option<String>,
    /// Whether it is the player's own game in a tournament, and is over.
    pub is_done_in_tournament: bool,
}

/// What a game by link is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum LinkStage {
    /// The server, to connect or to answer.
    Asking,
    /// A server that has stopped answering.
    Reconnecting,
    /// A server that has never answered.
    Unreachable,
    /// Nothing, because the server has no such game.
    Missing,
    /// This player's move.
    OwnTurn,
    /// The opponent, to join or to move.
    Waiting,
    /// Two others.
    Watching,
    /// Nothing but a rematch.
    Over,
}

/// What is shown under a player's name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PlayerState {
    /// Whether they have the game open.
    pub is_present: bool,
    /// The same in a word, or that this is the player at this screen. At one desk it is empty.
    pub presence: String,
    /// Their clock, if the game has one.
    pub clock: Option<ClockView>,
    /// Both of those in words: "here, 2:58 left".
    pub description: String,
}

/// A player's time, as it was when the view was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ClockView {
    /// What is left.
    pub milliseconds: u32,
    /// "2:58"
    pub text: String,
    /// Whether it is running down.
    pub is_running: bool,
}

impl ClockView {
    /// The text is "2:58" or "1:00:00". It reads 0:00 only when no time is left.
    pub(crate) fn new(milliseconds: u64, is_running: bool) -> Self {
        let milliseconds = u32::try_from(milliseconds).unwrap_or(u32::MAX);
        let seconds = milliseconds.div_ceil(1000);
        let text = match seconds / 3600 {
            0 => format!("{}:{:02}", seconds / 60, seconds % 60),
            hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
        };
        Self { milliseconds, text, is_running }
    }
}
