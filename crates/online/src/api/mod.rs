//! What travels between a server and its clients, as JSON. docs/api.md is the promise.
//!
//! Columns count from 1 here, as they do in the JSON.

mod clock;
mod errors;
mod rejection;
mod requests;
mod side_number;
mod state;
mod tournament_requests;
mod tournament_state;

pub use clock::Clock;
pub use errors::{ErrorBody, ErrorCode};
pub use rejection::Rejection;
pub use requests::{
    Action, ActionRequest, Created, First, Health, Join, NewGame, NewPass, PassLink, Seated,
    TakeSeat, Whose,
};
pub use side_number::SideNumber;
pub use state::{Ending, Offer, OfferKind, State, Status};
pub(crate) use state::{after_numbers, has_moved};
pub use tournament_requests::{
    Entered, Format, NewPlayerPass, NewTournament, TournamentAction, TournamentCreated,
};
pub use tournament_state::{
    Entry, GameSummary, Place, PlayerSummary, TournamentState, TournamentStatus,
};
