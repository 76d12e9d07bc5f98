//! What is in each dialog. `front` chooses the file, and `contents` has the parts to build with.

mod contents;
mod friend;
mod front;
mod games;
mod help;
mod learning;
mod links;
mod progress;
mod settings;

pub(crate) use front::{front, keys};
