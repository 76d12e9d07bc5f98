//! Everything that a front end draws, as plain data.
//!
//! Text here is for showing. Whatever a front end needs to know, it learns from a
//! typed field.

mod board;
mod coach;
mod controls;
mod dialog;
mod online;
mod screen;

pub use board::{BoardView, CellView, ColumnLabel, ColumnView, Mark, Stroke};
pub use coach::{Bar, CoachPanel, Diagram, ReviewView, ReviewedMove, TurningPoint};
pub use controls::{Button, Icon, Key, KeyBinding, KeyHelp};
pub use dialog::{
    ControllerChoice, DialogBody, DialogView, GamesView, ProgressSection, SeatChoice, SettingsForm,
    ShareView,
};
pub use online::{
    ClockView, FriendForm, GameLinkView, InvitationForm, LinkStage, OnlineView, PlayerState,
};
pub use screen::{GameState, Message, MessageKind, ModeKind, PlayerView, StatusView, Tally, View};
