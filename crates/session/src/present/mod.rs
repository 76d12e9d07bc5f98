//! Works out the view of a session. It reads the state, and takes its text from `words`.

mod board;
mod buttons;
mod coach;
mod dialog;
mod editor;
mod keys;
mod next_steps;
mod offer;
mod online;
mod online_buttons;
mod online_dialogs;
mod presenter;
mod review;
mod screen;
mod toolbar;

pub use review::review_view;
