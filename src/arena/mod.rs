//! Matches between levels and programs.

mod entrant;
mod pairing;
mod program;
mod referee;
mod standings;

pub use entrant::Entrant;
pub use pairing::Pairing;
pub use referee::{PROGRAM_TIME, Played, Referee};
pub use standings::Standings;
