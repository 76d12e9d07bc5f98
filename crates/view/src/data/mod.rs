//! The types that a view is made of.

mod board;
mod coach;
mod controls;
mod dialog;
mod finale;
mod icon;
mod online;
mod screen;
mod thumbnail;

pub use board::{BoardView, CellView, ColumnLabel, ColumnView, Mark, Stroke};
pub use coach::{Bar, CoachPanel, Diagram, ReviewView, ReviewedMove, TurningPoint};
pub use controls::{Button, Key, KeyBinding, KeyHelp};
pub use dialog::{
    Action, ActionButton, Choice, DialogRole, DialogView, Entry, EntryKind, EntryUse, Field,
    GameRow, Tone,
};
pub use finale::{Finale, Mood, Note};
pub use icon::Icon;
pub use online::{ClockView, LinkStage, OnlineView, PlayerState};
pub use screen::{GameState, Message, MessageKind, ModeKind, PlayerView, StatusView, Tally, View};
pub use thumbnail::Thumbnail;
