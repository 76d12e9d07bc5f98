//! Matches between levels and programs.

mod entrant;
mod pairing;
mod protocol_log;
mod recorder;
mod referee;
mod round_robin;
mod standings;

pub use entrant::Entrant;
pub use pairing::Pairing;
pub use protocol_log::ProtocolLog;
pub use recorder::Recorder;
pub use referee::{PROGRAM_TIME, Referee};
pub use round_robin::RoundRobin;
