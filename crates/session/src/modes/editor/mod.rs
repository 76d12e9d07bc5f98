//! Setting up a position by hand.

mod draft;
mod setting_up;

pub use draft::{Draft, LegalDraft};
pub use setting_up::Editor;
