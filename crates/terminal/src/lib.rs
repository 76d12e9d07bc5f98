//! Internal to `connect4`, with no stable interface: the two ways to play in a terminal.
//!
//! Both draw a session's view and send it commands. [`plain`] has the text that they
//! share with the commands that only print.

#![forbid(unsafe_code)]

pub mod full_screen;
mod graph;
pub mod line_mode;
pub mod plain;
pub mod print;
pub mod qr_code;
mod signs;
