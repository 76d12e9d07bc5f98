//! A tournament's own page, which has no session behind it.
//!
//! The server gives a [`TournamentPage`] what the page sends and how the tournament stands, and
//! sends back its view. A view is a list of blocks, such as a table or a row of buttons, which
//! `web/tournament/` draws.

mod bracket;
mod organiser;
mod page;
mod player;
mod projector;
pub mod protocol;
mod scene;
mod set_up;
mod table;

pub use page::TournamentPage;
pub use scene::Seen;
