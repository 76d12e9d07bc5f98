//! The sounds that the window makes.

use connect4_view::Note;

/// Something to be heard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A disc has landed.
    Click,
    /// A game has ended.
    Tune(Vec<Note>),
}
