//! Options that several commands share, and what they amount to.

mod board;
mod form;
mod game;
mod players;
mod search;
mod seat;
mod source;

pub use board::BoardOptions;
pub use form::FormOptions;
pub use game::GameOptions;
pub use players::PlayerOptions;
pub use search::{MAX_THREADS, SearchOptions};
pub use source::Source;
