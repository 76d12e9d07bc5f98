//! The small screens that open over the game.

use serde::Serialize;

use super::controls::{Button, KeyHelp};
use super::online::{FriendForm, GameLinkView, InvitationForm};
use crate::{Command, Settings};

/// The dialog in front. Esc sends [`DialogCommand::Close`](crate::DialogCommand::Close).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct DialogView {
    /// Its heading.
    pub title: String,
    /// What is in it.
    pub body: DialogBody,
    /// The buttons at its foot. The first is the one that Enter presses.
    pub buttons: Vec<Button>,
}

/// What is in a dialog.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum DialogBody {
    /// The rules and the keys.
    Help {
        /// The rules.
        paragraphs: Vec<String>,
        /// The keys.
        keys: Vec<KeyHelp>,
    },
    /// Buttons, each with its tip under it.
    Menu(Vec<Button>),
    /// Everyone's results, lessons and mistakes.
    Progress(Vec<ProgressSection>),
    /// The choice of who plays, by seat.
    Players([SeatChoice; 2]),
    /// The settings.
    Settings(SettingsForm),
    /// The history, files and the clipboard.
    Games(GamesView),
    /// The link to the game on the board.
    Share(ShareView),
    /// The form that makes a game by link.
    Friend(FriendForm),
    /// The free seat of a game by link.
    Invitation(InvitationForm),
    /// The link to a game by link.
    GameLink(GameLinkView),
    /// A question, which the buttons answer.
    Question {
        /// What is at stake.
        text: String,
        /// How to answer with the view's keys.
        keys: String,
    },
    /// Something that went wrong.
    Problem(String),
}

/// A part of the screen of progress.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ProgressSection {
    /// A name, or what else it is about.
    pub heading: String,
    /// A small table: what is counted, and the count.
    pub rows: Vec<[String; 2]>,
    /// Sentences under that.
    pub remarks: Vec<String>,
}

/// Who may play in one seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SeatChoice {
    /// The seat, and its colour.
    pub heading: String,
    /// A person, and then each way for the computer to play.
    pub options: Vec<ControllerChoice>,
    /// Which of those is chosen.
    pub chosen: usize,
}

/// A person or a level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ControllerChoice {
    /// What it is called.
    pub title: String,
    /// What to expect of it.
    pub description: String,
    /// What to send to choose it.
    pub command: Command,
}

/// The settings being edited. A front end changes a copy of the draft, and sends it back in
/// [`DialogCommand::EditSettings`](crate::DialogCommand::EditSettings).
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SettingsForm {
    /// What the form holds.
    pub draft: Settings,
    /// The way back to the classic board, if the form has another.
    pub classic_board: Option<Button>,
    /// Why the draft can't be saved.
    pub problem: Option<String>,
    /// What saving it would do to the game.
    pub remark: Option<String>,
}

/// The stored games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GamesView {
    /// A button for each game by link that goes on, the most pressing first.
    pub by_link: Vec<Button>,
    /// A button for each of the others, the newest first.
    pub games: Vec<Button>,
    /// What to show in place of the list, while it is empty.
    pub placeholder: Option<String>,
    /// What went wrong with the last file or paste, or with the bookmarks.
    pub problem: Option<String>,
}

/// What can be sent to someone else.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ShareView {
    /// What the link will open.
    pub text: String,
    /// The link's query, from its `?`.
    pub query: String,
    /// The moves as they are copied, unless only the link will do.
    pub moves: Option<String>,
}
