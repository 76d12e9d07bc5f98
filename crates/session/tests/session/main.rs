//! The session, driven as a front end and a host drive it, with no threads, files or waiting.

mod by_message;
mod computer;
mod dialogs;
mod driver;
mod editor;
mod entering;
mod formats;
mod keys;
mod online;
mod page;
mod puzzles;
mod storage;
mod study;
mod two_people;
mod wording;
