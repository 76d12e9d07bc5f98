//! What travels between a server and its clients, as JSON. docs/api.md is the promise.
//!
//! Columns count from 1 here, as they do in the JSON.

mod clock;
mod errors;
mod rejection;
mod requests;
mod state;

pub use clock::Clock;
pub use errors::{ErrorBody, ErrorCode};
pub use rejection::Rejection;
pub use requests::{
    Action, ActionRequest, Created, First, Health, Join, NewGame, NewPass, PassLink, Seated,
    TakeSeat, Whose,
};
pub use state::{Ending, Offer, OfferKind, SideNumber, State, Status};
pub(crate) use state::{after_numbers, has_moved};
