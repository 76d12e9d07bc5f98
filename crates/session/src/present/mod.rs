//! Works out the view of a session. It reads the state, and takes its text from `words`.

mod board;
mod buttons;
mod dialog;
mod editor;
mod keys;
mod learning;
mod markup;
mod next_steps;
mod offer;
mod online;
mod online_buttons;
mod online_dialogs;
mod presenter;
mod puzzle_panel;
mod review;
mod screen;
mod study_panel;
mod toolbar;

pub use review::printed_review;
