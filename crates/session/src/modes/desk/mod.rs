//! Playing at this desk: the sitting, its games, and keeping them.

mod autosaver;
mod by_message;
mod clock;
mod play;
mod round;
mod rounds;
mod sitting;

pub use play::Desk;
pub use round::{KeptGame, Round};
pub use rounds::SavedRound;
pub use sitting::Sitting;
