//! Internal to `connect4`, with no stable interface: the words that players read.
//!
//! The sentences themselves are in `locales/`, in the [Fluent](https://projectfluent.org) format.
//! Code never holds one. It makes a [`Phrase`], which names a message and gives its arguments,
//! and a [`Catalogue`] turns that into text in one language.
//!
//! ```
//! use connect4_words::{Catalogue, msg};
//!
//! let phrase = msg!("refused-column-full", column = 4);
//! assert_eq!(Catalogue::english().say(&phrase), "Column 4 is full");
//! ```
//!
//! The rest of the crate chooses the phrases for the values of the crates under it: the coach's
//! verdicts and reasons, and the errors of files, positions and servers. An error becomes a phrase
//! through [`Phrase::from`].

#![forbid(unsafe_code)]

mod catalogue;
pub mod coach;
mod errors;
mod naming;
mod options;
mod phrase;
pub mod terms;

pub use catalogue::Catalogue;
pub use naming::{NamedPlayer, Naming, colour_name, level_name, player_name};
pub use options::OptionSyntax;
pub use phrase::Phrase;
