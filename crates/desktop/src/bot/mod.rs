//! Other programs as players: in the arena, and in a seat against a person.

mod command;
mod program;
mod seated;
mod stderr_tail;

pub use command::BotCommand;
pub use program::{Fault, Listener, Program, Stream};
pub use seated::SeatedBot;
