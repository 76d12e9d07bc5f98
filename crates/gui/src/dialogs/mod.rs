//! The dialog that is open over the game. Every dialog is a list of fields.

mod actions;
mod chooser;
mod fields;
mod frame;
mod history;
mod inputs;
mod qr_code;

pub(crate) use frame::DialogWidget;
