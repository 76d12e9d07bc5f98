//! The session and its view, driven as a front end and a host drive it, with no threads, files or waiting.

mod auto;
mod bookmarks;
mod bot;
mod by_message;
mod computer;
mod dialogs;
mod driver;
mod editor;
mod entering;
mod hints;
mod keys;
mod language;
mod lessons;
mod online;
mod own_mistakes;
mod page;
mod progress;
mod puzzles;
mod random_play;
mod review;
mod sitting;
mod storage;
mod study;
mod trying_out;
mod two_people;
mod wording;
