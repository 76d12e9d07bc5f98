//! What travels between a server and its clients, as JSON. docs/api.md is the promise.
//!
//! Columns count from 1 here, as they do in the JSON.

mod requests;
mod state;

pub use requests::{
    Action, ActionRequest, Clock, Created, ErrorBody, First, Health, Join, NewGame, Seated,
};
pub use state::{Ending, Offer, OfferKind, SideNumber, State, Status};
