//! The types that a view is made of.

mod board;
mod coach;
mod controls;
mod dialog;
mod icon;
mod online;
mod screen;

pub use board::{BoardView, CellView, ColumnLabel, ColumnView, Mark, Stroke};
pub use coach::{Bar, CoachPanel, Diagram, ReviewView, ReviewedMove, TurningPoint};
pub use controls::{Button, Key, KeyBinding, KeyHelp};
pub use dialog::{
    Action, ActionButton, Choice, DialogRole, DialogView, Entry, EntryKind, EntryUse, Field, Tone,
    USUAL_FILE_NAME,
};
pub use icon::Icon;
pub use online::{ClockView, LinkStage, OnlineView, PlayerState};
pub use screen::{GameState, Message, MessageKind, ModeKind, PlayerView, StatusView, Tally, View};
