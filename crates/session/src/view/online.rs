//! What only a game by link has.

use connect4_online::api::{Clock, First};
use serde::Serialize;

use crate::FriendDraft;

/// The game by link that is open, though perhaps under its review.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct OnlineView {
    /// The query of its link, from the `?`.
    pub query: String,
    /// What it is waiting for.
    pub stage: LinkStage,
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
    /// The same in a word, or that this is the player at this screen.
    pub presence: String,
    /// Their clock, if the game has one.
    pub clock: Option<ClockView>,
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

/// The form that makes a game. A front end changes a copy of the draft, and sends it back in
/// [`DialogCommand::EditFriendDraft`](crate::DialogCommand::EditFriendDraft).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FriendForm {
    /// What the form holds.
    pub draft: FriendDraft,
    /// What an empty name stands for.
    pub usual_name: String,
    /// The board in words, for a front end that folds its fields away.
    pub board: String,
    /// Who may start, and what each choice is called.
    pub firsts: Vec<(First, String)>,
    /// The clocks, and what each is called.
    pub clocks: Vec<(Option<Clock>, String)>,
    /// Why no game can be made, or none was.
    pub problem: Option<String>,
    /// What is good to know of the choices.
    pub remark: String,
}

/// The form that takes the free seat. The name goes back in
/// [`DialogCommand::EditName`](crate::DialogCommand::EditName).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct InvitationForm {
    /// The board, the clock, and who starts.
    pub text: String,
    /// What has been typed.
    pub name: String,
    /// What an empty name stands for.
    pub usual_name: String,
    /// Why that can't be used.
    pub problem: Option<String>,
}

/// The link to a game, to copy, share or scan.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GameLinkView {
    /// What it lets someone do.
    pub text: String,
    /// The whole link.
    pub url: String,
    /// Why a friend could not open it.
    pub warning: Option<String>,
}
