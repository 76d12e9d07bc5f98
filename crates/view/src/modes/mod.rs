//! What each mode looks like, and its keys. Each has a file, named as in the session.

mod choice;
mod desk;
mod editor;
mod explorer;
mod online;
mod parts;
mod puzzle;
mod study;

pub(crate) use choice::{keys, parts};
pub(crate) use online::online_view;
pub(crate) use puzzle::nudge;
